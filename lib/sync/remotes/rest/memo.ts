import { z } from "../../../base/schema";
import {
  Attendee,
  type CalendarEvent,
  type EventPart,
  Planned,
  Timing,
} from "../../../calendar/event";
import { plannedAt } from "../../../calendar/recurrence/series";
import { intervalOf, isAllDay } from "../../../calendar/timing";
import { plainUid } from "../../../calendar/uid";

// What a service has no field for travels in a private property of the event. A part of it counts only
// while the service's own fields still agree with it, so another program's edit always wins.

const Extras = z.object({
  timing: Timing.optional(),
  reminders: z.array(z.number()).optional(),
  url: z.string().optional(),
  planned: Planned.optional(),
  /** People who are not invited. */
  named: z.array(Attendee).optional(),
});
type Extras = z.infer<typeof Extras>;

export const Memo = Extras.extend({
  /** The event that it was written for, as a copy of that event has it too. */
  of: z.string(),
  uid: z.string(),
  upload: z.string().optional(),
  unfinished: z.boolean().optional(),
  rules: z.array(z.string()).optional(),
  splitFrom: z.array(z.string()).optional(),
  splits: z.array(z.string()).optional(),
  dates: z.record(z.string(), Extras).optional(),
});
export type Memo = z.infer<typeof Memo>;

/** What a service makes of a value. */
export interface Fitting {
  reminders(minutes: number[]): number[];
  rule(rule: string, timing: Timing): string;
}

export const isSame = (one: unknown, other: unknown) =>
  JSON.stringify(one) === JSON.stringify(other);
const orNothing = <Item>(list?: Item[]) => (list?.length ? list : undefined);
const formOf = ({ zone, days }: Timing) => [zone, days];

function extrasOf(
  { timing, reminders = [], url, planned, attendees }: EventPart,
  fit: Fitting,
): Extras {
  return {
    timing,
    reminders: isSame(fit.reminders(reminders), reminders) ? undefined : reminders,
    url,
    planned,
    named: orNothing(attendees?.filter(({ invited }) => !invited)),
  };
}

export function memoOf(event: CalendarEvent, of: string, fit: Fitting): Memo {
  const own = extrasOf(event, fit);
  // Only a date that differs from its series in these needs a mention.
  const dates = Object.entries(event.overrides ?? {}).flatMap(([key, part]) => {
    const extras = extrasOf(part, fit);
    const gist = ({ timing, ...rest }: Extras) => [timing && formOf(timing), rest];
    return isSame(gist(extras), gist(own)) ? [] : [[key, extras] as const];
  });
  const { rules, splitFrom, splits } = event;
  return Memo.parse({
    ...own,
    of,
    uid: plainUid(event.uid),
    rules,
    splitFrom,
    splits,
    dates: dates.length ? Object.fromEntries(dates) : undefined,
  });
}

export function readMemo(text: string | undefined, of: string): Memo | undefined {
  try {
    const memo = Memo.parse(JSON.parse(text ?? ""));
    return memo.of === of ? memo : undefined;
  } catch {
    return undefined;
  }
}

export function withExtras<Part extends EventPart>(
  part: Part,
  extras: Extras,
  fit: Fitting,
  home: string,
): Part {
  const { timing, reminders, url, planned, named = [] } = extras;
  const spanOf = (each: Timing) => [isAllDay(each), intervalOf(each, home)];
  return {
    ...part,
    timing: timing && isSame(spanOf(timing), spanOf(part.timing)) ? timing : part.timing,
    reminders:
      reminders && isSame(fit.reminders(reminders), part.reminders ?? [])
        ? reminders
        : part.reminders,
    url,
    planned,
    attendees: orNothing([...(part.attendees ?? []), ...named]),
  };
}

/** A series or a single event, as we wrote it. */
export function withMemo(
  event: CalendarEvent,
  memo: Memo | undefined,
  fit: Fitting,
  home: string,
): CalendarEvent {
  if (!memo) return event;
  const restored = withExtras(event, memo, fit, home);
  const fitted = (rules: string[] = []) => rules.map((rule) => fit.rule(rule, restored.timing));
  const { uid, splitFrom, splits } = memo;
  return {
    ...restored,
    uid,
    splitFrom,
    splits,
    rules: isSame(fitted(memo.rules), fitted(event.rules)) ? memo.rules : event.rules,
  };
}

/** What an organiser or a guest can see of one date, for telling whether it has changed. */
export const gistOf = ({
  title,
  timing,
  location,
  notes,
  free,
  tentative,
  reminders,
  attendees,
  video,
}: EventPart) =>
  JSON.stringify([
    [title, location, notes, video].map((text) => text?.trim() || ""),
    [isAllDay(timing), intervalOf(timing, "UTC"), Boolean(free), Boolean(tentative)],
    reminders?.toSorted() ?? [],
    attendees
      ?.flatMap(({ invited, address, answer }) =>
        invited ? `${address?.toLowerCase()} ${answer}` : [],
      )
      .sort() ?? [],
  ]);

/** An exception that says just what its series does is none. */
export const departs = (event: CalendarEvent, key: string, part: EventPart) =>
  gistOf(part) !== gistOf(plannedAt(event, key));
