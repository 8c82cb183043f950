import type { Message, Reply } from "../../../agent/model";
import type { ResultView, ViewOf } from "../../../agent/result-view";
import type { CalendarContext } from "../../../calendar/context";
import type { Occurrence } from "../../../calendar/event";
import { DAY, HOUR } from "../../../time/zones";
import { eventOf, type Wish } from "../../../understand/requests/wish";

export type Shown = ViewOf<"agenda" | "slots" | "outcome">;

export interface Focus {
  start: number;
  /** Otherwise it is a whole day. */
  timed: boolean;
  /** Where its event was before it moved. */
  was?: number;
}

/** What is on the screen when a message is typed, and so what "it" or "the second one" can mean. */
export interface Situation {
  /** Something was said before. */
  follows: boolean;
  /** The waiting card's changes. */
  card?: ViewOf<"outcome">["changes"];
  /** The latest list or closed card. */
  shown?: Shown;
  /** Every list and closed card, latest first. */
  history: Shown[];
  /** The time that was last spoken of. */
  focus?: Focus;
  /** The wishes of the last message. */
  wishes: Wish[];
  last?: Wish;
  /** They came to nothing, and the last of them is waiting for an answer. */
  open: boolean;
  /** A request that still lacks something, and after which only questions were asked. */
  interrupted?: Wish;
  choices: NonNullable<Reply["choices"]>;
}

/** One way in which a wish can go on from the chat: the wish as it is then meant, or nothing if this is not that way. */
export type FollowUp = (
  wish: Wish,
  situation: Situation,
  context: CalendarContext,
) => Wish | undefined;

/** Under "Did you mean this?", a fragment goes on from what was offered, and not from an older receipt. */
function unanswered(choices: Situation["choices"]): Wish | undefined {
  const wishes = choices.flatMap(({ wishes }) => wishes.at(-1) ?? []);
  const about = wishes.find((wish) => /change|cancel/.test(wish.intent));
  if (!about) return wishes.find(({ intent }) => intent === "book");
  const intent = wishes.every((wish) => wish.intent === "cancel") ? "cancel" : "change";
  return eventOf(about) && { ...about, intent, words: {} };
}

/** A question about a stretch this short was about one time. */
export const MAX_MOMENT = 4 * HOUR;

function focusOf(view: ResultView): Focus | undefined {
  if (view.kind === "clocks" || view.kind === "day")
    return { start: view.instant, timed: view.kind === "clocks" };
  if (view.kind === "slots") return view.slots[0] && { start: view.slots[0].start, timed: true };
  if (view.kind === "outcome") {
    const { event, was } = view.changes[0] ?? {};
    return event && { start: event.start, timed: !event.allDay, was };
  }
  if (view.kind !== "agenda") return undefined;
  const { range, events, search, answer } = view;
  const [event, other] = events;
  const length = range.end - range.start;
  if (length <= MAX_MOMENT) return { start: range.start, timed: true };
  if (event && (search || !other)) return { start: event.start, timed: !event.allDay };
  const day = answer?.day ?? (length <= DAY + HOUR ? range.start : undefined);
  return day === undefined ? undefined : { start: day, timed: false };
}

/** A card's calls each have a result of their own, and it is shown as one. */
function viewsOf({ calls }: Reply): ResultView[] {
  const views = calls.flatMap(({ result }) => result?.view ?? []);
  const outcomes = views.filter((view) => view.kind === "outcome");
  const card = outcomes.at(-1);
  const changes =
    card?.state === "waiting" ? card.changes : outcomes.flatMap((each) => each.changes);
  return [
    ...views.filter(({ kind }) => kind !== "outcome"),
    ...(card ? [{ ...card, changes }] : []),
  ];
}

const settles = (view: ResultView) =>
  view.kind === "problem" ? view.problem === "already" : /outcome|remarks/.test(view.kind);

const isQuestion = ({ intent }: Wish) => /agenda|free|time|convert/.test(intent);

function interruptedIn(replies: Reply[]): Wish | undefined {
  const at = replies.findLastIndex(({ wishes }) => wishes && !wishes.every(isQuestion));
  const { wishes = [], calls = [] } = replies[at] ?? {};
  const asked = replies.slice(at + 1).some((reply) => reply.wishes?.length);
  return asked && !calls.length ? wishes.findLast(({ intent }) => intent === "book") : undefined;
}

export const questionIn = ({ last }: Situation) => (last && isQuestion(last) ? last : undefined);

export function situationOf(earlier: Message[]): Situation {
  const replies = earlier.filter((message) => message.role === "assistant");
  const views = replies.flatMap(viewsOf).reverse();
  const history = views.filter(
    (view) => view.kind === "agenda" || view.kind === "slots" || view.kind === "outcome",
  );
  const at = replies.findLastIndex(({ wishes }) => wishes);
  const choices = replies.at(-1)?.choices ?? [];
  const offered = at < replies.length - 1 ? unanswered(choices) : undefined;
  const wishes = offered ? [offered] : (replies[at]?.wishes ?? []);
  return {
    follows: earlier.length > 0,
    card: views.flatMap((view) =>
      view.kind === "outcome" && view.state === "waiting" ? view : [],
    )[0]?.changes,
    shown: history[0],
    history,
    focus: views.map(focusOf).find(Boolean),
    wishes,
    last: wishes.at(-1),
    open:
      Boolean(offered) ||
      (/book|change|cancel|rsvp|plan|hold/.test(wishes.at(-1)?.intent ?? "") &&
        !replies.slice(at).flatMap(viewsOf).some(settles)),
    interrupted: interruptedIn(replies),
    choices,
  };
}

/** Those of the waiting card, or else of the latest list or closed card, as they are drawn there. */
export function eventsOnScreen({ card, shown }: Situation): Occurrence[] {
  if (!card && shown?.kind === "agenda") return shown.events;
  return (card ?? (shown?.kind === "outcome" ? shown.changes : [])).map(({ event }) => event);
}
