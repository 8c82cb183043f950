import { isChinese } from "../base/chinese";
import { t } from "../base/translate";
import type { Scope } from "../calendar/change";
import type { CalendarContext } from "../calendar/context";
import { among, findEvents } from "../scheduling/finding/find-event";
import { rowsNamed } from "../scheduling/finding/rows";
import { looseWhen } from "../time/arguments";
import { placeInList } from "../time/phrases/numbers";
import { kindOf, type Label } from "../understand/requests/labels";
import type { Reading } from "../understand/requests/reader";
import { reader } from "../understand/requests/trained";
import { isPronoun } from "../understand/requests/wish";
import { adjust, keepOnly } from "./card/adjustments";
import { confirm, decline, type ThreadUpdate, undo } from "./card/approval";
import { appended, type Card, findCard, nextStep, type Thread, waitingCard } from "./thread";

/** A closed list, because no guess may confirm a card. */
const YES =
  /^(?:(?:yes|y|yep|yup|yeah|ok|okay|sure|fine|confirm(?:ed| it)?|(?:book|do|save) (?:it|that)|go (?:ahead|for it)|(?:sounds|looks) (?:good|right)|that['’]?s (?:right|fine|good|correct)|that works|correct|perfect|please do|确认|确定|是的?|好的?|好[啊呀吧]|行|可以|对的?|没问题|就这样吧?|嗯)[\s,.!，。！]*){1,3}(?:please|thanks|thank you|谢谢|多谢)?[.!。！]*$/i;
/** What may follow a plain yes at a card that cancels. Alone or after "OK", "cancel" drops the card. */
const CANCEL_IT =
  /(?<=(?:\by(?:e[sap]|up)|go ahead|confirm|确[认定]|是|对).*?)(?:(?:and )?(?:cancel|delete|remove)(?: (?:it|that|them))?\b|(?:取消|删[除掉了]?)吧?)/i;
/** Declining loses nothing, but Undo writes to the calendar. */
const SURE = { no: 0.6, undo: 0.75 };
/** A reading is not made sure by leaving out more than this of its rivals. */
const LEAST_WEIGHED = 0.65;
const SCOPES: Partial<Record<Label, Scope>> = {
  once: "this",
  following: "following",
  series: "all",
};

const WHOLE =
  /^(?:all|所有|全部)(?: of (?:it|them))?[.!。]?$|^(?:every|each) (?:week|time)$|^每[周次]$/i;

/** "Not all of them" asks for less. */
const DENIED = /\bnot (?:all|every|the (?:whole|entire))|(?:不是|别|不要|不用)[全每所]/i;

/** How much of a series some spans ask for, if that is all they say. "All of them from now on" is the narrower. */
function scopeIn(spans: { label: Label; words: string }[]): Scope | undefined {
  const scopes = spans.map(
    ({ label, words }) => SCOPES[label] ?? (WHOLE.test(words) ? "all" : undefined),
  );
  return scopes.includes(undefined)
    ? undefined
    : (scopes.find((each) => each !== "all") ?? scopes[0]);
}

/** A typed "yes", "no", "undo" or "the second one", as a press on the card. Code decides this, never the model. */
export function answered(
  thread: Thread,
  text: string,
  context: CalendarContext,
): ThreadUpdate | undefined {
  if (nextStep(thread).kind !== "idle") return undefined;
  const told = appended(thread, { role: "user", text, answersCard: true });
  const waiting = waitingCard(thread);
  const cancels = waiting?.card.items.every(({ change }) => change.op === "delete");
  if (waiting && YES.test(cancels ? text.replace(CANCEL_IT, "") : text))
    return confirm(told, waiting, context);
  const [clause, another] = reader().read(text, { ...context, follows: thread.entries.length > 0 });
  // A fragment that holds nothing is no reading.
  const readings =
    clause?.readings.filter(
      ({ intent, spans }, at) =>
        spans.length || !(intent === "more" || (at && intent === "change")),
    ) ?? [];
  const [reading] = readings;
  if (!reading || another) return undefined;
  const { intent } = reading;
  const spans = reading.spans
    .map(({ label, from, to }) => ({ label, words: text.slice(from, to) }))
    .filter(({ words }) => !isPronoun(words));
  const sum = (some: Reading[]) => some.reduce((total, each) => total + each.chance, 0);
  const chance = (...intents: string[]) =>
    spans.length
      ? 0
      : sum(readings.filter((each) => intents.includes(kindOf(each.intent)))) /
        Math.max(sum(readings), LEAST_WEIGHED);

  if (!waiting) {
    // With no card to drop, the "never mind" of "never mind, undo" does not count against it.
    if (chance("undo") <= SURE.undo * (1 - Math.min(chance("no"), 0.4))) return undefined;
    const receipt = findCard(thread, ({ state }) => state === "confirmed");
    if (receipt) return undo(told, receipt, context);
    return {
      thread: appended(told, {
        role: "assistant",
        text: isChinese(text)
          ? "这个对话里没有可撤销的更改。"
          : t`There is nothing to undo in this chat.`,
        calls: [],
      }),
    };
  }
  const { pick, items } = waiting.card;
  // Going back on a correction makes a new card, which is the model's work.
  const revised = findCard(thread, ({ state }) => state === "superseded");
  const uids = (card?: Card) => card?.items.map(({ review }) => review.after?.uid).join();
  const adds = items.some(({ change }) => change.op === "create");
  if (intent === "undo.correction" && (adds || uids(revised?.card) === uids(waiting.card)))
    return undefined;
  // "Cancel it" drops a new event, and "keep it" may accept one. Of a move, each means the event itself.
  const refusals = [
    "no",
    "undo",
    adds && intent !== "no" ? "" : "keep",
    adds || !reading.spans.length ? "cancel" : "",
  ];
  if (chance(...refusals) >= SURE.no) return decline(told, waiting, context);

  const events = items.flatMap(({ review }) => review.before ?? review.after ?? []);
  // To keep an event is to take it off a card that cancels.
  const keeps = intent === "keep" || (cancels && /\bkeep\b|留/i.test(text));
  const naming = spans.filter(({ label }) => label !== "only");
  // "Just the morning" needs no word for "only".
  const [part] = naming.filter(
    ({ label, words }) => label !== "except" && looseWhen(words, context)?.part,
  );
  const narrows = cancels && intent === "more" && part && naming.length === 1;
  if (items.length > 1 && (narrows || naming.length < spans.length) && !(keeps && cancels)) {
    const rows = rowsNamed(events, narrows ? [{ ...part, label: "when" }] : naming, context);
    if (rows.length) return keepOnly(thread, waiting, context, rows);
  }

  // "Leave the dentist alone" takes it off a card that moves or cancels several.
  const spares =
    (keeps && !adds) || (items.length > 1 && spans.every(({ label }) => label === "except"));
  const spared = spares && naming.length ? rowsNamed(events, naming, context) : [];
  // Words that name no event at all were a remark.
  const remark =
    intent === "keep" &&
    !adds &&
    spans.length > 0 &&
    spans.every(({ words }) => !findEvents(words, context).matches.length);
  if (remark || (spared.length && spared.length === items.length))
    return decline(told, waiting, context);
  if (spared.length)
    return keepOnly(
      thread,
      waiting,
      context,
      items.flatMap(({ chosen }, at) => (chosen && !spared.includes(at) ? at : [])),
    );

  const series = items.findIndex(({ chosen, review }) => chosen && review.before?.key);
  // With a time, it says which events.
  const dated = spans.some(({ words }) => looseWhen(words, context));
  const tells = /^(?:more|change|cancel|yes)$/.test(intent) && !/[?？吗]/.test(text) && !dated;
  const said = series >= 0 && (WHOLE.test(text) ? "all" : tells && scopeIn(spans));
  const scope = said && DENIED.test(text) ? "this" : said;
  if (scope) return adjust(thread, waiting, context, { item: series, scope });
  const [span] = spans;
  if (!span || !pick || intent !== "more") return undefined;
  const named = among(events, spans.map(({ words }) => words).join(" "), context);
  const item =
    named.length === 1
      ? events.findIndex((event) => named.includes(event))
      : span.label === "choice" && spans.length === 1
        ? placeInList(span.words, items.length)
        : undefined;
  return item !== undefined && items[item]
    ? adjust(thread, waiting, context, { item, chosen: true })
    : undefined;
}
