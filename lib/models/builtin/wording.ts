import type { Clock, ResultView } from "../../agent/result-view";
import { isolated } from "../../base/bidi";
import { titleOf } from "../../calendar/views/words";
import {
  formatDay,
  formatRange,
  formatSpan,
  formatTime,
  type TimeFormat,
  zoneName,
} from "../../time/format";
import type { Language } from "./language";

/** Replies are Markdown, and a title must stay as it was written. */
const literal = (text: string) => isolated(text).replace(/[\\`*_[\]<>~&]/g, "\\$&");

const MAX_NAMED = 3;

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
        .map(({ name, zone }) => language.ambiguous(literal(name), zoneName(zone)));
      return [...told, ...doubts].join(" ");
    }
    case "day":
      return language.day(formatDay(view.instant, style, true), view.ahead);
    case "agenda": {
      const named = view.events
        .slice(0, MAX_NAMED)
        .map((event) => `${literal(titleOf(event))} (${formatSpan(event, style, false)})`);
      return language.agenda(
        view.events.length + view.more,
        formatRange(view.range, style, false),
        named,
      );
    }
    case "slots":
      return language.slots(
        view.slots[0] && formatSpan(view.slots[0], style, false),
        view.minutes,
        formatRange(view.range, style, false),
      );
    case "outcome":
      if (view.state !== "confirmed") return language.sayings.unchanged;
      if (view.changes.length > MAX_NAMED) return language.doneMany(view.changes.length);
      return view.changes
        .map(({ op, event }) =>
          language.done[op](literal(titleOf(event)), formatSpan(event, style)),
        )
        .join(" ");
    case "problem":
      return language.problems[view.problem](literal(view.words));
  }
}
