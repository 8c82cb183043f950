import type { ProblemKind } from "../../base/problem";

export type Saying =
  | "welcome"
  | "abilities"
  | "needsModel"
  | "askWhen"
  | "askChange"
  | "noDate"
  | "unchanged"
  | "partial";

/** Everything that the built-in engine says. Times and dates arrive already formatted. */
export interface Language {
  /** For dates, when the user's own locale is in another language. */
  locale: string;
  sayings: Record<Saying, string>;
  problems: Record<ProblemKind, (words: string) => string>;
  now(place: string, time: string, day: string): string;
  day(day: string, ahead: number): string;
  converted(from: string, to: string[]): string;
  clock(place: string, time: string, day: string): string;
  ambiguous(name: string, taken: string): string;
  agenda(count: number, range: string, first: string[]): string;
  slots(first: string | undefined, minutes: number, range: string): string;
  done: Record<"create" | "update" | "delete", (title: string, when: string) => string>;
  doneMany(count: number): string;
}
