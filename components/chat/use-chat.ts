import { useEffect, useState } from "preact/hooks";
import type { Live } from "../../lib/agent/runner";
import { onNews } from "../../lib/platform/messages";
import { useAnswer } from "../hooks";

const WAKE_INTERVAL = 2000;

/** A stored chat, with the reply that is streaming into it. */
export function useChat(chat: string) {
  const { value, error, reload } = useAnswer("openChat", { chat }, [`thread:${chat}`]);
  const [heard, setHeard] = useState<{ live: Live; after: typeof value }>();
  const busy = value?.busy ?? false;
  useEffect(
    () =>
      onNews(
        (news) =>
          news.kind === "live" && news.chat === chat && setHeard({ live: news.live, after: value }),
      ),
    [chat, value],
  );
  // Any message restarts a dead worker, far sooner than its alarm would.
  useEffect(() => {
    if (!busy) return;
    const timer = setInterval(reload, WAKE_INTERVAL);
    return () => clearInterval(timer);
  }, [busy]);
  const live = heard && heard.after === value ? heard.live : value?.live;
  return { entries: value?.thread.entries, busy, live, error };
}
