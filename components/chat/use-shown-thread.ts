import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../lib/platform/messages";
import { useAnswer, useAttempt } from "../hooks";

/** The chat that the panel shows. It changes before the worker has stored it, or what is typed next would go to the old one. */
export function useShownThread(peeked: string | undefined, onSwitch: () => void) {
  const { value: stored = peeked, error } = useAnswer("currentThread", {});
  const [threadId, setChat] = useState(stored);
  const storing = useRef(0);
  const action = useAttempt();

  // "Schedule this", the quick ask and other windows change the chat from outside.
  useLayoutEffect(() => {
    if (storing.current || stored === threadId) return;
    if (threadId) onSwitch();
    setChat(stored);
  }, [stored]);

  async function show(id: string) {
    setChat(id);
    onSwitch();
    storing.current++;
    await action.attempt(ask("showThread", { threadId: id }));
    storing.current--;
  }
  return { threadId, show, error: error ?? action.error };
}
