import type { TimeContext } from "../../../time/here";
import { both } from "../../learning/features";
import { ROLES, type Role } from "../labels";
import type { Line, Mention } from "../lines";
import { all, bag, classesIn, dateOf, distanceOf, general, timesOf } from "./common";

const MAX_LINES = 60;

/** @param roleOf left out for a first guess, from which the roles are then worked out. */
export function kindFeatures(
  lines: Line[],
  { now }: TimeContext,
  roleOf?: (mention: Mention) => Role,
): number[] {
  const [features, stressed] = [[1], [1]];
  const counts = new Map<number, Set<string>>();
  const tally = (key: number, value: string) =>
    counts.set(key, (counts.get(key) ?? new Set()).add(value));
  for (const line of lines.slice(0, MAX_LINES)) {
    const { tokens, mentions, section, text } = line;
    const fresh = section === "body" || section === "header";
    const asks = /[?？吗]/.test(text);
    if (fresh) features.push(...bag(2, tokens), ...classesIn(8, tokens));
    if (fresh && mentions.length) features.push(...bag(5, tokens), ...classesIn(9, tokens));
    if (fresh && asks) features.push(...bag(10, tokens));
    if (fresh && asks) stressed.push(all(11, timesOf(line)));
    const pairs = tokens.map((token, at) => all(3, general(tokens[at - 1]), general(token)));
    if (section === "body") features.push(...pairs);
    for (const mention of mentions) {
      const { when } = mention;
      const moment = `${when.hasDay && dateOf(when)} ${when.start.hour}`;
      if (section === "body" && when.hasDay)
        tally(all(12, distanceOf(mention, now) < 0), dateOf(when));
      if (section === "body" && when.hasTime && !mention.bare) tally(13, moment);
      const role = roleOf && ROLES.indexOf(roleOf(mention));
      if (role === undefined) continue;
      tally(all(14, role, when.hasTime, fresh), moment);
      if (when.hasDay) tally(all(15, role), dateOf(when));
      stressed.push(all(4, role, when.hasTime, asks));
    }
  }
  stressed.push(...[...counts].map(([key, { size }]) => all(6, key, Math.min(size, 3))));
  const has = (key: number) => Math.min(counts.get(key)?.size ?? 0, 3);
  stressed.push(all(7, has(all(12, false)), has(13)));
  if (roleOf) stressed.push(all(16, has(all(15, 0)), has(all(14, 0, true, true))));
  // Said several times over, as they tell more than any one word.
  const copies = [0, 1, 2].flatMap((copy) => stressed.map((each) => both(each, copy)));
  return [...new Set([...features, ...copies])];
}
