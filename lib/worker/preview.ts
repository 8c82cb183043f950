import { withNothingQueued } from "../agent/calls";
import { takeStep } from "../agent/loop";
import { appended, currentReplies, type Thread } from "../agent/thread";
import type { Tool } from "../agent/tool";
import type { CalendarContext } from "../calendar/context";
import { BUILTIN_MODEL } from "../models/builtin/engine";

/** What the built-in engine would make of a message. It runs the real loop on a copy, and stores nothing. */
export async function preview(from: Thread, text: string, tools: Tool[], context: CalendarContext) {
  const runContext = {
    tools,
    context,
    modelFor: async () => BUILTIN_MODEL,
    signal: new AbortController().signal,
    onText() {},
  };
  let thread: Thread = {
    ...appended(withNothingQueued(from), { role: "user", text }),
    turns: 0,
  };
  for (let next: Thread | undefined = thread; next; next = await takeStep(next, runContext))
    thread = next;
  const replies = currentReplies(thread);
  const understood = replies.some(({ calls }) => calls.length);
  return understood ? { card: replies.at(-1)?.card, text: replies.at(-1)?.text } : undefined;
}
