import type { Scope } from "../calendar/change";
import type { CalendarContext } from "../calendar/context";
import { placeInList } from "../time/phrases/numbers";
import { adjust, confirm, decline, type ThreadUpdate, undo } from "./approval";
import { appended, currentReplies, findCard, nextStep, type Thread } from "./thread";

const YES =
  /^(?:(?:yes|y|yep|yeah|ok|okay|sure|confirm(?:ed)?|book it|do it|go ahead|(?:sounds|looks) good|确认|确定|是的?|好的?|可以|对|没问题)[\s,.!，。！]*){1,2}(?:please|thanks|thank you|谢谢)?[.!。！]*$/i;
const NO =
  /^(?:no|no thanks|n|nope|decline|cancel(?: it| that)?|never ?mind|取消|不要?|不用了?|算了)[\s.!。！]*$/i;
const UNDO = /^(?:undo(?: that| it)?|撤销|撤回)[\s.!。！]*$/i;

const SCOPES: [Scope, RegExp][] = [
  [
    "this",
    /^(?:(?:just|only) (?:this|that)(?: one| event| time)?|this (?:one|event)(?: only)?|[只仅]改?(?:这一?次|此日程))[.!。]?$/i,
  ],
  [
    "following",
    /^(?:this and (?:the )?following|from (?:now|then) on|(?:这一?次|此日程)[及和][之以]后)[.!。]?$/i,
  ],
  ["all", /^(?:all(?: of them| events)?|the whole series|所有|全部)[.!。]?$/i],
];

/** A typed "yes", "no", "undo" or "the second one", as a press on the card. Code decides this, never the model. */
export function answered(
  thread: Thread,
  text: string,
  context: CalendarContext,
): ThreadUpdate | undefined {
  if (nextStep(thread).kind !== "idle") return undefined;
  const told = appended(thread, { role: "user", text, answersCard: true });
  const waiting = findCard(thread, ({ state }) => state === "waiting");
  if (!waiting) {
    const receipt = UNDO.test(text) && findCard(thread, ({ state }) => state === "confirmed");
    return receipt && currentReplies(thread).includes(receipt)
      ? undo(told, receipt, context)
      : undefined;
  }
  if (YES.test(text)) return confirm(told, waiting, context);
  if (NO.test(text)) return decline(told, waiting, context);
  const { pick, items } = waiting.card;
  const [scope] = SCOPES.find(([, words]) => words.test(text)) ?? [];
  const series = items.findIndex(({ chosen, review }) => chosen && review.before?.key);
  if (scope && series >= 0) return adjust(thread, waiting, context, { item: series, scope });
  const item = pick && items.at(placeInList(text.replace(/[.!。]$/, "")) ?? items.length);
  return item
    ? adjust(thread, waiting, context, { item: items.indexOf(item), chosen: true })
    : undefined;
}
