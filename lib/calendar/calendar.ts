import { Problem } from "../base/problem";
import { t } from "../base/translate";
import type { Interval } from "../time/zones";
import { type CalendarEvent, isSeries, type Occurrence } from "./event";
import { peopleOf } from "./people/attendees";
import { byStart, occurrencesOf } from "./recurrence/series";
import { boundsOf } from "./timing";
import { termsIn } from "./vocabulary";

export const MAX_EVENTS = 200_000;
const MAX_OCCURRENCES = 20_000;

export interface Listing {
  occurrences: Occurrence[];
  /** Series that repeat too often to list in this range. */
  omitted: { uid: string; title: string }[];
}

/** What tools and cards see: a calendar that cannot be changed. */
export interface Calendar {
  readonly size: number;
  /** Stored events that could not be read, in words for the user. */
  readonly damage: string[];
  get(uid: string): CalendarEvent | undefined;
  events(): Iterable<CalendarEvent>;
  /** Whether a title or a person has this term, as `termsIn` gives it. */
  knows(term: string): boolean;
  /** Earliest first. */
  between(range: Interval, viewer: string, wanted?: (event: CalendarEvent) => boolean): Listing;
}

interface Entry extends Interval {
  event: CalendarEvent;
  dense: boolean;
}

const MANY_A_DAY = /SECOND|MINUTE|HOUR/i;

/** Bounds that hold in any zone, so that a query converts only the events near it. */
export const reachOf = (event: CalendarEvent): Interval =>
  isSeries(event)
    ? { start: Number.NEGATIVE_INFINITY, end: Number.POSITIVE_INFINITY }
    : boundsOf(event.timing);

function entryOf(event: CalendarEvent): Entry {
  const { start, end } = reachOf(event);
  return { event, dense: MANY_A_DAY.test(event.rules?.join() ?? ""), start, end };
}

export class CalendarIndex implements Calendar {
  readonly #entries = new Map<string, Entry>();

  /** How many events have each term. Counted on first use. */
  #terms?: Map<string, number>;

  damage: string[] = [];

  constructor(events: Iterable<CalendarEvent> = []) {
    for (const event of events) this.put(event.uid, event);
  }

  get size() {
    return this.#entries.size;
  }

  get(uid: string) {
    return this.#entries.get(uid)?.event;
  }

  *events() {
    for (const { event } of this.#entries.values()) yield event;
  }

  #count(event: CalendarEvent | undefined, step: number) {
    const terms = this.#terms;
    if (!event || !terms) return;
    for (const term of termsIn([event.title, ...peopleOf(event)].join()))
      terms.set(term, (terms.get(term) ?? 0) + step);
  }

  knows(term: string) {
    if (!this.#terms) {
      this.#terms = new Map();
      for (const event of this.events()) this.#count(event, 1);
    }
    return Boolean(this.#terms.get(term));
  }

  put(uid: string, event: CalendarEvent | undefined) {
    this.#count(this.get(uid), -1);
    this.#count(event, 1);
    if (event) this.#entries.set(uid, entryOf(event));
    else this.#entries.delete(uid);
  }

  between(range: Interval, viewer: string, wanted?: (event: CalendarEvent) => boolean): Listing {
    const { occurrences, omitted }: Listing = { occurrences: [], omitted: [] };
    const dense: CalendarEvent[] = [];
    let budget = MAX_OCCURRENCES;
    const list = (event: CalendarEvent) => {
      try {
        const found = occurrencesOf(event, range, viewer);
        budget -= found.length;
        return found;
      } catch {
        budget -= MAX_OCCURRENCES / 10;
      }
    };
    const keep = ({ uid, title }: CalendarEvent, found?: Occurrence[]) =>
      found ? occurrences.push(...found) : omitted.push({ uid, title });

    for (const entry of this.#entries.values()) {
      if (entry.start > range.end || entry.end < range.start || wanted?.(entry.event) === false)
        continue;
      if (entry.dense) dense.push(entry.event);
      else keep(entry.event, list(entry.event));
      if (budget < 0)
        throw new Problem(
          t`That range holds more than ${MAX_OCCURRENCES.toLocaleString("en")} events. Choose a shorter one.`,
        );
    }
    // These go last, so that a rule that fires every second cannot crowd out real meetings.
    for (const event of dense) {
      const found = budget > 0 ? list(event) : undefined;
      keep(event, budget >= 0 ? found : undefined);
    }
    return { occurrences: occurrences.sort(byStart), omitted };
  }
}
