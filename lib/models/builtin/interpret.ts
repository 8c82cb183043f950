import type { CalendarContext } from "../../calendar/context";
import { subjectOf } from "../../scheduling/finding/find-event";
import { readArgument } from "../../time/arguments";
import { placeInList } from "../../time/phrases/numbers";
import { findPlace } from "../../time/places";
import type { Clause, Reading } from "../../understand/requests/reader";
import { reader } from "../../understand/requests/trained";
import { eventOf, type Wish, wishOf, wordsFor } from "../../understand/requests/wish";
import { inContext, joined, merged } from "./conversation";
import { FIT, type Plan } from "./plan";
import { changes, planOf } from "./planning";
import { plannedOrBooked } from "./plans";
import {
  completed,
  narrowed,
  outside,
  passedOver,
  repaired,
  timesIn,
  withLasting,
  withoutTimeTitles,
} from "./repairs";
import type { Situation } from "./situation";

// Chooses among the reader's readings, by how likely each is and how well the calendar bears it out.

const MAX_READINGS = 8;
/** The share of the readings that must agree before a change is proposed without a question. */
const SURE = { cancel: 0.75, correction: 0.35, otherwise: 0.55 };
/** "Sam can't do Tuesday" is close to "Sam can do Tuesday", so a held time needs this share against its refusals. */
const SURE_TAKEN = 0.85;
const WORTH_OFFERING = 0.12;
const WORTH_ASKING = 0.4;
const ASKS = /^(?:wh|how|show|list|tell|find|am i|do i|is )|什么|几点|哪|查/i;
const REMINDER =
  /rem|al[ea]r|notif|ping|nudge|before|ahead|prior|warn|heads|提醒|闹|通知|[叫喊]我/i;
const EXCEPTS =
  /\b(?:except|unless|apart from|other than|(?<!even |see |check )if(?! (?:poss|possible|you|that|so|not)\b))\b[^,.]*|(?:除[了非]|如果|要是)[^，。]*/i;

export interface Interpretation {
  wishes: Wish[];
  /** If it is not sure, the lists of wishes to choose from instead. */
  options?: Wish[][];
  /** Words that could matter, and that no wish holds. */
  unused: string[];
  fit: number;
}

interface Candidate {
  weight: number;
  reading: Reading;
  wishes: Wish[];
  plan: Plan;
}

/** The wishes of the message so far, if this reading of its next clause is right. */
function wishesWith(
  said: Wish,
  earlier: Wish[],
  text: string,
  situation: Situation,
  context: CalendarContext,
) {
  const before = earlier.at(-1);
  if (before) return [...earlier.slice(0, -1), ...joined(before, said, context)];
  const { choices } = situation;
  const place =
    said.intent === "yes" && choices.length === 1
      ? 0
      : placeInList(wordsFor(said, "choice") ?? "", choices.length);
  const chosen = choices[place ?? -1];
  if (chosen) return chosen.wishes;
  if (
    said.intent === "yes" &&
    situation.wishes.at(-1)?.intent === "free" &&
    !situation.card &&
    /book|[订约定]/i.test(text)
  )
    return [inContext({ ...said, intent: "book" }, situation, context)];
  const held = situation.wishes.at(-1);
  const asked = held && situation.open && planOf(held, situation, context).say;
  if (!held || !asked) return [inContext(said, situation, context)];
  // An answer to "What is it?" or "Which event?" may be any words at all.
  const isName =
    (asked === "askTitle" || asked === "askEvent") &&
    (/other|help|agenda|free|time/.test(said.intent) || (asked === "askTitle" && eventOf(said))) &&
    !(said.question || said.words.when || ASKS.test(text));
  const name: Wish = { ...said, words: { title: [text.replace(/[.!。！]$/, "")] }, targets: [] };
  const wish = isName ? merged(held, name, context) : inContext(said, situation, context);
  // The rest of a message that a question held up goes ahead with the answer.
  return [...(wish.intent === held.intent ? situation.wishes.slice(0, -1) : []), wish];
}

const weightOf = (some: Candidate[]) => some.reduce((sum, { weight }) => sum + weight, 0);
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

function withClause(
  sofar: Interpretation,
  clause: Clause,
  text: string,
  situation: Situation,
  context: CalendarContext,
): Interpretation {
  const times = timesIn(text, clause, context);
  const untimed = (reading: Reading) => passedOver(times, reading).length;
  const readings = clause.readings
    .slice(0, MAX_READINGS)
    .map((reading) => withoutTimeTitles(repaired(reading, text, context), times))
    .flatMap((reading) => [narrowed(reading, text, clause, context), ...completed(reading, times)]);
  // At a waiting card, whatever is not a question is likely to be about it.
  const corrects = situation.card && !ASKS.test(text) && !/[?？吗呢]/.test(text);
  const titled = readings.some(
    (each) => each.intent === "book" && each.chance > WORTH_OFFERING && titlesIn(each),
  );
  const groups = ranked(
    readings.map((reading) => {
      const said = plannedOrBooked(withLasting(wishOf(reading, text, clause)), context);
      const wishes = wishesWith(said, sofar.wishes, text, situation, context);
      const plan = planOf(wishes.at(-1) ?? said, situation, context);
      const books = wishes.at(-1)?.intent === "book";
      // A title in two pieces or passed over, a reminder with no word for one, an empty fragment
      // and a time passed over all speak against a reading.
      const odd =
        (!said.chinese && titlesIn(reading) > 1) ||
        (titled && (said.intent === "book" || (books && !eventOf(said))) && !titlesIn(reading)) ||
        (said.words.remind && !REMINDER.test(text)) ||
        (said.intent === "more" && !reading.spans.length);
      const least = Math.min(
        ...readings.filter(({ intent }) => intent === reading.intent).map(untimed),
      );
      return {
        weight:
          reading.chance *
          plan.fit *
          (odd || (corrects && !wishes.some(changes)) ? FIT.unsure : 1) *
          FIT.unsure ** (untimed(reading) - least),
        reading,
        wishes,
        plan,
      };
    }),
  );
  // Asking when, or which event, costs less than turning a request away.
  const [first] = groups;
  const asking = groups.find(
    ({ plan, weight }) =>
      first?.plan.say === "needsModel" &&
      /^ask(?:When|Event)$/.test(plan.say ?? "") &&
      weight > WORTH_ASKING * first.weight,
  );
  const best = asking ?? first;
  const wish = best?.wishes.at(-1);
  if (!best || !wish) return sofar;
  const total = weightOf(groups);
  const heeded = best.reading.spans.some(({ label }) =>
    /except|unless|condition|iffree|repeat/.test(label),
  );
  const exception = (!heeded && EXCEPTS.exec(text.slice(clause.from, clause.to))) || [];
  const likely = groups.filter(
    ({ weight, plan }) =>
      weight >= WORTH_OFFERING * total && plan.steps.length && plan.fit > FIT.unfound,
  );
  const acts = changes(wish) && best.plan.steps.length > 0;
  const unused = [...outside(times, best.reading.spans).map(({ words }) => words), ...exception];
  const unnamed =
    /\bwith (?:him|her|them)\b/i.test(text) &&
    !wish.targets.some(({ event = "" }) => subjectOf(event).length);
  const hasDay = (words?: string) => readArgument(words ?? "", context)?.hasDay;
  const dayless = wish.intent === "book" && !hasDay(wordsFor(wish, "when", "anchor", "repeat"));
  // A date or a person that was passed over may have said when to book, or which of many to cancel.
  const risky =
    exception.length ||
    (dayless && passedOver(times, best.reading).some(({ words }) => hasDay(words))) ||
    (best.plan.wide && (unnamed || (unused.length && !wish.targets.some(({ old }) => old))));
  const least =
    corrects && wish.intent === "change"
      ? SURE.correction
      : SURE[wish.intent === "cancel" ? "cancel" : "otherwise"];
  const rivals = groups.filter(({ reading }) => /hold|keep|no|cancel/.test(reading.intent));
  const refused = wish.intent === "hold.take" && best.weight < SURE_TAKEN * weightOf(rivals);
  const unsure = acts
    ? risky || refused || best.weight < total * least
    : best.plan.say === "needsModel" &&
      likely.some((each) => each.weight > 2 * WORTH_OFFERING * total && each.wishes.some(changes));
  return {
    wishes: best.wishes,
    options:
      sofar.options?.map((wishes) => [...wishes, ...best.wishes.slice(sofar.wishes.length)]) ??
      (unsure && likely.length ? likely.slice(0, 2).map(({ wishes }) => wishes) : undefined),
    unused: acts ? [...sofar.unused, ...unused] : sofar.unused,
    fit: Math.min(sofar.fit, best.plan.fit),
  };
}

export function interpret(
  text: string,
  situation: Situation,
  context: CalendarContext,
): Interpretation {
  const none = { wishes: [], unused: [], fit: 1 };
  const clicked = situation.choices.find(({ label }) => label === text);
  if (clicked) return { ...none, wishes: clicked.wishes };
  const last = situation.wishes.at(-1);
  // No reader knows every city.
  const place = text.replace(/^and |[?？呢]+$/gi, "");
  if (last && /time|convert/.test(last.intent) && findPlace(place, context.zone))
    return { ...none, wishes: [merged(last, { ...last, words: { zone: [place] } }, context)] };
  const of = (clauses: Clause[]) =>
    clauses.reduce<Interpretation>(
      (sofar, clause) => withClause(sofar, clause, text, situation, context),
      none,
    );
  const clauses = reader().read(text, context);
  const usual = of(clauses);
  // Words that lead nowhere may have been split in the wrong place, or not at all.
  if (usual.fit > FIT.unfound) return usual;
  const other = of(reader().read(text, context, clauses.length > 1 ? "never" : "eager"));
  // A clear "and cancel the lesson" stays a wish of its own, though no event fits it.
  const swallows = clauses.some(
    ({ readings: [best] }) =>
      clauses.length > 1 &&
      best &&
      best.chance > SURE.cancel &&
      !other.wishes.some(({ intent }) => intent === best.intent),
  );
  const whole = other.fit === 1 && !other.options && !other.unused.length && !swallows;
  return whole && other.wishes.every(changes) ? other : usual;
}
