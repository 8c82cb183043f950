import type { TimeContext } from "../../time/here";
import { softmax, type Weights } from "../learning/features";
import { likelySpans, tagChances, transitionsOf } from "../learning/tagger";
import { type Overview, overviewOf, whole } from "./features/common";
import { kindFeatures } from "./features/kinds";
import { type Previous, roleFeatures } from "./features/roles";
import { sectionFeatures } from "./features/sections";
import { spanFeatures } from "./features/spans";
import { KINDS, type Kind, LABELS, type Label, ROLES, type Role, SECTIONS } from "./labels";
import { type Line, linesOf, type Mention } from "./lines";
import { linkFeatures, nearTo, type Spot } from "./links";

export type MessageWeights = Record<
  "sections" | "roles" | "spans" | "guesses" | "kinds" | "links",
  Weights
>;

/** Words that may be a title, a place or the like. */
export interface Span extends Spot {
  label: Label;
  words: string;
  chance: number;
}

export interface Time extends Spot, Mention {
  role: Role;
  /** For each role. */
  chances: number[];
}

const MIN_SPAN = 0.003;
/** Less likely spans are not counted as part of the layout. */
export const LIKELY = 0.4;

const best = (scores: number[]) => scores.indexOf(Math.max(...scores));

/** Whoever asks to schedule a text mostly has an event in it. */
const PRIORS = KINDS.map((kind) => (kind === "none" ? -0.7 : 0));

function rolesBy(times: Time[]) {
  const roles = new Map(times.map(({ when, role }) => [when, role]));
  return ({ when }: Mention) => roles.get(when) ?? "aside";
}

/** A header's date beside the sender or its own age is a stamp, even if the sender's clock is ahead. */
const isStamp = ({ section, text }: Line) => section === "header" && /@\S+>|\bago\)/.test(text);

const SURE = 0.9;

/** The kind, where the times leave no doubt of another. */
function revised(kind: Kind, times: Time[]): Kind {
  const dated = (wanted: Role) => times.filter(({ role, when }) => role === wanted && when.hasDay);
  // What is called off and given a new day has only moved.
  if (kind === "cancel" && dated("old").length && dated("when").length) return "change";
  const days = dated("when")
    .filter(
      ({ chances, line, when }) =>
        Math.max(...chances) > SURE && line.section === "body" && when.hasTime && !when.anyWeek,
    )
    .map(({ when }) => when.start.dayOfYear);
  const replaces = times.some(({ role }) => /old|moved|dropped/.test(role));
  const isOne = kind === "event" || (kind === "change" && !replaces);
  return isOne && new Set(days).size > 1 ? "list" : kind;
}

export function createMessageReader({
  sections,
  roles,
  spans,
  guesses,
  kinds,
  links,
}: MessageWeights) {
  const odds = transitionsOf(spans).map((row) => row.map(Math.exp));

  function timesIn(lines: Line[], overview: Overview, kind: Kind, here: TimeContext): Time[] {
    let previous: Previous | undefined;
    return lines.flatMap((line, at) =>
      line.mentions.map((mention) => {
        const features = roleFeatures(lines, at, mention, previous, overview, kind, here);
        const chances = softmax(roles.scores(whole(features)));
        const role = isStamp(line) ? "sent" : (ROLES[best(chances)] ?? "aside");
        previous = { role, mention, line };
        return { ...mention, line, at: line.offset + mention.from, role, chances };
      }),
    );
  }

  function spansIn(lines: Line[], overview: Overview, kind: Kind, times: Time[]): Span[] {
    const roleOf = rolesBy(times);
    return lines.flatMap((line, at) => {
      const { shared, each } = spanFeatures(lines, at, overview, kind, roleOf);
      const start = spans.scores(whole(shared));
      const scores = each.map((features) => spans.scores(whole(features), start));
      const chances = tagChances(scores, odds);
      return LABELS.flatMap((label, index) =>
        likelySpans(chances, index, MIN_SPAN).map(({ first, last, chance }): Span => {
          const [from = 0, to] = [line.tokens[first]?.from, line.tokens[last]?.to];
          return { line, at: line.offset + from, label, words: line.text.slice(from, to), chance };
        }),
      ).sort((a, b) => a.at - b.at);
    });
  }

  function read(text: string, here: TimeContext) {
    const lines = linesOf(text, here);
    let earlier = 0;
    lines.forEach((line, at) => {
      const section = best(sections.scores(sectionFeatures(lines, at, earlier)));
      line.section = SECTIONS[section] ?? "body";
      earlier |= 1 << section;
    });
    const overview = overviewOf(lines);
    const kindOf = (weights: Weights, roleOf?: (mention: Mention) => Role) =>
      KINDS[best(weights.scores(kindFeatures(lines, here, roleOf), PRIORS))] ?? "none";
    const guess = kindOf(guesses);
    const first = timesIn(lines, overview, guess, here);
    const kind = kindOf(kinds, rolesBy(first));
    const times = kind === guess ? first : timesIn(lines, overview, kind, here);
    const settled = revised(kind, times);
    return { lines, times, spans: spansIn(lines, overview, settled, times), kind: settled };
  }

  /** For each of the spots near a time, the chance that it is about the same event. */
  const linked = <Each extends Spot>(
    anchor: Spot,
    spots: Each[],
    label: string,
    anchors: Spot[],
    peers: Spot[] = spots,
  ) =>
    nearTo(anchor, spots).map((spot) => ({
      spot,
      link: softmax(links.scores(linkFeatures(anchor, spot, label, anchors, peers)))[1] ?? 0,
    }));

  return { read, linked };
}

export type MessageReader = ReturnType<typeof createMessageReader>;
export type Marked = ReturnType<MessageReader["read"]>;
