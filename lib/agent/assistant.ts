import { shortId } from "../base/ids";
import { Problem } from "../base/problem";
import { t } from "../base/translate";
import type { CalendarContext } from "../calendar/context";
import { needsNoModel, understood } from "../understand/events";
import { MAX_EVENTS } from "../understand/messages/read";
import { bookingOf } from "../understand/page-event";
import { isRequest } from "../understand/requests/trained";
import type { Selection } from "../understand/selection";
import { withNothingQueued } from "./calls";
import { type Adjustment, adjust } from "./card/adjustments";
import { confirm, decline, type ThreadUpdate, undo } from "./card/approval";
import type { UserMessage } from "./model";
import { createRunner, type RunnerOptions } from "./runner";
import {
  appended,
  type Card,
  type CardEntry,
  currentReplies,
  findCard,
  isBusy,
  lastRequest,
  replaced,
  type Thread,
  waitingCard,
} from "./thread";
import { keysOf, listThreads, loadThread } from "./thread-store";
import { answered } from "./typed-answers";

export const SCHEDULE_THIS = t`Schedule this`;
/** A step that kills the worker every time must not run for ever. */
const MAX_RESUMES = 3;

type CardAction = (thread: Thread, entry: CardEntry, context: CalendarContext) => ThreadUpdate;

/** Everything that a user can do in a chat. */
export function createAssistant(options: RunnerOptions) {
  const { workspace } = options;
  const { storage } = workspace;
  const runner = createRunner(options);

  /** A second click, or a click on a card that has since changed, finds no card and does nothing. */
  const onCard = (state: Card["state"], action: CardAction) => (id: string, version: string) =>
    runner.act(id, async (thread) => {
      const entry = findCard(thread, (card) => card.version === version && card.state === state);
      return entry && action(thread, entry, await workspace.context());
    });

  const halted = async (thread: Thread, kind: "stopped" | "error", text: string) => ({
    thread: appended(withNothingQueued(thread), {
      role: "notice",
      kind,
      text,
    }),
  });

  const asked = (thread: Thread, message: Omit<UserMessage, "role">): Thread => ({
    ...appended(withNothingQueued(thread), { role: "user", ...message }),
    turns: 0,
    resumes: 0,
  });

  function send(id: string, written: string, chosen?: Selection) {
    return runner.act(id, async (thread) => {
      const text = written.trim();
      if (!text) throw new Problem(t`Type a message first.`);
      const context = await workspace.context();
      if (!chosen && isRequest(text))
        return answered(thread, text, context) ?? { thread: asked(thread, { text }) };
      const selection = understood(chosen ?? { text, title: "", url: "" }, context);
      // A long text with no date in it was not pasted to be scheduled.
      if (!chosen && !selection.events?.length && !selection.leftOut?.length && !selection.asks)
        return { thread: asked(thread, { text }) };
      const builtin = needsNoModel(selection) || undefined;
      return { thread: asked(thread, { text: chosen ? text : SCHEDULE_THIS, selection, builtin }) };
    });
  }

  /** A click that stands for a call. It needs no model, and gets a card like any other. */
  function clicked(
    thread: Thread,
    message: { text: string; adds?: boolean },
    name: string,
    input: object,
  ) {
    const calls = [{ id: shortId(), name, arguments: JSON.stringify(input) }];
    const reply = { role: "assistant", text: "", calls, keepsCard: message.adds } as const;
    return { thread: appended(asked(thread, { ...message, builtin: true }), reply) };
  }

  /** Puts a date that was left out of the last selection on the card. */
  const addLeftOut = (id: string, at: number) =>
    runner.act(id, async (thread) => {
      const source = thread.entries.findLast((entry) => "selection" in entry && entry.selection);
      const { words = "", event } =
        (source?.role === "user" && source.selection?.leftOut?.[at]) || {};
      if (!event || isBusy(thread)) return undefined;
      if ((waitingCard(thread)?.card.items.length ?? 0) >= MAX_EVENTS)
        throw new Problem(t`The card is full. Confirm it, and then add more.`);
      return clicked(
        thread,
        { text: t`Add “${words}”`, adds: true },
        "make_appointment",
        bookingOf(event),
      );
    });

  /** Takes up whatever a dead worker left unfinished. */
  async function resume() {
    const unfinished = (await listThreads(storage)).filter(({ busy }) => busy);
    const takeUp = async (thread: Thread) => {
      if (runner.isRunning(thread.id) || !isBusy(thread)) return undefined;
      if (thread.resumes < MAX_RESUMES)
        return { thread: { ...thread, resumes: thread.resumes + 1 } };
      return halted(
        thread,
        "error",
        t`This step was interrupted several times, so it was not tried again.`,
      );
    };
    await Promise.allSettled(unfinished.map(({ id }) => runner.act(id, takeUp)));
  }

  return {
    send,
    addLeftOut,
    click: (id: string, text: string, name: string, input: object) =>
      runner.act(id, async (thread) => clicked(thread, { text }, name, input)),
    resume,
    rest: runner.rest,
    confirm: onCard("waiting", confirm),
    decline: onCard("waiting", decline),
    undo: onCard("confirmed", undo),
    adjust: (id: string, version: string, adjustment: Adjustment) =>
      onCard("waiting", (...card) => adjust(...card, adjustment))(id, version),
    stop: (id: string) =>
      runner.act(id, async (thread) =>
        isBusy(thread) ? halted(thread, "stopped", t`Stopped.`) : undefined,
      ),
    /** For a failure that no page is waiting to hear of. */
    report: (id: string, text: string) => runner.act(id, (thread) => halted(thread, "error", text)),
    /** Continue and Retry. @param builtin hands the last message afresh to the built-in engine, or with false to the model. */
    proceed: (id: string, builtin?: boolean) =>
      runner.act(id, async (thread) => {
        if (runner.isRunning(id)) return undefined;
        const entries =
          thread.entries.at(-1)?.role === "notice" ? thread.entries.slice(0, -1) : thread.entries;
        const next = { ...thread, entries, turns: 0, resumes: 0 };
        const last = lastRequest(next);
        if (builtin === undefined || !last) return { thread: next };
        // What was confirmed stays, and must not be proposed twice.
        const done = currentReplies(next).some(({ card }) => card?.state === "confirmed");
        const kept = done ? entries : entries.slice(0, entries.indexOf(last) + 1);
        return { thread: replaced({ ...next, entries: kept }, last, { ...last, builtin }) };
      }),
    async open(id: string) {
      const thread = await loadThread(storage, id);
      return { thread, busy: isBusy(thread), live: runner.live(id) };
    },
    list: () => listThreads(storage),
    remove: (id: string) =>
      workspace.lock(async () => {
        runner.halt(id);
        await storage.remove(keysOf(id));
      }),
  };
}

export type Assistant = ReturnType<typeof createAssistant>;
