import { t } from "../../base/translate";
import { windowsNameOf } from "../../time/windows-zones";
import { DAY, parseWall, printWall, toWall } from "../../time/zones";
import { type CalendarEvent, isSeries } from "../event";
import { isCancelled, partAt, plannedStarts } from "../recurrence/series";
import type { Account } from "../storage/calendar-list";
import { clockOf, intervalOf, isAllDay } from "../timing";
import { recurrenceOf } from "./outlook-pattern";

/** A changed date that is on or past the day of the one before or after it. */
function crossesAnother(event: CalendarEvent, key: string): boolean {
  const { zone = "UTC" } = event.timing;
  const dayAt = (at: string) => {
    const wall = toWall(
      intervalOf(partAt(event, at).timing, zone).start,
      clockOf(event.timing, zone),
    );
    return Math.floor(wall / DAY);
  };
  const [planned, day] = [parseWall(key), dayAt(key)];
  const near = {
    start: Math.min(planned, day * DAY) - 31 * DAY,
    end: Math.max(planned, day * DAY) + 31 * DAY,
  };
  return plannedStarts(event, near)
    .map((wall) => printWall(wall, isAllDay(event.timing)))
    .some(
      (other) =>
        other !== key &&
        !isCancelled(event, other) &&
        (other < key ? dayAt(other) >= day : dayAt(other) <= day),
    );
}

/** Why a service cannot hold this event, if it cannot. The user hears it before Confirm, and not from a failed sync. */
export function limitOf(event: CalendarEvent, kind?: Account["kind"]): string | undefined {
  if ((kind !== "google" && kind !== "outlook") || !isSeries(event)) return undefined;
  const { timing, rules = [], added = [], overrides = {} } = event;
  const zone = timing.zone ?? "UTC";
  if (kind === "google")
    return /^[+-]/.test(zone)
      ? t`Google cannot repeat an event in the zone ${zone}. Name a city.`
      : undefined;
  if (
    rules.length > 1 ||
    added.some((key) => key !== timing.start) ||
    rules.some((rule) => !recurrenceOf(rule, timing))
  )
    return t`Outlook cannot hold this repeat. It takes every few days, weekdays of every few weeks, or one day of a month or a year that never goes missing. Change the repeat, or save to another calendar.`;
  if (!windowsNameOf(zone))
    return t`Outlook cannot repeat an event in the zone ${zone}. Name a city.`;
  const changed = Object.entries(overrides).filter(([key, part]) => part.timing.start !== key);
  if (changed.some(([key]) => crossesAnother(event, key)))
    return t`Outlook cannot move one date of a series onto or past the day of another. Cancel that date, and book a new event.`;
}
