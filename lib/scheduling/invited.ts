import type { CalendarContext } from "../calendar/context";
import type { Occurrence } from "../calendar/event";
import { isSelf, organizerOver } from "../calendar/people/self";
import { looseWhen } from "../time/arguments";
import { DAY } from "../time/zones";
import { among, subjectOf } from "./finding/find-event";

const AHEAD = 180 * DAY;
const INVITATION = /\b(?:invit(?:ation|e)s?|requests?|from)\b|邀请|邀约/gi;

/** The next date of each invitation that the user has not answered. */
export function unanswered(context: CalendarContext): Occurrence[] {
  const start = context.now.epochMilliseconds;
  const invited = (event: { uid: string }) => organizerOver(event, context) !== undefined;
  const { occurrences } = context.calendar.between(
    { start, end: start + AHEAD },
    context.zone,
    invited,
  );
  return unansweredOf(occurrences, context);
}

/** The first date of each. */
export function unansweredOf(events: Occurrence[], context: CalendarContext) {
  const seen = new Set<string>();
  return events
    .filter(
      (event) =>
        organizerOver(event, context) &&
        event.attendees?.some(
          (each) => isSelf(each, event.uid, context) && (each.answer ?? "pending") === "pending",
        ),
    )
    .filter(({ uid }) => !seen.has(uid) && seen.add(uid));
}

/** Those that some words name, also by their organiser. Words that name nothing in particular fit all. */
export function invitationsNamed(text: string, context: CalendarContext): Occurrence[] {
  const words = text.replace(INVITATION, " ");
  const open = unanswered(context);
  if (!subjectOf(words).length && !looseWhen(words, context)) return open;
  const hosted = open.map(
    (event): Occurrence => ({
      ...event,
      attendees: [event.organizer ?? {}],
      title: `${event.title} ${event.organizer?.address?.split("@")[0]}`,
    }),
  );
  return among(hosted, words, context).flatMap((event) => open[hosted.indexOf(event)] ?? []);
}
