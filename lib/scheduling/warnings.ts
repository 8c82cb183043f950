import { z } from "../base/schema";
import { type Change, outcome, uidOf } from "../calendar/change";
import type { CalendarContext } from "../calendar/context";
import { type CalendarEvent, Occurrence, Timing } from "../calendar/event";
import { accountOf, delivers, videoOf } from "../calendar/homes";
import { guestRefusalOf, organizerOver } from "../calendar/people/self";
import { occurrenceAt } from "../calendar/recurrence/series";
import { shortMonthsOf } from "../calendar/recurrence/short-months";
import { limitOf } from "../calendar/services/limits";
import { StaleCalendar } from "../calendar/storage/calendar-list";
import { Reserved } from "../calendar/storage/memory";
import { mailFor } from "./mail";

/** Another time for the event, one click away. */
export const TimeOption = z.object({ timing: Timing, start: z.number() });
export type TimeOption = z.infer<typeof TimeOption>;

export const Neighbour = Occurrence.pick({
  uid: true,
  title: true,
  start: true,
  end: true,
  allDay: true,
});
export type Neighbour = z.infer<typeof Neighbour>;

export const brief = ({ uid, title, start, end, allDay }: Occurrence): Neighbour => ({
  uid,
  title,
  start,
  end,
  allDay,
});

export const Warning = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("clash"), with: Neighbour }),
  z.object({ kind: z.literal("duplicate"), with: Neighbour }),
  /** It falls in time that the user keeps free. */
  z.object({ kind: z.literal("reserved"), time: Reserved }),
  z.object({ kind: z.literal("past"), fix: TimeOption.optional() }),
  /** The addresses that the server mails, by what it sends them. */
  z.object({
    kind: z.literal("mail"),
    invited: z.array(z.string()),
    updated: z.array(z.string()),
    cancelled: z.array(z.string()),
  }),
  /** The user answers an invitation, and its organiser is told. */
  z.object({ kind: z.literal("answers"), organizer: z.string() }),
  /** A video link is asked for, and the calendar cannot make one. */
  z.object({ kind: z.literal("no-video") }),
  /** It has guests, and its server has not said whether it mails them. */
  z.object({ kind: z.literal("guests") }),
  /** The user is a guest, and removing the event may tell the organiser that they decline. */
  z.object({ kind: z.literal("declines"), organizer: z.string() }),
  /** Dates that were changed one by one, and that a new rule removes. */
  z.object({ kind: z.literal("dropped"), dates: z.array(Neighbour), more: z.int() }),
  /** Months without this day are skipped. `rule` would take their last day. */
  z.object({ kind: z.literal("short-months"), day: z.int(), rule: z.string() }),
  /** A calendar is out of date, so a clash may be missing. */
  StaleCalendar.extend({ kind: z.literal("stale") }),
  z.object({ kind: z.literal("gap"), text: z.string() }),
  /** The change cannot be applied. */
  z.object({ kind: z.literal("blocked"), reason: z.string() }),
]);
export type Warning = z.infer<typeof Warning>;

const MAX_DROPPED = 5;

function limitFor(
  change: Change,
  event: CalendarEvent | undefined,
  { calendarList }: CalendarContext,
) {
  const kind = accountOf(uidOf(change), calendarList)?.kind;
  if (kind !== "google" && kind !== "outlook") return undefined;
  const records =
    change.op === "create"
      ? [change.event]
      : event && change.scope
        ? outcome(event, change).records
        : [];
  return records.map((record) => limitOf(record, kind)).find(Boolean);
}

/** What a change does besides what was asked. The card shows these, and the editor asks first. */
export function consequencesOf(change: Change, context: CalendarContext): Warning[] {
  const warnings: Warning[] = [];
  const [uid, { calendarList }] = [uidOf(change), context];
  let made = change.op === "create" ? change.event : undefined;
  const event = change.op === "create" ? undefined : context.calendar.get(uid);
  const reason =
    (event && guestRefusalOf(change, event, context)) ?? limitFor(change, event, context);
  if (reason) return [{ kind: "blocked", reason }];
  const organizer = event && organizerOver(event, context);
  const mail = !organizer && delivers(uid, calendarList) && mailFor(change, event, context);
  if (mail && Object.values(mail).flat().length) warnings.push({ kind: "mail", ...mail });
  const wanted = change.op === "update" ? change.patch : made;
  if (wanted?.video && !videoOf(uid, calendarList)) warnings.push({ kind: "no-video" });
  if (event && change.op !== "create") {
    if (organizer && change.op === "delete") warnings.push({ kind: "declines", organizer });
    if (organizer && wanted?.attendees) warnings.push({ kind: "answers", organizer });
    if (!organizer && !mail && occurrenceAt(event, change.key, context.zone).guests)
      warnings.push({ kind: "guests" });
    if (change.op === "update" && change.patch.rules) {
      const { records, dropped = [] } = outcome(event, { ...change, scope: change.scope ?? "all" });
      const dates = dropped
        .slice(0, MAX_DROPPED)
        .map((key) => brief(occurrenceAt(event, key, context.zone)));
      if (dates.length)
        warnings.push({ kind: "dropped", dates, more: dropped.length - dates.length });
      made = records.at(-1);
    }
  }
  const short = made?.rules?.[0] && shortMonthsOf(made.rules[0], made.timing.start);
  return short ? [...warnings, { kind: "short-months", ...short }] : warnings;
}
