import { useEffect } from "preact/hooks";
import { useAnswer } from "../hooks";

const WAKE_INTERVAL = 2000;

/** A stored chat, and whether the worker is answering in it. */
export function useThread(threadId: string) {
  const { value, error, reload } = useAnswer("openThread", { threadId }, [`thread:${threadId}`]);

  const busy = value?.busy ?? false;
  // Any message restarts a dead worker, far sooner than its alarm would.
  useEffect(() => {
    if (!busy) return;
    const timer = setInterval(reload, WAKE_INTERVAL);
    return () => clearInterval(timer);
  }, [busy]);
  return { opened: value, error };
}
