import type { TimeContext } from "../../../lib/time/here";
import { tagCount, transitionsOf } from "../../../lib/understand/learning/tagger";
import { overviewOf, type Views } from "../../../lib/understand/messages/features/common";
import { kindFeatures } from "../../../lib/understand/messages/features/kinds";
import { type Previous, roleFeatures } from "../../../lib/understand/messages/features/roles";
import { sectionFeatures } from "../../../lib/understand/messages/features/sections";
import { spanFeatures } from "../../../lib/understand/messages/features/spans";
import {
  KINDS,
  type Kind,
  LABELS,
  ROLES,
  type Role,
  SECTIONS,
} from "../../../lib/understand/messages/labels";
import {
  asWritten,
  type Line,
  linesOf,
  type Mention,
} from "../../../lib/understand/messages/lines";
import { linkFeatures, nearTo } from "../../../lib/understand/messages/links";
import { Learner } from "../learner";
import { HERE, learnClass, learnTags, tagsOf } from "../lessons";
import { noise } from "../noise";
import type { Example, Mark } from "./examples";
import { createVariants } from "./variants";

const SEED = 1;
const PASSES = 8;
const PRUNED_AFTER = 4;
const DROPOUT = 0.15;
const STRANGE = 0.08;
/** Typed bookings for each message, in each pass. */
const BOOKINGS = 0.7;
/** The share of those that also teach what a message is. */
const AS_MESSAGES = 0.1;
const HIDDEN = 0.2;
const SPOILT = 0.12;
/** How often a step follows from its own last answer and not the true one, as it must when it reads. */
const OWN_ANSWERS = 0.5;
const KEPT = {
  sections: 10_000,
  guesses: 14_000,
  roles: 60_000,
  spans: 100_000,
  kinds: 14_000,
  links: 6000,
};

const marksOn = ({ offset }: Line, { from, to }: { from: number; to: number }, marks: Mark[]) =>
  marks.filter((mark) => mark.from < offset + to && offset + from < mark.to);

export function roleOf(line: Line, mention: Mention, marks: Mark[]): Role {
  const labels = marksOn(line, mention, marks).map(({ label }) => label);
  if (labels.includes("old") && labels.includes("when")) return "moved";
  return ROLES.find((role) => labels.includes(role)) ?? "word";
}

export function fit(examples: Example[], bookings: Example[]) {
  const { random, thinned, estranged, shuffled } = noise(SEED, DROPOUT);
  const varied = createVariants([...examples, ...bookings], random);
  const learners = {
    sections: new Learner(SECTIONS.length, 0.15, 1),
    roles: new Learner(ROLES.length, 0.1, 1),
    spans: new Learner(tagCount(LABELS), 0.12, 0.25),
    guesses: new Learner(KINDS.length, 0.06, 1),
    kinds: new Learner(KINDS.length, 0.06, 1),
    links: new Learner(2, 0.1, 1),
  };
  const { sections, roles, spans, guesses, kinds, links } = learners;

  function learnSections(lines: Line[], example: Example) {
    let earlier = 0;
    lines.forEach((line, at) => {
      const marked = example.sections.findLast(({ from }) => from <= line.offset);
      const truth = SECTIONS.indexOf(marked?.section ?? "body");
      const guess = learnClass(sections, thinned(sectionFeatures(lines, at, earlier)), truth);
      const section = random() < OWN_ANSWERS ? guess : truth;
      line.section = SECTIONS[section] ?? "body";
      earlier |= 1 << section;
    });
  }

  function learnLinks(lines: Line[], { marks }: Example) {
    const spots = lines.flatMap((line) => [
      ...line.mentions.map((mention) => {
        const role = roleOf(line, mention, marks);
        const own = marksOn(line, mention, marks).find(({ label }) => label === role);
        const label = role === "when" ? (mention.when.hasTime ? "clock" : "day") : `${role} time`;
        return { line, at: line.offset + mention.from, label, events: own?.events };
      }),
      ...marks
        .filter(({ from }) => line.offset <= from && from < line.offset + line.text.length)
        .map(({ from, label, events }) => ({ line, at: from, label, events })),
    ]);
    const all = (label: string) => spots.filter((spot) => spot.label === label);
    const [clocks, days] = [all("clock"), all("day")];
    const share = (a?: number[], b?: number[]) => !a || !b || a.some((each) => b.includes(each));
    const alone = days.filter((day) => !clocks.some(({ events }) => share(events, day.events)));
    const anchors = [...clocks, ...alone].sort((a, b) => a.at - b.at);
    if (!marks.some(({ events }) => events)) return;
    for (const label of ["day", "end time", "term time", "skip time", ...LABELS]) {
      const [peers, from] = [all(label), label === "day" ? clocks : anchors];
      for (const anchor of from)
        for (const spot of nearTo(anchor, peers))
          learnClass(
            links,
            thinned(linkFeatures(anchor, spot, label, from, peers)),
            +share(anchor.events, spot.events),
          );
    }
  }

  /** Picks what one step may see: mostly all, but at times no layout or no words. */
  function viewer() {
    const draw = random();
    return ({ own, layout, words }: Views) =>
      thinned(own.concat(draw < HIDDEN ? [] : layout, draw > 1 - HIDDEN ? [] : words));
  }

  function learnRoles(lines: Line[], { marks }: Example, kind: Kind, here: TimeContext) {
    const [overview, answers] = [overviewOf(lines), new Map<Mention, Role>()];
    let previous: Previous | undefined;
    lines.forEach((line, at) => {
      for (const mention of line.mentions) {
        const truth = ROLES.indexOf(roleOf(line, mention, marks));
        const features = viewer()(roleFeatures(lines, at, mention, previous, overview, kind, here));
        const role = ROLES[learnClass(roles, features, truth)] ?? "aside";
        answers.set(mention, role);
        previous = { role, mention, line };
      }
    });
    return (mention: Mention) => answers.get(mention) ?? "aside";
  }

  function learnSpans(
    lines: Line[],
    example: Example,
    kind: Kind,
    roleOf: (mention: Mention) => Role,
  ) {
    const overview = overviewOf(lines);
    const odds = transitionsOf(spans).map((row) => Float64Array.from(row, Math.exp));
    lines.forEach(({ offset, tokens }, at) => {
      const marks = example.marks
        .filter(({ label }) => LABELS.some((each) => each === label))
        .map(({ label, from, to }) => ({ label, from: from - offset, to: to - offset }));
      const [{ shared, each }, seen] = [spanFeatures(lines, at, overview, kind, roleOf), viewer()];
      learnTags(spans, each.map(seen), seen(shared), tagsOf(tokens, marks, LABELS), odds);
    });
  }

  function learn(example: Example, isMessage: boolean) {
    const here = asWritten(example.text, HERE);
    const lines = linesOf(example.text, here);
    for (const line of lines) line.tokens = estranged(line.tokens, STRANGE);
    if (!isMessage && random() > AS_MESSAGES)
      return learnSpans(lines, example, "event", () => "when");
    learnSections(lines, example);
    const truth = KINDS.indexOf(example.kind);
    const guess = learnClass(guesses, thinned(kindFeatures(lines, here)), truth);
    // It has seen these messages before, so its guess is spoilt now and then, as it would be on new ones.
    const kind =
      KINDS[random() < SPOILT ? Math.floor(random() ** 2 * KINDS.length) : guess] ?? "event";
    const answers = learnRoles(lines, example, kind, here);
    learnClass(kinds, thinned(kindFeatures(lines, here, answers)), truth);
    learnSpans(lines, example, kind, answers);
    learnLinks(lines, example);
  }

  const names = Object.keys(KEPT) as (keyof typeof KEPT)[];
  for (let pass = 0; pass < PASSES; pass++) {
    if (pass === PRUNED_AFTER) for (const name of names) learners[name].prune(KEPT[name]);
    shuffled(examples).forEach((example, at) => {
      for (const name of names)
        learners[name].pace = Math.min(1, 2 * (1 - (pass + at / examples.length) / PASSES));
      learn(varied(example), true);
      const booking = random() < BOOKINGS && bookings[Math.floor(random() * bookings.length)];
      if (booking) learn(booking, false);
    });
  }
  const packed = (learner: Learner) => learner.packed(1 - DROPOUT);
  return {
    sections: packed(sections),
    roles: packed(roles),
    spans: packed(spans),
    guesses: packed(guesses),
    kinds: packed(kinds),
    links: packed(links),
  };
}
