import type { Calendar } from "./calendar";
import type { CalendarEvent, Occurrence } from "./event";
import type { CalendarList } from "./storage/calendar-list";
import { calendarIdOf, plainUid, uidIn } from "./uid";

const likenessOf = ({ title, start, end }: Occurrence) => `${start} ${end} ${title}`;

function sidesOf({ calendars }: CalendarList) {
  const feeds = new Set(calendars.flatMap(({ id, account, url }) => (account && !url ? id : [])));
  // A hidden calendar must not take its twin out of sight with it.
  const connected = calendars.flatMap(({ id, url, shown }) => (url && shown ? id : []));
  return feeds.size && connected.length ? { feeds, connected } : undefined;
}

export const mayHaveTwins = (list: CalendarList) => Boolean(sidesOf(list));

/** The calendar without those events of a subscription that a connected account has too. */
export function withoutTwins(calendar: Calendar, list: CalendarList): Calendar {
  const sides = sidesOf(list);
  if (!sides) return calendar;
  const { feeds, connected } = sides;
  const isFed = ({ uid }: { uid: string }) => feeds.has(calendarIdOf(uid));
  // A feed can be hours behind, so it is known by its UID even at another time.
  const isTwin = (event: CalendarEvent) =>
    isFed(event) && connected.some((id) => calendar.get(uidIn(id, plainUid(event.uid))));
  return {
    size: calendar.size,
    damage: calendar.damage,
    get: (uid) => calendar.get(uid),
    knows: (term) => calendar.knows(term),
    *events() {
      for (const event of calendar.events()) if (!isTwin(event)) yield event;
    },
    between(range, viewer, wanted = () => true) {
      const listing = calendar.between(range, viewer, (event) => !isTwin(event) && wanted(event));
      const kept = listing.occurrences.filter(({ uid }) => connected.includes(calendarIdOf(uid)));
      const known = new Set(kept.map(likenessOf));
      const occurrences = listing.occurrences.filter(
        (each) => !isFed(each) || !known.has(likenessOf(each)),
      );
      return { ...listing, occurrences };
    },
  };
}
