import type { CalendarContext } from "../../calendar/context";
import { subjectOf } from "../../scheduling/finding/find-event";
import { pointerIn } from "../../time/anaphora";
import { readArgument } from "../../time/arguments";
import { findPlace } from "../../time/places";
import type { Intent } from "../../understand/requests/labels";
import type { Clause } from "../../understand/requests/reader";
import { reader } from "../../understand/requests/trained";
import { eventOf, type Wish, wordsFor } from "../../understand/requests/wish";
import { type Candidate, candidatesOf, correctsCard } from "./candidates";
import { merged } from "./dialogue/merging";
import { eventsOnScreen, type Situation } from "./dialogue/situation";
import { FIT } from "./plan";
import { changes } from "./planning";
import { outside, passedOver, timesIn } from "./repairs";

// Decides whether the best reading is sure enough to act on, or is offered with the next to click.

/** The share of the readings that must agree before a change is proposed without a question. */
const SURE = { cancel: 0.75, correction: 0.35, otherwise: 0.55 };
/** "Sam can't do Tuesday" is close to "Sam can do Tuesday", so a held time or a cancellation needs this share against its opposites. */
const SURE_UNDENIED = 0.85;
const OPPOSITES: Partial<Record<Intent, RegExp>> = {
  "hold.take": /hold|keep|no|cancel/,
  cancel: /keep/,
};
const WORTH_OFFERING = 0.12;
const WORTH_ASKING = 0.4;
const EXCEPTS =
  /\b(?:except|(?<=all |everything )but|unless|apart from|other than|(?:that|which) (?:is|are)(?:n['’]t| not)|(?<!even |see |check |\b(?:ask|wonder)\w* )if(?! (?:poss|possible|you|that|so|not|it.s (?:all|no|not too|ok\w*))\b))\b[^,.]*|(?:除[了非]|如果|要是)[^，。]*/i;

export interface Interpretation {
  wishes: Wish[];
  /** If it is not sure, the lists of wishes to choose from instead. */
  options?: Wish[][];
  /** Words that could matter, and that no wish holds. */
  unused: string[];
  fit: number;
  /** It has no call to make for one of its wishes. */
  stuck?: boolean;
}

const weightOf = (some: Candidate[]) => some.reduce((sum, { weight }) => sum + weight, 0);

/** A booking takes its first length, and a change its last. */
const otherLengths = ({ intent, words: { length = [] } }: Wish) =>
  intent === "book" ? length.slice(1) : intent === "change" ? length.slice(0, -1) : [];

function withClause(
  sofar: Interpretation,
  clause: Clause,
  text: string,
  situation: Situation,
  context: CalendarContext,
): Interpretation {
  const times = timesIn(text, clause, context);
  const groups = candidatesOf(sofar.wishes, clause, text, situation, context);
  // Answering about an event, or asking when or which, costs less than turning a request away.
  const [first] = groups;
  const asking = groups.find(
    ({ plan, weight, reading }) =>
      first?.plan.say === "needsModel" &&
      (plan.grounded || (reading.intent === "cancel" && reading.chance > SURE.otherwise)
        ? weight > WORTH_OFFERING * first.weight
        : /^ask(?:When|Event)$/.test(plan.say ?? "") && weight > WORTH_ASKING * first.weight),
  );
  const best = asking ?? first;
  const wish = best?.wishes.at(-1);
  if (!best || !wish) return sofar;
  const total = weightOf(groups);
  const heeded = wordsFor(wish, "except", "unless", "condition", "repeat") ?? wish.words.iffree;
  const exception = (!heeded && EXCEPTS.exec(text.slice(clause.from, clause.to))) || [];
  const likely = groups.filter(
    ({ weight, plan }) =>
      weight >= WORTH_OFFERING * total && plan.steps.length && plan.fit > FIT.unfound,
  );
  const acts = changes(wish) && best.plan.steps.length > 0;
  const excepted = (wish.intent === "book" && !wish.words.repeat && wish.words.except) || [];
  const unused = [
    ...outside(times, best.reading.spans).map(({ words }) => words),
    ...exception,
    ...excepted,
    ...otherLengths(wish),
  ];
  // Beside one event, a bare "next week" is hardly a wish to cancel all of it.
  const sweeps = best.plan.sweeps && !wish.all && eventsOnScreen(situation).length === 1;
  const unnamed =
    /\bwith (?:him|her|them)\b/i.test(text) &&
    !wish.targets.some(({ event = "" }) => subjectOf(event).length);
  const hasDay = (words?: string) => readArgument(words ?? "", context)?.hasDay;
  const dayless =
    wish.intent === "book" &&
    (!hasDay(wordsFor(wish, "when", "anchor", "repeat")) || pointerIn(text));
  // A date or a person that was passed over may have said when to book, or which of many to cancel.
  const risky =
    exception.length ||
    sweeps ||
    (dayless && passedOver(times, best.reading).some(({ words }) => hasDay(words))) ||
    (best.plan.wide && (unnamed || (unused.length && !wish.targets.some(({ old }) => old))));
  const least =
    (correctsCard(text, situation) || (situation.shown && !eventOf(wish))) &&
    wish.intent === "change"
      ? SURE.correction
      : SURE[wish.intent === "cancel" ? "cancel" : "otherwise"];
  const opposite = OPPOSITES[wish.intent];
  const rivals = groups.filter((each) => each === best || opposite?.test(each.reading.intent));
  const refused = best.weight < SURE_UNDENIED * weightOf(rivals);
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
    stuck: (sofar.stuck && best.wishes.length > sofar.wishes.length) || !best.plan.steps.length,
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
  const last = situation.last;
  // No reader knows every city.
  const place = text.replace(/^(?:and |(?:what|how) about |in |那)+|[?？呢]+$/gi, "");
  if (last && /time|convert/.test(last.intent) && findPlace(place, context.zone))
    return { ...none, wishes: [merged(last, { ...last, words: { zone: [place] } }, context)] };
  const of = (clauses: Clause[]) =>
    clauses.reduce<Interpretation>(
      (sofar, clause) => withClause(sofar, clause, text, situation, context),
      none,
    );
  const setting = { ...context, follows: situation.follows };
  const clauses = reader().read(text, setting);
  const usual = of(clauses);
  // Words that lead nowhere may have been split in the wrong place, or not at all.
  if (usual.fit > FIT.unfound && !(usual.stuck && clauses.length > 1)) return usual;
  const other = of(reader().read(text, setting, clauses.length > 1 ? "never" : "eager"));
  // A clear "and cancel the lesson" stays a wish of its own, though no event fits it.
  const swallows = clauses.some(
    ({ readings: [best] }) =>
      clauses.length > 1 &&
      best &&
      best.chance > SURE.cancel &&
      !other.wishes.some(({ intent }) => intent === best.intent),
  );
  const whole = other.fit === 1 && !other.options && !other.unused.length && !swallows;
  const akin = other.wishes.every(
    (wish) => changes(wish) || wish.intent === usual.wishes[0]?.intent,
  );
  return whole && akin && !other.stuck ? other : usual;
}
