// Each pass sees each sentence changed a little, so that the reader learns its frame and not its names.
import { termsIn } from "../../../lib/calendar/vocabulary";
import type { Label } from "../../../lib/understand/requests/labels";
import type { Sentence, Stretch, Wish } from "./sentences";

export type Random = () => number;

const SWAPPED = 0.35;
/** These fit wherever another of their label stood. Others fit only after the same word. */
const FREE = new Set<Label>(["title", "name", "event", "who", "without", "place", "to", "note"]);
const JOINS = {
  english: [", and ", " and ", ". ", ". Also ", ", then ", " and then ", " and also ", "; ", ", "],
  chinese: ["，", "，再", "，然后", "，另外", "。", "，顺便", "；", "，还有"],
};

/** How often the calendar already has the words of a label. A new name is often an old one's words. */
const STORED: Partial<Record<Label, number>> = {
  event: 0.9,
  except: 0.9,
  unless: 0.8,
  name: 0.45,
  who: 0.35,
  title: 0.2,
};
const UNTIMED = 0.12;
const LENGTHENED = 0.25;
/** What a booking can have besides, with the words before and after it. */
const EXTRAS: Record<"english" | "chinese", [string, Label, string][]> = {
  english: [
    [" with ", "who", ""],
    [" for ", "length", ""],
    [" in ", "place", ""],
    [" called ", "name", ""],
    [" named ", "name", ""],
    [", remind me ", "remind", " before"],
  ],
  chinese: [
    ["，", "length", ""],
    ["，在", "place", ""],
    ["，叫上", "who", ""],
    ["，提前", "remind", "提醒我"],
  ],
};

export function createVariants(sentences: Sentence[], random: Random) {
  const pick = <Item>(items: Item[] = []) => items[Math.floor(random() * items.length)];
  const pools = new Map<string, string[]>();
  const keyOf = (chinese: boolean, { stretches }: Wish, at: number) => {
    const { label = "note" } = stretches[at] ?? {};
    const lead = /(?:[a-z]+ |.)$/i.exec(stretches[at - 1]?.text ?? "")?.[0].toLowerCase();
    return `${chinese} ${label} ${FREE.has(label) ? "" : lead}`;
  };
  for (const { chinese, wishes } of sentences)
    for (const wish of wishes)
      wish.stretches.forEach(({ text, label }, at) => {
        const key = keyOf(chinese, wish, at);
        if (label) pools.get(key)?.push(text) ?? pools.set(key, [text]);
      });

  function misspelt(text: string) {
    return text.replace(/[a-z]{4,}/g, (word) => {
      if (random() > 0.02) return word;
      const at = 1 + Math.floor(random() * (word.length - 2));
      const middle = random() < 0.5 ? `${word[at + 1]}${word[at]}` : word[at + 1];
      return word.slice(0, at) + middle + word.slice(at + 2);
    });
  }

  /** Written sentences are mostly short, and a time must be found at the end of a long one too. */
  function lengthened(wish: Wish, chinese: boolean): Wish {
    const [lead = "", label, tail = ""] = pick(EXTRAS[chinese ? "chinese" : "english"]) ?? [];
    const { stretches } = wish;
    if (
      wish.intent !== "book" ||
      random() > LENGTHENED ||
      stretches.some((each) => each.label === label)
    )
      return wish;
    const last = stretches.findLastIndex((each) => each.label);
    const afterTitle = !chinese && !tail && (label === "name" || random() < 0.5);
    const at = afterTitle ? stretches.findLastIndex((each) => each.label === "title") : last;
    const key = keyOf(chinese, { ...wish, stretches: [{ text: lead }, { text: "", label }] }, 1);
    const text = pick(pools.get(key));
    if (
      at < 0 ||
      !text ||
      !(afterTitle ? /^(?:$|[ ,.?])/ : /^\p{P}?$/u).test(stretches[at + 1]?.text ?? "")
    )
      return wish;
    return {
      ...wish,
      stretches: stretches.toSpliced(at + 1, 0, { text: lead }, { text, label }, { text: tail }),
    };
  }

  /** Few written bookings leave their time for later, so some lose it. */
  function untimed(wish: Wish): Wish {
    const { intent, stretches } = wish;
    const labels = stretches.flatMap(({ label }) => label ?? []);
    const at = stretches.findIndex(({ label }) => label === "when");
    const hasVerb = stretches[0]?.text && !stretches[0].label;
    if (
      intent !== "book" ||
      !hasVerb ||
      !/^title,(?:who,)?when$|^when,title$/.test(labels.join()) ||
      random() > UNTIMED
    )
      return wish;
    const lead = (stretches[at - 1]?.text ?? "").replace(/(?: (?:for|on|at))? $/, "");
    return { intent, stretches: stretches.toSpliced(at - 1, 2, { text: lead }) };
  }

  function varied(sentence: Sentence): Sentence {
    const casing = random();
    const wishes = sentence.wishes.map((written) => {
      const wish = lengthened(untimed(written), sentence.chinese);
      const stretches = wish.stretches.map(({ text, label }, at): Stretch => {
        const swaps = label && random() < SWAPPED;
        const words = misspelt(
          (swaps && pick(pools.get(keyOf(sentence.chinese, wish, at)))) || text,
        );
        return { label, text: casing < 0.15 ? words.toLowerCase() : words };
      });
      const [first, last] = [stretches.find(({ text }) => text), stretches.at(-1)];
      if (first && casing > 0.7)
        first.text = first.text.charAt(0).toUpperCase() + first.text.slice(1);
      if (last && sentence.wishes.length === 1 && random() < 0.2)
        last.text = /[.?!。？！]$/.test(last.text)
          ? last.text.slice(0, -1)
          : last.text + (sentence.chinese ? "。" : ".");
      return { ...wish, stretches };
    });
    return { ...sentence, wishes };
  }

  const plain = sentences.filter(
    ({ wishes: [wish, other] }) =>
      !other &&
      /^(?:book|change|cancel|free|agenda)$/.test(wish?.intent ?? "") &&
      wish?.stretches.some(({ label }) => label) &&
      wish.stretches.every(({ text }) => !/[,.;?!，。；？！]/.test(text)),
  );
  const byLanguage = [false, true].map((chinese) =>
    plain.filter((each) => each.chinese === chinese),
  );

  /** Two short sentences as one message. */
  function joined({ chinese, file }: Sentence): Sentence {
    const wishes = [0, 1].flatMap(() => pick(byLanguage[+chinese])?.wishes ?? []);
    const [, mark = "", word = ""] =
      /^(\p{P}?) ?(.*)$/u.exec(pick(JOINS[chinese ? "chinese" : "english"]) ?? "") ?? [];
    return {
      file,
      chinese,
      follows: false,
      wishes: wishes.map(({ intent, stretches }, at) => ({
        intent,
        stretches: at ? [{ text: word }, ...stretches] : [...stretches, { text: mark }],
      })),
    };
  }

  const names = [...pools].flatMap(([key, texts]) => (/ (?:title|who) /.test(key) ? texts : []));
  const calendars = Array.from(
    { length: 200 },
    () =>
      new Set(
        Array.from({ length: 5 + random() ** 3 * 300 }, () => termsIn(pick(names) ?? "")).flat(),
      ),
  );

  /** A calendar that the sentence might be said to: empty, or one that mostly has the events that it names. */
  function calendarFor({ wishes }: Sentence) {
    if (random() < 0.3) return { knows: () => false };
    const others = pick(calendars);
    const own = new Set(
      wishes
        .flatMap(({ stretches }) => stretches)
        .flatMap(({ text, label }) => {
          const stored = (label && STORED[label]) ?? 0;
          return random() < stored
            ? termsIn(text.replace(NOT_IN_TITLES, " ")).filter(() => random() < 0.85)
            : [];
        }),
    );
    return { knows: (term: string) => own.has(term) || Boolean(others?.has(term)) };
  }

  return { varied, joined, calendarFor };
}

const NOT_IN_TITLES =
  /\b(?:it|that|this|them|those|one|all|every\w*|next|first|last|our|things?|events?)\b|[那这下][个场次些]|所有|全部|[我的它]/gi;
