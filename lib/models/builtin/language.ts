import type { ProblemKind } from "../../base/problem";
import type { Scope } from "../../calendar/change";
import type { Question } from "../../scheduling/answers";
import type { Intent, Kind, Label } from "../../understand/requests/labels";

export type Saying =
  | "welcome"
  | "abilities"
  | "needsModel"
  | "askWhen"
  | "askDay"
  | "askTime"
  | "askTitle"
  | "askEvent"
  | "askChange"
  | "askSwap"
  | "askLength"
  | "askLate"
  | "askCleared"
  | "askTaken"
  | "askMemory"
  | "forget"
  | "remembered"
  | "nothingToMove"
  | "nothingMoved"
  | "noRoom"
  | "held"
  | "unsure"
  | "condition"
  | "unreadLength"
  | "pressConfirm"
  | "pressDecline"
  | "pressUndo"
  | "nothingWaits"
  | "noDate"
  | "nothingToSchedule"
  | "availability"
  | "notStored"
  | "nothingStored"
  | "whichStored"
  | "noNewTime"
  | "cardFull"
  | "needsEyes"
  | "unchanged"
  | "partial";

/** What an answer can say. Those of one event are of the first that is listed, and `people` are those of all. */
export interface Facts {
  count: number;
  range: string;
  title: string;
  /** Of the second event. */
  other: string;
  when: string;
  end: string;
  place: string;
  people: string;
  length: string;
  day: string;
}

/** Everything that the built-in engine says. Times and dates arrive already formatted. */
export interface Language {
  /** For dates, when the user's own locale is in another language. */
  locale: string;
  /** "{}" stands for the words that a saying quotes. */
  sayings: Record<Saying, string>;
  problems: Record<ProblemKind, (words: string) => string>;
  now(place: string, time: string, day: string): string;
  day(day: string, ahead: number): string;
  converted(from: string, to: string[]): string;
  clock(place: string, time: string, day: string): string;
  ambiguous(name: string, taken: string): string;
  ahead(place: string, length: string, later: boolean, other?: string): string;
  agenda(count: number, range: string): string;
  answers: Record<Question, (facts: Facts) => string>;
  /** For a question about an event that was not found. */
  none(search: string | undefined, range: string): string;
  leftOut(words: string[]): string;
  /** The parts of a reading that is offered to click. */
  verbs: Partial<Record<Kind | Intent, string>>;
  labels: Partial<Record<Label, string>>;
  slots(first: string | undefined, minutes: number, range: string): string;
  /** Before that, how many events the time that was asked about has. */
  taken(count: number): string;
  /** After the busiest day, another that has more events. */
  crowded(day: string, count: number): string;
  unseen(people: string): string;
  /** After a guest's name, by their answer. */
  replies: Partial<Record<string, string>>;
  done: Record<"create" | "update" | "delete", (title: string, when: string) => string>;
  /** After that, if it is about more than the one date. */
  reaches: Record<Scope | "new", string>;
  doneMany(count: number): string;
}
