import { t } from "../base/translate";
import type { Calendar, Listing } from "./calendar";
import { titleOf } from "./views/words";

const MAX_NAMED = 3;

/** What a listing lacks, in words for the user. */
export function gapsOf({ damage }: Calendar, omitted: Listing["omitted"]): string[] {
  const more = omitted.length - MAX_NAMED;
  return [
    ...damage,
    ...omitted
      .slice(0, MAX_NAMED)
      .map((series) => t`“${titleOf(series)}” repeats too often to list, and is left out.`),
    ...(more > 0
      ? [t`{${more}, plural, one {# more series is} other {# more series are}} left out.`]
      : []),
  ];
}

/** The same calendar, which can tell afterwards what was missing from all that it listed. */
export function watched(whole: Calendar): { calendar: Calendar; gaps(): string[] } {
  let omitted: Map<string, Listing["omitted"][number]> | undefined;
  const calendar: Calendar = {
    size: whole.size,
    damage: whole.damage,
    get: (uid) => whole.get(uid),
    events: () => whole.events(),
    knows: (term) => whole.knows(term),
    between(...query) {
      const listing = whole.between(...query);
      omitted ??= new Map();
      for (const series of listing.omitted) omitted.set(series.uid, series);
      return listing;
    },
  };
  return { calendar, gaps: () => (omitted ? gapsOf(whole, [...omitted.values()]) : []) };
}
