import type { TimeContext } from "../here";
import type { Place } from "../places";

export type DayPart = "dawn" | "morning" | "noon" | "afternoon" | "evening" | "night";

export interface Clock {
  hour: number;
  minute: number;
  second: number;
  /** "exact" is a 24-hour reading. Left out, the half of the day has to be worked out. */
  half?: "am" | "pm" | "exact";
}

/** A written date. What it leaves out is filled with the next date that fits. */
export interface WrittenDate {
  year?: number;
  month?: number;
  day: number;
  /** As "03/04" is: day and month could be the other way round. */
  swappable?: boolean;
}

export interface Period {
  first: Temporal.PlainDate;
  days: number;
}

/** What some words say about one moment. Pieces combine as long as they set different fields. */
export interface Fields {
  date?: WrittenDate;
  day?: Temporal.PlainDate;
  weekday?: { number: number; which?: "this" | "coming" | "next" | "last" | "after next" };
  period?: Period;
  offset?: { months?: number; days?: number; minutes?: number };
  /** The offset counts from the day that follows it: "a week from Monday". */
  anchored?: boolean;
  /** The week that holds the day is meant. */
  wholeWeek?: boolean;
  clock?: Clock;
  part?: DayPart;
  minutes?: number;
  place?: Place;
}

export interface TextSpan {
  from: number;
  to: number;
}

export interface Meaning extends Fields {
  /** The far end, when the words hold a whole range: "Jan 5-7". */
  until?: Fields;
  /** Words such as "sun" and "night" count only beside another piece. */
  weak?: boolean;
  /** Narrows `weak`: only a weekday just before will do. */
  afterWeekday?: boolean;
}

export type Piece = Meaning & TextSpan;

export interface Rule {
  pattern: RegExp;
  read(groups: (string | undefined)[], here: TimeContext): Meaning | undefined;
}

/** `read` gets the whole match and then its groups. */
export const rule = (source: string, read: Rule["read"]): Rule => ({
  pattern: new RegExp(source, "gi"),
  read,
});

/** `\b` for words that may touch digits or Chinese text. */
export const word = (source: string) => `(?<![a-z])(?:${source})(?![a-z])`;
