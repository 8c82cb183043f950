import type { CalendarContext } from "../../calendar/context";
import { kindOf } from "../../understand/requests/labels";
import { eventOf, type Wish, wordsFor } from "../../understand/requests/wish";
import { booking } from "./bookings";
import type { Situation } from "./dialogue/situation";
import { editing } from "./edits";
import { FIT, type Plan, saying } from "./plan";
import { PLANNERS } from "./plans";
import { question } from "./questions";
import { unreadLength } from "./times";

const SAYINGS = {
  thanks: "welcome",
  help: "abilities",
  keep: "unchanged",
  no: "unchanged",
  forget: "forget",
} as const;

/** Only the user's own time can be checked. */
const SOMEONE_ELSE =
  /\b(?:s?he|they|(?!I\b|If\b|\w+day\b)[A-Z][a-z]+)(?: is| are|['’]s|['’]re) |[他她]们?有空/;

const FREE =
  /free|clear|open|busy|avail|thing|clash|conflict|overlap|empty|room|time|plans|booked|taken|\bso\b|\bam\b|it is|[有是]的话|空|闲|事|冲突|时间|安排|忙|占|撞/i;

export const changes = ({ intent }: Wish) =>
  /book|change|cancel|swap|rsvp|plan|hold|remember/.test(intent);

export function planOf(wish: Wish, situation: Situation, context: CalendarContext): Plan {
  const kind = kindOf(wish.intent);
  const length = unreadLength(wish, context);
  const theirs = wish.words.iffree?.find(
    (words) => words && (SOMEONE_ELSE.test(words) || !FREE.test(words)),
  );
  const condition = wordsFor(wish, "condition") ?? theirs;
  if (changes(wish) && condition)
    return saying("condition", 1, {
      about: condition,
      offers: [{ ...wish, words: { ...wish.words, condition: undefined, iffree: undefined } }],
    });
  if (length && (changes(wish) || kind === "free"))
    return saying("unreadLength", FIT.unreadable, { about: length });
  if (kind in PLANNERS) return PLANNERS[kind as keyof typeof PLANNERS](wish, context);
  if (kind === "book") return booking(wish, context);
  if (changes(wish)) return editing(wish, situation, context);
  if (/agenda|free|time|convert/.test(kind)) return question(wish, situation, context);
  // A sure "yes" or "undo" never gets this far.
  if (kind === "yes")
    return situation.card
      ? saying("pressConfirm", FIT.unsure)
      : saying("nothingWaits", FIT.unfound);
  const refuses =
    kind === "no" || (kind === "keep" && !eventOf(wish) && situation.card?.[0]?.op !== "create");
  if (refuses && situation.card) return saying("pressDecline");
  // With nothing to drop, "I don't want that one" is more likely about an event.
  const inked = situation.shown?.kind === "outcome" && situation.shown.state === "confirmed";
  if (kind === "keep" && inked && !situation.card && !eventOf(wish) && wish.targets.length)
    return saying("pressUndo");
  if (kind === "no" && !situation.card && !situation.open)
    return saying(inked ? "pressUndo" : "unchanged", FIT.unsure);
  if (kind === "undo") return saying("pressUndo", FIT.unsure);
  return saying(kind in SAYINGS ? SAYINGS[kind as keyof typeof SAYINGS] : "needsModel");
}
