import { wordsOf } from "../../time/when";
import type { LeftOut } from "../selection";
import { restOf } from "./details";
import type { Occasion } from "./occasions";
import type { Parts } from "./parts";
import type { Time } from "./reader";
import { chanceOf } from "./times";
import { type Setting, timingOf } from "./timing";

export const MAX_LINE = 200;
/** A price or a score that is this surely no time is not listed. */
const NO_TIME = 0.8;
const NO_PARTS: Parts = { ranked: () => [], spans: () => [], times: () => [] };

/** The times that no event uses, one for each phrase. A time that is only said again is not among them. */
export function unused(times: Time[], used: Set<Time | undefined>): Time[][] {
  const keysOf = ({ when: { start, hasDay, hasTime } }: Time) => [
    ...(hasDay ? [start.toPlainDate().toString()] : []),
    ...(hasTime ? [start.toPlainTime().toString()] : []),
  ];
  const said = new Set([...used].flatMap((time) => (time ? keysOf(time) : [])));
  const phrases = new Map<unknown, Time[]>();
  for (const time of times) {
    const again = time.role === "when" && keysOf(time).every((key) => said.has(key));
    const noTime =
      time.role === "word" &&
      (chanceOf(time, "word") > NO_TIME || time.bare || !/\d/.test(time.words));
    if (!used.has(time) && !again && !noTime)
      phrases.set(time.phrase, [...(phrases.get(time.phrase) ?? []), time]);
  }
  return [...phrases.values()];
}

/** @param main the event that lends its day to a time with none. */
export function leftOutOf(
  [time, another]: Time[],
  main: Occasion | undefined,
  setting: Setting,
): LeftOut[] {
  if (!time) return [];
  const { phrase, line, role, at } = time;
  const own = another ? { ...time, when: phrase, words: wordsOf(line.text, phrase) } : time;
  const { when, words } = own;
  const occasion = {
    line,
    at,
    clock: when.hasTime ? own : undefined,
    day: when.hasDay ? own : main?.day,
  };
  const title = restOf(line) ?? setting.title;
  const addable = role !== "sent" && !when.impossible;
  return [
    {
      words,
      line: line.text.slice(0, MAX_LINE),
      reason: role,
      event: addable
        ? { title, ...timingOf(occasion, NO_PARTS, { ...setting, title }) }
        : undefined,
    },
  ];
}
