import { isChinese } from "../../base/chinese";
import { linkSpans, meetingLinkIn } from "../../calendar/links";
import type { TimeContext } from "../../time/here";
import { windowOf } from "../../time/when";
import type { PageEvent } from "../page-event";
import type { LeftOut } from "../selection";
import { asksOf, signerIn } from "./availability";
import { bestOf, detailsOf } from "./details";
import { leftOutOf, MAX_LINE, unused } from "./left-out";
import { asWritten, type Line } from "./lines";
import { isSingle, type Occasion, occasionsIn } from "./occasions";
import { type Parts, partsIn } from "./parts";
import { LIKELY, type Span } from "./reader";
import { shiftIn } from "./shift";
import { timesMeant } from "./times";
import { type Setting, timingOf } from "./timing";
import { titlesOf } from "./titles";
import { messageReader } from "./trained";

/** As many as one card holds, and as many again are listed under it. */
export const MAX_EVENTS = 100;
/** Less likely words are not taken even for want of better. */
const LEAST_TITLE = 0.04;
const TWENTY_FOUR = /\b(?:0\d|1[3-9]|2[0-3])[:：]\d\d(?! ?[ap]m)/i;
const SERIES_ROLES = ["end", "term", "skip", "repeat"] as const;
const JOINS = /join|zoom|meet|teams|webex|video|入会|会议链接|直播/i;

/** A known meeting service, or else a link that the words before it say to join by. */
function linkIn(lines: Line[]): string | undefined {
  const text = lines.map((line) => line.text).join("\n");
  const pieces = linkSpans(text);
  return (
    meetingLinkIn(text) ??
    pieces.find(({ href }, at) => href && JOINS.test(pieces[at - 1]?.text.slice(-40) + href))?.href
  );
}

const sourceOf = ({ day, clock }: Occasion) =>
  [...new Set([day?.line.text, clock?.line.text])].filter(Boolean).join(" · ").slice(0, MAX_LINE);

/** The old day and time, which may stand apart. */
function formerOf(parts: Parts, occasion: Occasion, zone: string) {
  const olds = parts.times("old").map(({ when }) => when);
  const clock = olds.find(({ hasTime }) => hasTime);
  const day = clock?.hasDay
    ? clock
    : (olds.find(({ hasDay }) => hasDay) ?? (clock && occasion.day?.when));
  if (!day) return undefined;
  if (!clock) return windowOf({ ...day, limit: undefined, beyond: undefined }, zone);
  const start = day.start.withPlainTime(clock.start.toPlainTime());
  const at = start.toZonedDateTime(clock.place?.zone ?? zone).epochMilliseconds;
  return { start: at, end: at };
}

/** The events that one card holds. The others are listed with the dates that were left out. */
export function fitted(events: PageEvent[], leftOut: LeftOut[], unlisted = 0) {
  const full = events.slice(MAX_EVENTS).map((event): LeftOut => {
    return { words: event.title, line: event.line ?? event.start, reason: "full", event };
  });
  const all = [...full, ...leftOut];
  return {
    events: events.slice(0, MAX_EVENTS),
    leftOut: all.slice(0, MAX_EVENTS),
    more: Math.max(0, all.length - MAX_EVENTS) + unlisted || undefined,
  };
}

/** Each event once. A subject line or a heading may give its day or its time again. */
function distinct(
  found: { occasion: Occasion; parts: Parts; event: PageEvent }[],
  listed: boolean,
) {
  const dayOf = ({ day }: Occasion) => day?.when.start.toPlainDate().toString();
  const timed = found.filter(({ occasion }) => occasion.clock);
  const onDays = new Set(
    timed.flatMap(({ occasion, event }) => [dayOf(occasion), dayOf(occasion) + event.title]),
  );
  const seen = new Set<string>();
  return found.flatMap(({ occasion, parts, event }) => {
    const named = listed && parts.spans("title").length ? event.title : "";
    const key = [event.span?.start, event.repeat, listed && event.title.toLowerCase()].join();
    const again =
      seen.has(key) || (!occasion.clock && !event.end && onDays.has(dayOf(occasion) + named));
    seen.add(key);
    return again ? [] : event;
  });
}

/** What a message is, the events in it, and each of its other dates with the reason for leaving it out. */
export function readMessage(
  text: string,
  pageTitle: string,
  user: TimeContext,
  reader = messageReader(),
) {
  const here = asWritten(text, user);
  const marked = reader.read(text, here);
  const { kind, lines } = marked;
  const times = timesMeant(marked, here);
  const occasions = occasionsIn(times, marked, reader);
  const partsOf = partsIn(marked, times, occasions, reader);
  const places = occasions.flatMap(({ clock }) => clock?.phrase.place ?? []);
  const zones = new Set(places.map(({ zone }) => zone));
  const setting: Setting = {
    here: user,
    title: pageTitle || (isChinese(text) ? "会议" : "Meeting"),
    place: zones.size === 1 && kind !== "trip" ? places[0] : undefined,
    literal:
      kind === "trip" ||
      isChinese(text) ||
      times.some(({ role, words }) => role !== "sent" && TWENTY_FOUR.test(words)),
    offered: kind === "offer",
  };
  const link = isSingle(kind) || kind === "offer" ? linkIn(lines) : undefined;

  function eventOf(occasion: Occasion, parts: Parts, title?: Span): PageEvent {
    const { travels, ...details } = detailsOf(parts, title, kind === "trip", setting.title);
    const stay = details.free && details.place;
    const online = link ?? linkIn([occasion.line]);
    const timed = occasion.day ?? occasion.clock;
    const shift = kind === "change" && occasion.clock?.role !== "when" && shiftIn(lines, here);
    return {
      ...(timed
        ? timingOf(occasion, parts, { ...setting, title: details.title, stay, travels })
        : { start: "" }),
      ...details,
      place: details.place ?? online,
      notes: details.place && online,
      line: sourceOf(occasion),
      shift: shift || undefined,
      was: formerOf(parts, occasion, here.now.timeZoneId),
    };
  }

  const top = lines.slice(0, 1).map((line) => ({ line, at: 0 }));
  // News of an event may give no time at all.
  const subjects: Occasion[] = occasions.length || !/change|cancel/.test(kind) ? occasions : top;
  const rows = (kind === "availability" ? [] : subjects.slice(0, 2 * MAX_EVENTS)).map(
    (occasion) => ({ occasion, parts: partsOf(occasion) }),
  );
  const titles =
    kind === "list"
      ? titlesOf(rows, lines)
      : rows.map(({ parts }) => bestOf(parts, "title", LEAST_TITLE));
  const found = rows.map((row, at) => ({
    ...row,
    event: eventOf(row.occasion, row.parts, titles[at]),
  }));
  const events = distinct(found, kind === "list");
  const used = new Set([
    ...occasions.flatMap(({ day, clock }) => [day, clock]),
    ...found.flatMap(({ parts, event }) =>
      (event.repeat ? SERIES_ROLES : (["end"] as const)).flatMap((role) => parts.times(role)),
    ),
  ]);
  const rest = unused(times, used);
  const leftOut = rest
    .slice(0, MAX_EVENTS)
    .flatMap((phrase) =>
      leftOutOf(phrase, occasions[0], { ...setting, title: events[0]?.title ?? setting.title }),
    );
  const unlisted = rest.length - leftOut.length + Math.max(0, occasions.length - 2 * MAX_EVENTS);
  const whole = kind === "availability" && top[0] && partsIn(marked, times, [], reader)(top[0]);
  return {
    kind,
    ...fitted(events, leftOut, unlisted),
    asks: whole ? asksOf(times, whole, here) : undefined,
    sender: whole ? (bestOf(whole, "who", LIKELY)?.words ?? signerIn(lines)) : undefined,
    sections: lines.flatMap(({ section, offset }, at) =>
      section === lines[at - 1]?.section ? [] : { section, from: offset },
    ),
  };
}
