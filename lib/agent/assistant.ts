import { Problem } from "../base/problem";
import { t } from "../base/translate";
import type { CalendarContext } from "../calendar/context";
import { needsNoModel } from "../understand/events";
import type { Selection } from "../understand/selection";
import { type Adjustment, adjust, confirm, decline, type ThreadUpdate, undo } from "./approval";
import { withNothingQueued } from "./calls";
import { createRunner, type RunnerOptions } from "./runner";
import {
  appended,
  type Card,
  type CardEntry,
  findCard,
  isBusy,
  lastRequest,
  replaced,
  type Thread,
} from "./thread";
import { keysOf, listThreads, loadThread } from "./thread-store";
import { answered } from "./typed-answers";

const MAX_MESSAGE_LENGTH = 50_000;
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

  function send(id: string, written: string, selection?: Selection) {
    return runner.act(id, async (thread) => {
      const text = written.trim();
      if (!text) throw new Problem(t`Type a message first.`);
      if ((selection?.text ?? text).length > MAX_MESSAGE_LENGTH)
        throw new Problem(
          t`That is longer than ${MAX_MESSAGE_LENGTH.toLocaleString("en")} characters. Use a shorter part of it.`,
        );
      const context = await workspace.context();
      const answer = !selection && answered(thread, text, context);
      if (answer) return answer;
      return {
        thread: {
          ...appended(withNothingQueued(thread), {
            role: "user",
            text,
            selection,
            builtin: (selection && needsNoModel(selection, context)) || undefined,
          }),
          turns: 0,
          resumes: 0,
        },
      };
    });
  }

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
    /** Continue and Retry. @param builtin hands the last message to the built-in engine. */
    proceed: (id: string, builtin = false) =>
      runner.act(id, async (thread) => {
        if (runner.isRunning(id)) return undefined;
        const entries =
          thread.entries.at(-1)?.role === "notice" ? thread.entries.slice(0, -1) : thread.entries;
        const next = { ...thread, entries, turns: 0, resumes: 0 };
        const asked = lastRequest(next);
        return { thread: builtin && asked ? replaced(next, asked, { ...asked, builtin }) : next };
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
