import type { TimeContext } from "../../../time/here";
import { both } from "../../learning/features";
import type { Token } from "../../requests/tokens";
import { type Kind, ROLES, type Role } from "../labels";
import type { Line, Mention } from "../lines";
import {
  all,
  bag,
  classesIn,
  dateOf,
  distanceOf,
  GROUPS,
  general,
  isWord,
  leadOf,
  lookOf,
  type Overview,
  roughly,
  sectionOf,
  timesOf,
  type Views,
  wordsBeside,
} from "./common";
import { classOf } from "./word-classes";

/** The mention before this one, with what it was taken for. */
export interface Previous {
  role: Role;
  mention: Mention;
  line: Line;
}

export function roleFeatures(
  lines: Line[],
  at: number,
  mention: Mention,
  previous: Previous | undefined,
  overview: Overview,
  kind: Kind,
  { now }: TimeContext,
): Views {
  const [above, line, below] = [lines[at - 1], lines[at], lines[at + 1]];
  const { tokens = [], mentions = [] } = line ?? {};
  const { when, from, to } = mention;
  const before = tokens.filter((token) => token.to <= from).reverse();
  const within = tokens.filter((token) => token.to > from && token.from < to);
  const after = tokens.filter((token) => token.from >= to);
  const clause = (side: Token[]) => {
    const end = side.findIndex(({ stop, time }, index) => index > 0 && (stop || time));
    return side.slice(0, end < 0 ? undefined : end);
  };
  const form = all(
    0,
    when.hasDay,
    when.hasTime,
    when.anyWeek,
    when.hasTime && Boolean(when.end),
    mention.bare,
  );
  const distance = distanceOf(mention, now);
  const minute = when.hasTime ? [15, 5, 1].findIndex((step) => when.start.minute % step === 0) : -1;
  const [section, last] = [sectionOf(line), previous ? ROLES.indexOf(previous.role) : -1];
  const apart = previous && line ? Math.min(line.row - previous.line.row, 3) : -1;
  const earlier = previous?.mention.when;
  const lastForm = all(0, earlier?.hasDay, earlier?.hasTime);
  const [a, b, c] = before.slice(0, 3).map(general);
  const [x, y] = after.slice(0, 2).map(general);
  const keys = wordsBeside(lines, at, before, -1, 4);
  const sequel = wordsBeside(lines, at, after, 1, 3);
  const next = mentions[mentions.indexOf(mention) + 1] ?? below?.mentions[0];
  const near = [
    ...keys.map((token, place) => all(40, place, token.stem)),
    ...keys.map((token, place) => all(41, Math.min(place, 1), classOf(token))),
    ...bag(42, keys),
    ...bag(43, sequel),
    ...classesIn(44, sequel),
    all(45, keys[0]?.stem, keys[1]?.stem),
    all(46, keys[0]?.stem, keys[1]?.stem, keys[2]?.stem),
    all(47, keys[0]?.stem, form),
    all(10, a),
    all(11, a, b),
    all(12, a, b, c),
    all(13, x),
    all(14, x, y),
    all(15, a, x, form),
    all(16, leadOf(line)),
    all(18, leadOf(above), roughly(before.length, 3)),
    all(19, leadOf(below), roughly(after.length, 3)),
    ...within.map(({ word }) => both(30, word)),
    ...classesIn(53, clause(before)),
    ...classesIn(54, clause(after)),
  ];
  const own = [
    all(1, form),
    all(2, form, distance),
    all(3, section, form),
    all(4, section, distance, minute),
    all(5, minute, form),
    all(52, distance),
    all(25, ...within.map(({ time, stem, opens }) => (opens || !time ? time || stem : 0))),
    all(26, form, when.end ? roughly(when.start.until(when.end).days, 7) : -1),
    all(55, form, when.hasTime && when.end ? roughly(when.end.hour - when.start.hour) : -1),
  ];
  const repeated = Math.min(when.hasDay ? (overview.dates.get(dateOf(when)) ?? 0) : 0, 3);
  const alike = [leadOf, lookOf].map((of) => of(line) === of(previous?.line));
  const placed = [
    all(6, last, apart),
    all(7, last, apart, form, lastForm),
    all(8, last, ...alike),
    all(9, last, a),
    all(17, lookOf(line), form),
    all(20, roughly(at, 3), form, roughly(before.length, 2), roughly(after.length, 2)),
    all(21, roughly(lines.length - at, 3), distance, roughly(before.length + after.length, 2)),
    all(22, section, roughly(overview.days, 3), roughly(overview.clocks, 3), form),
    all(23, repeated, form, section),
    all(24, mentions.indexOf(mention), mentions.length, form),
    all(27, last, apart, when.hasDay && earlier && dateOf(when) === dateOf(earlier)),
    all(28, timesOf(above), timesOf(below), form, roughly(before.length + after.length, 3)),
    all(29, roughly(overview.size), form),
    all(48, form, next?.when.hasDay, next?.when.hasTime, next && mentions.includes(next)),
    all(49, last, previous?.mention.phrase === mention.phrase),
    all(50, last, before.some(isWord), apart, form, lastForm),
    all(51, Math.min(overview.looks.get(leadOf(line)) ?? 0, 3), form, distance),
  ];
  const byKind = (features: number[]) => [
    ...features,
    ...features.map((feature) => all(60, feature, GROUPS[kind])),
  ];
  return {
    own: byKind(own),
    layout: byKind(placed),
    words: [
      ...byKind(near),
      ...bag(31, before.slice(0, 3)),
      ...bag(32, clause(before)),
      ...bag(33, clause(after)),
      ...bag(34, before),
      ...bag(35, after),
      ...bag(36, above?.tokens.slice(-12)),
      ...(line?.section === "quoted" ? bag(38, overview.opening) : []),
    ],
  };
}
