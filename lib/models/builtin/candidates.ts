import type { CalendarContext } from "../../calendar/context";
import { readArgument } from "../../time/arguments";
import type { Intent, Label } from "../../understand/requests/labels";
import type { Clause, Reading } from "../../understand/requests/reader";
import { eventOf, type Wish } from "../../understand/requests/wish";
import { wishOf } from "../../understand/requests/wish-of";
import { ASKS, wishesMeant } from "./dialogue/follow-ups";
import { joined } from "./dialogue/merging";
import type { Situation } from "./dialogue/situation";
import { FIT, type Plan } from "./plan";
import { changes, planOf } from "./planning";
import { plannedOrBooked } from "./plans";
import {
  completed,
  passedOver,
  repaired,
  timesIn,
  withLasting,
  withoutTimeTitles,
} from "./repairs";

// Weighs the reader's readings, by how likely each is and how well the chat and the calendar bear it out.

const MAX_READINGS = 8;
const LIKELY = 0.12;
/** A bare name or number is likelier to be for the field that was last spoken of. */
const SAME_FIELD = 3;
/** These labels need a word for them somewhere in the message. */
const EVIDENCE: [Label, RegExp][] = [
  [
    "remind",
    /rem|al[ea]r|notif|ping|nudge|before|ahead|prior|warn|heads|提[醒前]|闹|通知|[叫喊]我/i,
  ],
  [
    "end",
    /til|thr|end|finish|exten|stretch|run|go|over|done|out|off|back|wrap|stop|last|long|\d ?(?:-|to)|[到至止完散延下]|结束/i,
  ],
];

export interface Candidate {
  weight: number;
  reading: Reading;
  wishes: Wish[];
  plan: Plan;
}

const ASKED: Partial<Record<Intent, Label>> = {
  "agenda.where": "place",
  "agenda.who": "who",
  "agenda.length": "length",
};

function fieldOf(last?: Wish): Label | undefined {
  if (last?.words.remind) return "remind";
  if (last?.intent !== "change") return last && ASKED[last.intent];
  return (["place", "who", "length", "name"] as const).find((label) => last.words[label]);
}

const titlesIn = ({ spans }: Reading) => spans.filter(({ label }) => label === "title").length;

/** Readings that would do the same count as one. Best first. */
function ranked(candidates: Candidate[]): Candidate[] {
  const groups = new Map<string, Candidate>();
  for (const each of candidates.sort((a, b) => b.weight - a.weight)) {
    const best = groups.get(each.plan.gist);
    groups.set(each.plan.gist, best ? { ...best, weight: best.weight + each.weight } : each);
  }
  return [...groups.values()].sort((a, b) => b.weight - a.weight);
}

/** At a waiting card, whatever is not a question is likely to be about it. */
export const correctsCard = (text: string, { card }: Situation) =>
  Boolean(card) && !ASKS.test(text) && !/[?？吗呢]/.test(text);

/** What the message may come to with this clause, best first. */
export function candidatesOf(
  earlier: Wish[],
  clause: Clause,
  text: string,
  situation: Situation,
  context: CalendarContext,
): Candidate[] {
  const times = timesIn(text, clause, context);
  const untimed = (reading: Reading) => passedOver(times, reading).length;
  const readings = clause.readings
    .slice(0, MAX_READINGS)
    .map((reading) => withoutTimeTitles(repaired(reading, text, context), times))
    .flatMap((reading) => [reading, ...completed(reading, times, text)]);
  const corrects = correctsCard(text, situation);
  const topic = fieldOf(situation.last);
  const clocked = times.some(({ words }) => readArgument(words, context)?.hasTime);
  const titled = readings.some(
    (each) =>
      (each.intent === "book" || (each.intent === "more" && !situation.last?.words.title)) &&
      each.chance > LIKELY &&
      titlesIn(each),
  );
  // "Cancel Monday's huddle" is no title, if it may well be what it says.
  const swallowsVerb = ({ spans: [first] }: Reading) =>
    first?.label === "title" &&
    first.from === clause.from &&
    readings.some(
      ({ intent, chance, spans: [other] }) =>
        /change|cancel/.test(intent) &&
        chance > LIKELY &&
        other &&
        first.from < other.from &&
        other.from < first.to,
    );
  const before = earlier.at(-1);
  return ranked(
    readings.map((reading) => {
      const said = plannedOrBooked(withLasting(wishOf(reading, text, clause)), context);
      const wishes = before
        ? [...earlier.slice(0, -1), ...joined(before, said, context)]
        : wishesMeant(said, text, situation, context);
      const plan = planOf(wishes.at(-1) ?? said, situation, context);
      const books = said.intent === "book" || (wishes.at(-1)?.intent === "book" && !eventOf(said));
      // Each of these speaks against a reading, as does each time that it passes over.
      const odd =
        (!said.chinese && titlesIn(reading) > 1) ||
        (titled && books && !titlesIn(reading)) ||
        EVIDENCE.some(([label, words]) => said.words[label] && !words.test(text)) ||
        swallowsVerb(reading) ||
        (corrects && (!wishes.some(changes) || (said.intent === "book" && !clocked)));
      const empty = situation.follows && plan.say === "askChange" && !eventOf(said);
      const least = Math.min(
        ...readings.filter(({ intent }) => intent === reading.intent).map(untimed),
      );
      const prior =
        (topic && said.words[topic] ? SAME_FIELD : 1) *
        (odd ? FIT.unsure : 1) *
        (empty ? FIT.unsure : 1) *
        (said.intent === "more" && !reading.spans.length ? FIT.unsure : 1);
      const weight = reading.chance * plan.fit * prior * FIT.unsure ** (untimed(reading) - least);
      return { weight, reading, wishes, plan };
    }),
  );
}
