import type { Clock, ResultView, ViewOf } from "../../agent/result-view";
import { isolated } from "../../base/bidi";
import { nameOfAttendee } from "../../calendar/people/attendees";
import { titleOf } from "../../calendar/views/words";
import {
  formatDay,
  formatRange,
  formatSpan,
  formatTime,
  formatWith,
  type TimeFormat,
  zoneName,
} from "../../time/format";
import { MINUTE, offsetsOf } from "../../time/zones";
import { kindOf, type Label } from "../../understand/requests/labels";
import type { Wish } from "../../understand/requests/wish";
import type { Language } from "./language";

/** Replies are Markdown, and a title must stay as it was written. */
export const literal = (text: string) => isolated(text).replace(/[\\`*_[\]<>~&]/g, "\\$&");

/** "2 days 3 hours" until an event, or "26.5 hours" of them. */
function lengthOf(minutes: number, locale: string, inDays = false): string {
  const days = inDays ? Math.floor(minutes / 1440) : 0;
  const rest = minutes - days * 1440;
  const hours = rest > 60 && rest % 30 === 0 && !days ? rest / 60 : Math.floor(rest / 60);
  const parts = Object.entries({
    day: days,
    hour: hours,
    minute: days ? 0 : Math.round(rest - hours * 60),
  });
  return parts
    .filter(([unit, count]) => count || (!minutes && unit === "hour"))
    .map(([unit, count]) =>
      count.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" }),
    )
    .join(" ");
}

/** Questions that have an answer even when there is no event. */
const ALWAYS = /count|hours|clashes|quietest|free/;

function agendaWords(view: ViewOf<"agenda">, language: Language, style: TimeFormat): string {
  const { events, answer, search } = view;
  const [event, other] = events;
  const range = formatRange(
    view.range,
    style,
    view.range.end - view.range.start > 300 * 1440 * MINUTE,
  );
  const count = events.length + view.more;
  if (!event && !ALWAYS.test(answer?.question ?? ""))
    return language.none(search && literal(search), range);
  if (!answer && !search) return language.agenda(count, range);
  const { start = 0, end = 0 } = event ?? {};
  const question = answer?.question ?? "when";
  const dayOf = (instant: number) =>
    formatWith(instant, style, { weekday: "long", day: "numeric", month: "short" });
  const { crowded } = answer ?? {};
  const sentence = language.answers[question]({
    count,
    range,
    title: event ? literal(titleOf(event)) : "",
    other: other ? literal(titleOf(other)) : "",
    when: event ? formatSpan(event, style, false) : "",
    end: `${formatTime(end, style)} · ${formatDay(end, style)}`,
    place: event?.location ? literal(event.location) : "",
    people: new Intl.ListFormat(style.locale).format(
      new Set(
        events
          .flatMap(({ attendees = [] }) => attendees)
          .map(
            (each) => literal(nameOfAttendee(each)) + (language.replies[each.answer ?? ""] ?? ""),
          ),
      ),
    ),
    length: lengthOf(
      answer?.minutes ?? (end - start) / MINUTE,
      style.locale,
      question === "until" || question === "length",
    ),
    day: dayOf(answer?.day ?? start),
  });
  return sentence + (crowded ? language.crowded(dayOf(crowded.day), crowded.count) : "");
}

/** A reading in a few words, for the user to click. */
export function labelOf({ intent, words, targets }: Wish, { verbs, labels }: Language): string {
  const { title = [], ...rest } = words;
  const named = [
    ...targets.map(({ event, old }) => [old, event].filter(Boolean).join(" ")),
    ...title,
  ].filter(Boolean);
  const details = Object.entries(rest).flatMap(([label, values]) =>
    values ? (labels[label as Label] ?? "{}").replace("{}", () => values.join(", ")) : [],
  );
  const subject = named.map((name) => ` “${name}”`).join(",");
  return [`${verbs[intent] ?? verbs[kindOf(intent)] ?? ""}${subject}`, ...details]
    .filter(Boolean)
    .join(" · ");
}

/** A tool's result as a sentence. The chat draws the details beside it. */
export function wordsFor(
  view: ResultView,
  converts: boolean,
  language: Language,
  style: TimeFormat,
): string {
  switch (view.kind) {
    case "clocks": {
      const parts = ({ name, zone }: Clock) =>
        [
          literal(name),
          formatTime(view.instant, { ...style, zone }),
          formatDay(view.instant, { ...style, zone }),
        ] as const;
      const [from = "", ...to] = view.clocks.map((clock) => language.clock(...parts(clock)));
      const told =
        converts && to.length
          ? [language.converted(from, to)]
          : converts
            ? [from]
            : view.clocks.map((clock) => language.now(...parts(clock)));
      const doubts = view.clocks
        .filter(({ others }) => others.length)
        .map(({ name, zone }) =>
          language.ambiguous(literal(name), zoneName(zone, language.locale)),
        );
      const [one, other, third] = view.clocks;
      const offset = (zone = style.zone) => offsetsOf(zone)(view.instant) / MINUTE;
      const apart = one && !third && !converts ? offset(one.zone) - offset(other?.zone) : 0;
      if (one && apart)
        told.push(
          language.ahead(
            literal(one.name),
            lengthOf(Math.abs(apart), style.locale),
            apart > 0,
            other && literal(other.name),
          ),
        );
      return [...told, ...doubts].join(" ");
    }
    case "day":
      return language.day(formatDay(view.instant, style, true), view.ahead);
    case "agenda":
      return agendaWords(view, language, style);
    case "slots":
      return (
        (view.events?.length ? language.taken(view.events.length) : "") +
        language.slots(
          view.slots[0] && formatSpan(view.slots[0], style, false),
          view.minutes,
          formatRange(view.range, style, false),
        ) +
        (view.unseen?.length
          ? language.unseen(new Intl.ListFormat(style.locale).format(view.unseen.map(literal)))
          : "")
      );
    case "remarks":
      return language.sayings[
        view.remarks.some(({ kind }) => kind === "short")
          ? "noRoom"
          : view.remarks.length
            ? "nothingMoved"
            : "nothingToMove"
      ];
    case "outcome":
      if (view.state === "confirmed" && view.facts) return language.sayings.remembered;
      if (view.state !== "confirmed" || !view.changes.length) return language.sayings.unchanged;
      return view.changes
        .map(
          ({ op, event, scope = "this" }) =>
            language.done[op](literal(titleOf(event)), formatSpan(event, style)) +
            (op === "create" && event.rules ? language.reaches.new : language.reaches[scope]),
        )
        .join(" ");
    case "problem":
      return language.problems[view.problem](literal(view.words));
  }
}
