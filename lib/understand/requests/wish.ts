import { z } from "../../base/schema";
import { INTENTS, type Label } from "./labels";

/** One thing that the user asks for, in their own words. It is stored, so that the next message can go on from it. */
export const Wish = z.object({
  intent: z.enum(INTENTS),
  /** By label. Words that a list holds apart, as in "Ana and Bo", are separate. */
  words: z.record(z.string(), z.array(z.string())),
  /** The existing events that it names. */
  targets: z.array(z.object({ event: z.string().optional(), old: z.string().optional() })),
  /** It asks to be reminded, and books no time. */
  reminder: z.boolean().optional(),
  /** Its people take the place of those who were named before. */
  instead: z.boolean().optional(),
  /** It says that the last message had a slip: "sorry, I meant…" */
  mistaken: z.boolean().optional(),
  /** It is put as a question: "what about 3?" */
  question: z.boolean().optional(),
  /** Its verb is about the whole of something: "clear", "block", 都. */
  all: z.boolean().optional(),
  /** It asks for another like the last: "same again on Friday". */
  again: z.boolean().optional(),
  /** It carries on from the last message: "and then dinner at 7". */
  onward: z.boolean().optional(),
  /** A remark comes before it, and may name whom it means by "him". */
  prefaced: z.boolean().optional(),
  /** It asks what comes next. */
  next: z.boolean().optional(),
  chinese: z.boolean(),
});
export type Wish = Omit<z.infer<typeof Wish>, "words"> & {
  words: Partial<Record<Label, string[]>>;
};

export const isPronoun = (words: string) =>
  /^(?:it|(?:that|this|the)(?: one| event| thing)?|them|those|these|him|her|one|[它他她]们?|[这那這][个個条條项項场場件]?(?:日程|安排|事儿?)?|刚才[那的]个?)$/i.test(
    words.trim(),
  );

export const wordsFor = ({ words }: Wish, ...labels: Label[]) =>
  labels.flatMap((label) => words[label] ?? []).join(" ") || undefined;

export const eventOf = ({ targets }: Wish) => targets.find(({ event, old }) => event ?? old);

export const subjectIn = (wish: Wish) => wordsFor(wish, "title", "name") ?? eventOf(wish)?.event;

export const withWhen = (wish: Wish, when?: string): Wish =>
  when ? { ...wish, words: { ...wish.words, when: [when] } } : wish;
