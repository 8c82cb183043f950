import type { Timing } from "../calendar/event";
import type { Note } from "../calendar/note";
import { holdsWords, wordsIn } from "../calendar/search";
import { intervalOf, isAllDay } from "../calendar/timing";
import { localIso } from "../time/format";
import { readRepeat } from "../time/repeats";
import { readWhens, type When, windowOf } from "../time/when";
import { dayInterval, overlaps } from "../time/zones";
import { currentReplies, messagesOf, type Thread } from "./thread";
import type { Scene } from "./tool";

// A model copies names and lengths from examples, and drops days. These checks mark what nobody said.

export const strangersIn = (people: string[], { said, seen }: Scene): Note[] =>
  people
    .filter((name) => !holdsWords(`${said} ${seen}`, wordsIn(name)))
    .map((name) => ({ kind: "stranger", name }));

const assumed = (what: "day" | "time" | "length"): Note => ({ kind: "assumed", what });

/** Whether the words allow this start, in any zone that they name. */
function allowsDay(when: When, start: number, zone: string): boolean {
  if (when.limit || when.place) return true;
  const others = when.doubts.map(({ other }) => dayInterval(other.toPlainDate(), zone));
  const days = when.hasTime ? dayInterval(when.start.toPlainDate(), zone) : windowOf(when, zone);
  return [days, ...others].some((day) => overlaps(day, { start, end: start + 1 }));
}

/** The notes with what the conversation does not contain added. @param chosen code picked the time. */
export function grounded(notes: Note[], timing: Timing, chosen: boolean, scene: Scene): Note[] {
  const { zone, said, seen } = scene;
  const whens = readWhens(said, scene);
  const { start } = intervalOf(timing, zone);
  const days = whens.filter((when) => when.hasDay);
  const repeats = readRepeat(said, scene) !== undefined;
  const missing: Note[] = [];
  if (
    !repeats &&
    !days.some((when) => allowsDay(when, start, timing.zone ?? zone)) &&
    (days.length || !chosen)
  )
    missing.push(assumed("day"));
  if (!isAllDay(timing)) {
    if (
      !chosen &&
      !whens.some((when) => when.hasTime) &&
      !seen.includes(localIso(start, zone).slice(11))
    )
      missing.push(assumed("time"));
    if (timing.seconds && !whens.some((when) => when.minutes || (when.hasTime && when.end)))
      missing.push(assumed("length"));
  }
  // A series' own words give its first day.
  const kept = notes.filter((note) => !(repeats && note.kind === "assumed" && note.what === "day"));
  const known = new Set(kept.map((note) => JSON.stringify(note)));
  return [...kept, ...missing.filter((note) => !known.has(JSON.stringify(note)))];
}

const CLOCK = /\b\d\d?:\d\d/g;
/** "3:00 PM" repeats a result's "15:00". */
const onDial = (clock: string) => clock.replace(/\d+/, (hour) => String(Number(hour) % 12));

/** A model is not told the clock, and a small one miscopies it, so a time that the chat lacks is a guess. */
export function inventsATime(text: string, thread: Thread): boolean {
  const given = text.match(CLOCK);
  const calls = currentReplies(thread).flatMap((reply) => reply.calls);
  // From an agenda or a list of slots, a model may rightly work out other times.
  if (!given || calls.some(({ result }) => result?.view?.kind !== "clocks")) return false;
  const sources = messagesOf(thread).flatMap((message) =>
    message.role === "user"
      ? [message.text.replace(/\b(\d\d?) ?(?:[ap]m|点)/gi, "$1:00"), message.selection?.text]
      : message.calls.map(({ result }) => result?.text),
  );
  const known = new Set(sources.join("\n").match(CLOCK)?.map(onDial));
  return given.some((clock) => !known.has(onDial(clock)));
}
