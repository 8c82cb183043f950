import { both, hash } from "../learning/features";
import type { Kind } from "./labels";
import { namesHours, type Token } from "./tokens";

// Each feature starts with the number of its template. After any change here, run `npm run train`.

export const EDGE: Token = {
  from: 0,
  to: 0,
  word: 0,
  stem: 0,
  head: 0,
  tail: 0,
  shape: 0,
  han: false,
  stop: true,
  quoted: false,
  time: 0,
  opens: false,
  known: false,
};
const [TIME, KNOWN] = [hash("<time>"), hash("<known>")];
const NEARBY = 5;

export const three = (template: number, a: number, b: number, c: number) =>
  both(both(both(template, a), b), c);
export const two = (template: number, a: number, b: number) => both(both(template, a), b);
export const general = ({ time, stem }: Token) => time || stem;

export const at = (tokens: Token[], index: number) => (index < 0 ? EDGE : (tokens[index] ?? EDGE));

const NEGATORS = new Set(["don't", "dont", "not", "never", "别", "甭", "不"].map(hash));

/** With the two words after a negation as other words, so that "don't cancel" has none of the weight of "cancel". */
const withNegations = (tokens: Token[]) =>
  tokens.map((token, index) => {
    const [before, earlier] = [at(tokens, index - 1), at(tokens, index - 2)];
    const negated =
      NEGATORS.has(before.word) || (!before.stop && before.han && NEGATORS.has(earlier.word));
    if (!negated || token.time || token.stop) return token;
    const word = both(1, token.stem);
    return { ...token, word, stem: word, head: word, tail: word };
  });

export function intentFeatures(written: Token[], follows: boolean): number[] {
  const tokens = withNegations(written);
  // The sentence with each run of time words, and of the calendar's words, as one.
  const outline = [0, 0];
  let [times, known, lastClause] = [0, 0, -1];
  tokens.forEach((token, index) => {
    const word = token.time ? TIME : token.known ? KNOWN : token.stem;
    if (word !== outline.at(-1)) outline.push(word);
    if (token.opens) times = both(times, token.time);
    if (word === KNOWN) known = 1;
    if (token.stop && index < tokens.length - 1) lastClause = index;
  });
  const [first, size] = [at(tokens, 0).word, Math.min(outline.length - 2, 8)];
  const hours = +tokens.some(namesHours);
  const features = [
    1,
    two(2, size, known),
    two(3, times, known),
    two(4, first, known),
    two(5, size, times),
  ];
  if (follows) features.push(6, two(7, size, times), both(8, first));
  for (let index = 0; index < tokens.length; index++) {
    const { word, stem, head, tail, han, time } = at(tokens, index);
    const before = at(tokens, index - 1);
    const earlier = at(tokens, index - 2);
    features.push(both(10, word), two(11, before.stem, stem));
    if (time) {
      features.push(two(12, general(before), time));
      continue;
    }
    if (!han) features.push(both(9, stem), both(13, head), both(14, tail));
    features.push(three(15, earlier.stem, before.stem, stem), two(16, earlier.stem, stem));
    features.push(two(17, first, stem), two(18, stem, times ? 1 : 0));
    // "Clear Friday" is not "clear Friday afternoon".
    if (times) features.push(two(24, stem, hours));
    if (before.stop) features.push(both(19, word), two(20, word, at(tokens, index + 1).word));
    if (lastClause > 0 && index > lastClause)
      features.push(both(21, stem), two(22, before.stem, stem));
    if (follows) features.push(both(25, han ? both(before.stem, stem) : stem));
    if (size < 4) features.push(both(23, word));
  }
  for (let index = 2; index <= outline.length; index++) {
    const pair = two(30, outline[index - 1] ?? 0, outline[index] ?? 0);
    features.push(pair, both(pair, outline[index - 2] ?? 0));
  }
  return features;
}

/** These count for every token: "rename", wherever it stands, makes a name likelier. */
export function sentenceFeatures(tokens: Token[], follows: boolean): number[] {
  const features = follows ? [51] : [];
  tokens.forEach(({ time, stem, han }, index) => {
    if (!time) features.push(both(50, han ? both(at(tokens, index - 1).stem, stem) : stem));
  });
  return features;
}

/** The same features as they count for one kind of request, after any that count for all. */
export function forKind(features: number[], kind: Kind, shared: number[] = []): number[] {
  const [intent, all] = [hash(kind), shared.slice()];
  for (const feature of features) all.push(both(intent, feature));
  return all;
}

const LEADS = new Set(
  [
    ..."to at in on with for by from about as called into and 到 成 为 在 和 跟 把 叫 的 , ，".split(
      " ",
    ),
  ].map(hash),
);

interface Clause {
  /** Features of its words, which tell a remark from a wish. */
  words: number[];
  /** Whether others come before it, and after it. */
  place: number;
  timed: number;
}

function clausesOf(tokens: Token[]): Clause[] {
  const clauses: Clause[] = [];
  tokens.forEach(({ time, stem }, index) => {
    if (at(tokens, index - 1).stop) clauses.push({ words: [], place: index ? 3 : 2, timed: 0 });
    const clause = clauses.at(-1) as Clause;
    if (time) clause.timed = 1;
    else clause.words.push(both(45, stem));
    if (index === tokens.length - 1) clause.place -= 2;
  });
  return clauses;
}

/** For each token, the features that hold for any kind of request, those that go through `forKind`, and those that its clause shares. */
export function spanFeatures(tokens: Token[]) {
  const firstKnown = tokens.findIndex(({ known, time }) => known && !time);
  const total = tokens.filter(({ time }, index) => time && !at(tokens, index - 1).time).length;
  const all: { features: number[]; telling: number[]; clause?: number[] }[] = [];
  const clauses = clausesOf(tokens);
  let clauseAt = -1;
  // Where the clause starts, and the run of time words if this is in one.
  let [clause, first, last, count, lead] = [0, 0, 0, 0, 0];
  for (let index = 0; index < tokens.length; index++) {
    const token = at(tokens, index);
    const { word, stem, time, shape, han } = token;
    const earlier = at(tokens, index - 2);
    const before = at(tokens, index - 1);
    const after = at(tokens, index + 1);
    const later = at(tokens, index + 2);
    if (!time || !before.time) {
      first = last = index;
      while (time && at(tokens, last + 1).time) last++;
      if (time) count++;
    }
    const left = at(tokens, first - 1);
    const right = at(tokens, last + 1);
    if (before.stop) [clause, clauseAt] = [index, clauseAt + 1];
    if (LEADS.has(before.word)) lead = before.word;
    const known = +before.known + 2 * +token.known + 4 * +after.known;
    const side = firstKnown < 0 ? 0 : firstKnown < index ? 1 : 2;
    const features = [
      both(2, stem),
      both(3, general(before)),
      both(4, general(after)),
      three(5, before.time, time ? both(time, +token.opens) : 0, after.time),
      two(6, known, +han),
    ];
    const telling = features.slice();
    telling.push(
      three(7, before.shape, shape, after.shape),
      three(8, time, count, total),
      three(11, time, side, +han),
      two(12, Math.min(index - clause, 3), clause ? 1 : 0),
      two(13, lead, time),
    );
    features.push(
      three(14, lead, at(tokens, clause).stem, time ? 1 : 0),
      both(20, earlier.word),
      both(21, later.word),
      two(22, before.word, word),
      two(23, word, after.word),
      two(24, general(earlier), general(before)),
      two(25, general(after), general(later)),
      three(26, general(before), word, general(after)),
      two(27, before.word, shape),
      two(28, word, after.time),
      two(29, before.time, word),
      two(30, +token.quoted, +before.quoted),
      two(32, word, after.shape),
    );
    if (han)
      features.push(
        three(33, earlier.word, before.word, word),
        three(34, word, after.word, later.word),
      );
    else features.push(both(35, token.head), both(36, token.tail));
    if (time) {
      telling.push(two(9, time, left.word), two(10, time, right.word));
      features.push(
        two(37, at(tokens, first - 2).stem, left.stem),
        two(38, right.stem, at(tokens, last + 2).stem),
      );
    }
    const own = clauses.length > 1 ? clauses[clauseAt] : undefined;
    if (own) telling.push(three(44, own.place, own.timed, Math.min(total, 3)));
    for (let step = 2; step <= NEARBY; step++) {
      if (first - step >= 0) telling.push(both(time ? 40 : 41, general(at(tokens, first - step))));
      if (last + step < tokens.length && (time || step < 4))
        telling.push(both(time ? 42 : 43, general(at(tokens, last + step))));
    }
    all.push({ features, telling, clause: own?.words });
  }
  return all;
}
