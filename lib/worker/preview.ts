import { withNothingOpen } from "../agent/calls";
import { takeStep } from "../agent/loop";
import { appended, currentReplies, type Thread } from "../agent/thread";
import type { Tool } from "../agent/tool";
import type { Desk } from "../calendar/context";
import { BY_RULES } from "../models/builtin/engine";

/** What the built-in engine would make of a message. It runs the real loop on a copy, and stores nothing. */
export async function preview(from: Thread, text: string, tools: Tool[], desk: Desk) {
  const means = {
    tools,
    desk,
    model: async () => BY_RULES,
    signal: new AbortController().signal,
    onText() {},
  };
  let thread: Thread = {
    ...appended(withNothingOpen(from, desk.zone), { role: "user", text }),
    turns: 0,
  };
  for (let next: Thread | undefined = thread; next; next = await takeStep(next, means))
    thread = next;
  const replies = currentReplies(thread);
  const understood = replies.some(({ calls }) => calls.length);
  return understood ? { card: replies.at(-1)?.card, text: replies.at(-1)?.text } : undefined;
}
