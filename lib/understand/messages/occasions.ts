import type { Kind } from "./labels";
import { rankOf, type Spot } from "./links";
import type { Marked, MessageReader, Time } from "./reader";
import { chanceOf } from "./times";

/** The words that give one event its start. */
export interface Occasion extends Spot {
  day?: Time;
  clock?: Time;
}

/** A link this strong holds. */
export const LINKED = 0.5;
/** With no better time in a message that is about an event, one this likely is taken. */
const POSSIBLE = 0.03;

/** These are about one event, so all of the text bears on it. */
export const isSingle = (kind: Kind) => /event|change|cancel/.test(kind);

/** One event's day or clock time may have been taken for something else. Then the likeliest stands in. */
function completed(starts: Time[], times: Time[], kind: Kind): Time[] {
  const lacks = (["hasTime", "hasDay"] as const).find(
    (part) => !starts.some(({ when }) => when[part]),
  );
  if (kind !== "event" || !lacks) return starts;
  const others = times
    .filter(
      ({ when, line }) => when[lacks] && when.hasTime !== when.hasDay && line.section === "body",
    )
    .filter(({ role }) => role !== "sent" && (lacks === "hasTime" || role !== "dropped"))
    .filter(
      (time) => time.role === "detail" || chanceOf(time, "when") > POSSIBLE * (time.bare ? 5 : 1),
    )
    .sort((a, b) => chanceOf(b, "when") - chanceOf(a, "when"));
  return [...starts, ...others.slice(0, 1)].sort((a, b) => a.at - b.at);
}

function wanted(times: Time[], kind: Kind): Time[] {
  const of = (role: string) => times.filter((time) => time.role === role);
  // Beside times that are written as such, "2210" is a number.
  const written = of("when").some(({ when, bare }) => when.hasTime && !bare);
  const given =
    kind === "cancel" && of("old").length
      ? []
      : of("when").filter(({ bare, words }) => !(written && bare && /^\d\d:\d\d$/.test(words)));
  // A later message overrides what it quotes.
  const fresh = given.filter(({ line }) => line.section !== "quoted");
  const settled = fresh.some(({ when }) => when.hasTime && when.hasDay) && kind !== "trip";
  if (given.length) return completed(settled ? fresh : given, times, kind);
  if (/change|cancel/.test(kind)) return of("old");
  return times
    .filter((time) => !time.bare && chanceOf(time, "when") > POSSIBLE)
    .sort((a, b) => chanceOf(b, "when") - chanceOf(a, "when"))
    .slice(0, 1);
}

const dateOf = (time?: Time) => time?.when.start.toPlainDate().toString();

const NEXT_DAY = /\bthe (?:next|following) (?:day|morning|afternoon|evening)\b|次日|第二天/i;

/** The day of "The next day we meet at noon", if that is what stands before the clock time. */
function dayAfter(day: Time | undefined, { line, from, when, words }: Time): Time | undefined {
  // The time parser counts "next morning" from today.
  const before = when.hasDay ? "the " : line.text.slice(day?.line === line ? day.to : 0, from);
  if (!day || !NEXT_DAY.test(before + words.split(/\d/, 1))) return undefined;
  const start = day.when.start.add({ days: 1 });
  return { ...day, line, to: from, when: { ...day.when, start, end: undefined, doubts: [] } };
}

/** Each clock time with its day, which may head it or follow it, and each day that has none. */
export function occasionsIn(times: Time[], { kind }: Marked, reader: MessageReader): Occasion[] {
  const starts = kind === "none" ? [] : wanted(times, kind);
  const clocks = starts.filter(({ when }) => when.hasTime);
  const days = starts.filter(({ when }) => !when.hasTime);
  const dated = starts.filter(({ when }) => when.hasDay);
  // "Make it 4pm" keeps the day of the time that it replaces.
  const earlier = times.filter(({ role, when }) => /old|dropped/.test(role) && when.hasDay);
  const replaced = ({ at }: Time) => earlier[rankOf(earlier, at) - 1] ?? earlier[0];
  const used = new Set<Time>();
  let last: Time | undefined;
  const timed = clocks.flatMap((clock): Occasion[] => {
    const near = reader
      .linked(clock, days, "day", clocks)
      .map(({ spot, link }) => ({ spot, link: link + Number(spot.phrase === clock.phrase) }))
      .sort((a, b) => b.link - a.link);
    const linked = near.filter(({ link }) => link > LINKED).map(({ spot }) => spot);
    const beside = last?.line === clock.line && !linked.some(({ line }) => line === clock.line);
    const next = dayAfter(last, clock);
    const own = next
      ? [next]
      : clock.when.hasDay
        ? [clock]
        : linked.length && !beside
          ? linked.slice(0, isSingle(kind) ? 1 : undefined)
          : [last ?? near[0]?.spot ?? dated[0] ?? replaced(clock)];
    last = own[0];
    for (const day of linked) if (dateOf(day) === dateOf(clock) || own.includes(day)) used.add(day);
    if (last) used.add(last);
    // One clock time may serve several rows, each with its own day.
    return own.map((day) => {
      const { line, at } = day && own.length > 1 ? day : clock;
      return { line, at, clock, day };
    });
  });
  const alone = days
    .filter((day) => !used.has(day) && (!timed.length || chanceOf(day, day.role) > LINKED))
    // "Week of 25 January" heads a rota, and is none of its events.
    .filter(
      ({ when, at }) =>
        !(when.days === 7 && timed.length > 1 && timed.every((each) => each.at > at)),
    )
    .map((day): Occasion => ({ line: day.line, at: day.at, day }));
  const all = [...timed, ...alone].sort((a, b) => a.at - b.at);
  if (!isSingle(kind)) return all;
  // In a chat, a later message overrides an earlier one.
  const stamps = times.filter(({ role, line }) => role === "sent" && line.section === "body");
  const worth = ({ day, clock, at }: Occasion) =>
    rankOf(stamps, at) / (stamps.length || 1) +
    (day ? 1 + chanceOf(day, day.role) : 0) +
    (clock ? 1 + 2 * chanceOf(clock, clock.role) + (clock.when.end ? 0.2 : 0) : 0);
  return all.sort((a, b) => worth(b) - worth(a)).slice(0, 1);
}
