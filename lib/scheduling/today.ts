import type { CalendarContext } from "../calendar/context";
import { isShown } from "../calendar/homes";
import { isDeclined } from "../calendar/people/self";
import { localIso } from "../time/format";
import { dayInterval } from "../time/zones";
import { idOf } from "./finding/event-ids";
import { unansweredOf } from "./invited";
import { displacedIn, roomFor } from "./plans/flexible";
import { openOffers } from "./plans/holds";

const DAYS_AHEAD = 8;
const MAX_LISTED = 20;
const MAX_ASKED = 3;

/** What a new chat opens on. */
export function today(context: CalendarContext) {
  const { calendar, zone, calendarList } = context;
  const now = context.now.epochMilliseconds;
  const [day, ahead] = [1, DAYS_AHEAD].map(
    (days) => dayInterval(context.now.toPlainDate(), zone, days).end,
  ) as [number, number];
  const events = calendar
    .between({ start: now, end: ahead }, zone)
    .occurrences.filter((event) => isShown(event.uid, calendarList) && !isDeclined(event, context));
  const next = events.find(({ allDay, planned }) => !allDay && planned?.kind !== "hold");
  const rest = events.filter((event) => event !== next && event.start < day);
  const invitations = unansweredOf(events, context);
  return {
    empty: !events.length,
    next,
    rest: rest.slice(0, MAX_LISTED),
    more: Math.max(0, rest.length - MAX_LISTED),
    invitations: invitations.slice(0, MAX_ASKED),
    moreInvitations: Math.max(0, invitations.length - MAX_ASKED),
    offers: openOffers(context).map(({ offer, title, lapses, times }) => ({
      offer,
      title,
      lapses,
      times: times
        .filter(({ end }) => end > now)
        .map(({ start }) => ({ start, iso: localIso(start, zone) })),
    })),
    displaced: displacedIn(events, context)
      .slice(0, MAX_ASKED)
      .flatMap(({ block, meeting }) => {
        const room = roomFor(block, [], context);
        return room
          ? { block, meeting, event: idOf(block), start: localIso(room.start, zone) }
          : [];
      }),
  };
}
