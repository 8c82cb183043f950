import type { Interval } from "../time/zones";
import type { Calendar, Listing } from "./calendar";
import { isWithin } from "./recurrence/series";

/** The same calendar, which lists `range` once and answers from that. A card of many changes asks about its days often. */
export function listedOnce(whole: Calendar, range: Interval, zone: string): Calendar {
  let listing: Listing | undefined;
  return {
    size: whole.size,
    damage: whole.damage,
    get: (uid) => whole.get(uid),
    events: () => whole.events(),
    knows: (term) => whole.knows(term),
    between(part, viewer, wanted) {
      if (wanted || viewer !== zone || part.start < range.start || part.end > range.end)
        return whole.between(part, viewer, wanted);
      listing ??= whole.between(range, zone);
      return {
        ...listing,
        occurrences: listing.occurrences.filter((event) => isWithin(event, part)),
      };
    },
  };
}
