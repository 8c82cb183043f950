import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../lib/platform/messages";
import { useAnswer, useAttempt } from "../hooks";

/** The chat that the panel shows. It changes before the worker has stored it, or what is typed next would go to the old one. */
export function useShownChat(glanced: string | undefined, onSwitch: () => void) {
  const { value: stored = glanced, error } = useAnswer("currentChat", {});
  const [chat, setChat] = useState(stored);
  const storing = useRef(0);
  const action = useAttempt();

  // "Schedule this", the quick ask and other windows change the chat from outside.
  useLayoutEffect(() => {
    if (storing.current || stored === chat) return;
    if (chat) onSwitch();
    setChat(stored);
  }, [stored]);

  async function show(id: string) {
    setChat(id);
    onSwitch();
    storing.current++;
    await action.attempt(ask("showChat", { chat: id }));
    storing.current--;
  }
  return { chat, show, error: error ?? action.error };
}
