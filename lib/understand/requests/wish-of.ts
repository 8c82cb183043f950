import { isChinese } from "../../base/chinese";
import type { Label } from "./labels";
import type { Reading, Span } from "./reader";
import { isPronoun, type Wish, wordsFor } from "./wish";

// From a reading's spans, and the words between them, to a wish.

const SEVERAL =
  /^(?:(?:both|all)(?: of)?(?: |$))?(?:them|those|these)?(?: ?(?:two|three|four|both|all))?$|^[这那]?[两三几][个场件]$|^[它他]们$|^[这那]些$|^th(?:at|e) lot$/i;
const LISTS = /^[\s,，]*(?:(?:and|plus|&|\+|[,，、和跟与及]|还有|以及)(?: the| my| also)?)\s*$/i;
const SWAPS = /\b(?:with|for|and)\b|[和跟与同、]/i;
const OR = /^[\s,，]*(?:or|或者?|还是)\s*$/i;
const RANGE = /^\s*(?:to|till?|until|through|[-–到至])\s*$/i;
const EDGES = /^[\s"'“‘「,，·–—|:：-]+|[\s"'”’」,，·–—|:：。!?！？-]+$/g;
const DANGLING = /(?<=\S \S+) (?:on|at|for|from)$|^(?:an?|the) (?=['"‘“])/i;
const THAT_DAY =
  /\b(?:on )?(?:that|(?:the |that )?same) (?:day\b(?! as)|(?=morning|afternoon|evening|night))|[那当这]天|[那当](?=晚)|同一天/i;
/** Each span of these is a value of its own. */
const SEPARATE = new Set<Label>(["who", "without", "zone", "to", "clear", "except"]);
const UNTIL = /(?:^(?:and )?(?:un)?till? |\b(?:through|thru) |^一?直?到)[^,，]*$/i;
const THEIR_SIDE = /(?:[他她]们?|对方)那边的?(?:时间)?$/;
const REMINDS =
  /\bremind|\bforget\b(?! (?:that|it|the|about)\b)|\b(?:nudge|ping|notify|alert) me\b|提醒|别忘|通知我/i;
const EXCEPTING = /\b(?:(?<=(?:all|everything) )but|except(?: for)?|apart from) $|除了$/i;
const ORDINAL_WORD = /^,? (?:and )?(?:the )?(?:second|third|fourth|fifth|last)$/i;
/** An amount that says its own direction. */
const WAY = /^(?:[\w.]+ ){0,4}?(?:min\w*|h(?:ou)?rs?|days?|weeks?|half) (later|earlier)\b/i;
const BOUNDS = /^ (?:before|after|during) $/i;
const SKIPPING = /\b(?:skipping|(?:but|and) not(?: on)?) $/i;
const ADDS = /\b(?:add|also|plus)\b|^and\b|加/i;
const ONWARD = /^(?:and|then|after(?:wards| that))\b|^(?:然后|接着|之后|完了|再)/i;
const PREFACE = /(?:\w \w+|\p{Script=Han}{3})[,.!，。！]/u;
/** As in "ok then" and "hi there". */
const OPENER = /^(?:\w+,? )?(?:then|there)$/i;
const MISTAKEN = /\b(?:meant|wrong|oops)\b|[说搞记打弄]错|我[说指]的是|不是/i;
const INSTEAD =
  /\b(?:instead|not|rather|actually|meant|sorry|make that)\b|好了$|还是|不是|换成|改成|改[和跟]/i;

/** The span's label, unless its marks or digits leave no doubt of another. */
function labelOf(
  { label, from, to }: Span,
  before: Span | undefined,
  wish: Wish,
  text: string,
): Label {
  const quoted = /(?:^|\s)['"“‘「]|[“「]/.test(text.slice(Math.max(0, from - 2), to));
  const renames = label === "place" && before?.label === "event" && from - before.to <= 2;
  if (quoted && (renames || (label === "title" && !wish.words.title))) return "name";
  const listed =
    before?.label === "except" && /^(?: and |[和、])$/.test(text.slice(before.to, from));
  const lead = text.slice(0, from);
  const skips = SKIPPING.test(lead) && (wish.words.repeat ?? (wish.intent === "more" && !before));
  if (/choice|old|when/.test(label) && (skips || EXCEPTING.test(lead))) return "except";
  if (listed && /event|old/.test(label)) return "except";
  // As in "except [the one] [on Friday]".
  if (label === "old" && before?.label === "except" && text.slice(before.to, from) === " ")
    return "except";
  if (
    label === "event" &&
    before?.label === "choice" &&
    ORDINAL_WORD.test(text.slice(before.to, to))
  )
    return "choice";
  const moves =
    /later|earlier/.test(label) || (label === "length" && /more|change/.test(wish.intent));
  const [, way] = (moves && WAY.exec(text.slice(from))) || [];
  if (way && text.indexOf(way, from) <= to + 1) return way.toLowerCase() as Label;
  // The reader sees no digits, so "make it 11" and "make it 45" are alike to it.
  const hour = /^(?:\d|1[0-2])$/.test(text.slice(from, to));
  if (label === "length" && hour && !/long|hour|hr|min|[长时分]/i.test(text)) return "when";
  const ends = /more|change/.test(wish.intent) && !wish.words.when && UNTIL.test(text.slice(0, to));
  return label === "when" && ends ? "end" : label;
}

export function wishOf(
  { intent, spans }: Reading,
  text: string,
  clause: { from: number; to: number },
): Wish {
  const wish: Wish = { intent, words: {}, targets: [], chinese: isChinese(text) };
  let [outside, reached] = ["", clause.from];
  let before: Span | undefined;
  for (const span of spans) {
    const label = labelOf(span, before, wish, text);
    const gap = text.slice(reached, span.from);
    const written = text.slice(span.from, span.to);
    const words = (/title|name/.test(label) ? written.replace(DANGLING, "") : written).replace(
      EDGES,
      "",
    );
    if (
      !words ||
      (OPENER.test(text.slice(0, span.to)) && spans.length > 1 && !/^(?:book|for)/i.test(text))
    )
      continue;
    const list = wish.words[label] ?? [];
    const between = gap === " and " && /\bbetween (?!.* and )/i.test(list.at(-1) ?? "");
    if (label === "event" || label === "old") {
      // A comma alone does not part "on Friday, yoga".
      const continues = /^[,，] ?$/.test(gap) && !wish.targets.at(-1)?.[label];
      const sharesMonth = before?.label === "old" && /^\d\d?$/.test(words) && LISTS.test(gap);
      const parts =
        before &&
        /event|old/.test(before.label) &&
        !continues &&
        !sharesMonth &&
        (intent === "swap" ? SWAPS : LISTS).test(gap);
      const target = (!parts && wish.targets.pop()) || {};
      // In "not the dentist, I meant the vet", the later one takes its place.
      if (MISTAKEN.test(gap)) target[label] = undefined;
      if (SEVERAL.test(words)) {
        wish.all = true;
        const [count] = /both|two|three|four|[两三]/i.exec(words) ?? [];
        if (count) wish.words.count = [count];
      } else if (!isPronoun(target[label] ? words.replace(THAT_DAY, "it") : words))
        target[label] = [target[label], words]
          .filter(Boolean)
          .join(sharesMonth || BOUNDS.test(gap) ? gap : " ");
      else if (/^the one$/i.test(words) && spans.some((each) => each.label === "old"))
        wish.words.once ??= [""];
      wish.targets.push(target);
    } else if (
      before?.label === label &&
      gap === (label === "except" ? " " : ", ") &&
      /^(?:zone|to|except)$/.test(label)
    )
      list.push(list.pop() + gap + words);
    else if (label === "remind")
      wish.words.remind = [...list, ...words.split(/,? and (?!a half)|, |[和、]/)];
    else if (
      SEPARATE.has(label) ||
      // Only lengths that stand together add up.
      (label === "length" &&
        (intent === "plan" || before?.label !== label || gap.length > " and ".length)) ||
      !list.length ||
      (before?.label === label && LISTS.test(gap) && !between)
    )
      wish.words[label] = [...list, words];
    else {
      const joint =
        before?.label === label && (between || OR.test(gap) || RANGE.test(gap)) ? gap : " ";
      list.push(list.pop() + joint + words);
    }
    if (label === "when" && THEIR_SIDE.test(gap)) wish.words.zone ??= ["对方时间"];
    // The name belongs in a title such as "Call Jo".
    if (label === "who" && before?.label === "title" && /^ ?$/.test(gap))
      wish.words.title?.push(wish.words.title.pop() + gap + words);
    outside += `${gap} `;
    [before, reached] = [span, span.to];
  }
  outside += text.slice(reached, clause.to);
  const [day] = THAT_DAY.exec(outside) ?? /(?<=free |busy )then\b|那时/i.exec(outside) ?? [];
  if (day && !wish.words.when && /agenda|free/.test(intent)) wish.words.when = [day];
  if (REMINDS.test(outside) && !wish.words.remind) wish.reminder = true;
  if (MISTAKEN.test(outside)) wish.mistaken = true;
  if (PREFACE.test(text.slice(0, spans[0]?.from))) wish.prefaced = true;
  if (INSTEAD.test(outside)) wish.instead = true;
  if (/[?？呢吗]\s*$|^(?:and|what about|how about)\b/i.test(text.slice(clause.from, clause.to)))
    wish.question = true;
  if (
    /\b(?:again|another|same|more|further|too(?= *(?:$|[,.!]))|as well)\b|再|也|[同照一]样/i.test(
      `${outside}${/^(?:another|(?:the )?same)/i.exec(wordsFor(wish, "title") ?? "") ?? ""}`,
    )
  )
    wish.again = true;
  if (wish.words.remind ?? wish.words.repeat) wish.again ??= ADDS.test(outside) || undefined;
  if (ONWARD.test(text.slice(clause.from)) || THAT_DAY.test(outside)) wish.onward = true;
  if (/\bnext\b|接下来|下一/i.test(outside)) wish.next = true;
  if (/\b(?:clear|wipe|(?<!after |at )all|block|series)\b|都|全|[留空]出|清[空除掉]/i.test(outside))
    wish.all = true;
  return wish;
}
