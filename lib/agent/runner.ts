import { messageOf } from "../base/problem";
import { pack, write } from "../base/storage";
import type { CalendarContext } from "../calendar/context";
import { PREFERENCES_KEY, type Workspace } from "../calendar/storage/workspace";
import type { ThreadUpdate } from "./card/approval";
import { type RunContext, takeStep } from "./loop";
import { isBusy, type Thread } from "./thread";
import { loadThread, recordsOf, saveSent } from "./thread-store";

/** What a page shows of a run and cannot find in storage. */
export interface LiveText {
  text: string;
  /** The run ended because a step could not be stored. */
  failure?: string;
}

export interface RunnerOptions extends Pick<RunContext, "tools" | "modelFor"> {
  workspace: Workspace;
  busyOf?: CalendarContext["busyOf"];
  onLive?(id: string, live: LiveText): void;
  /** Wraps each run, for a platform that has to stay awake during it. */
  during?(work: () => Promise<void>): Promise<void>;
}

/** Drives threads, one run each, and lets the user's actions cut in between steps. */
export function createRunner({
  workspace,
  tools,
  modelFor,
  onLive,
  busyOf,
  during = (work) => work(),
}: RunnerOptions) {
  const { storage, system, lock } = workspace;
  const runs = new Map<string, { control: AbortController; done: Promise<void> }>();
  const lives = new Map<string, LiveText>();

  async function save({ thread, writes, preferences }: ThreadUpdate) {
    const records = {
      ...recordsOf(thread, system.now()),
      ...(preferences && { [PREFERENCES_KEY]: pack(preferences) }),
    };
    if (writes) await workspace.commit(writes, records);
    else await write(storage, records);
  }

  async function advance(from: Thread, signal: AbortSignal) {
    const show = (live: LiveText) => {
      if (signal.aborted) return;
      lives.set(from.id, live);
      onLive?.(from.id, live);
    };
    try {
      for (let thread: Thread | undefined = from; thread && !signal.aborted; ) {
        const next: Thread | undefined = await takeStep(thread, {
          tools,
          modelFor,
          signal,
          context: { ...(await workspace.context()), busyOf },
          onText: (text) => show({ text }),
          onSent: (url, body) =>
            lock(async () => signal.aborted || saveSent(storage, from.id, { url, body })),
        });
        await lock(async () => {
          // An action that cut in has stored a newer thread, which this step must not overwrite.
          if (!next || signal.aborted) return;
          await save({ thread: next });
          lives.delete(from.id);
        });
        thread = next;
      }
    } catch (error) {
      show({ text: "", failure: messageOf(error) });
    }
  }

  function halt(id: string) {
    runs.get(id)?.control.abort();
    runs.delete(id);
    lives.delete(id);
  }

  function start(thread: Thread) {
    const control = new AbortController();
    const done = during(() => advance(thread, control.signal)).finally(() => {
      if (runs.get(thread.id)?.control === control) runs.delete(thread.id);
    });
    runs.set(thread.id, { control, done });
  }

  return {
    halt,
    isRunning: (id: string) => runs.has(id),
    live: (id: string) => lives.get(id),
    /** Resolves when nothing is running. */
    async rest() {
      while (runs.size) await Promise.all([...runs.values()].map(({ done }) => done));
    },
    /** Changes a thread under the lock and carries on from there. Returning nothing changes nothing. */
    act: (id: string, change: (thread: Thread) => Promise<ThreadUpdate | undefined>) =>
      lock(async () => {
        const outcome = await change(await loadThread(storage, id));
        if (!outcome) return;
        await save(outcome);
        halt(id);
        if (isBusy(outcome.thread)) start(outcome.thread);
      }),
  };
}
