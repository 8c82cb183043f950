import { useEffect, useState } from "preact/hooks";

const KEY = "handed-over";

/** Gives what is in this page's message box to the page that shows the chat next. */
export function handOver(threadId: string) {
  const text = document.querySelector<HTMLTextAreaElement>(".composer textarea")?.value;
  if (text) localStorage.setItem(KEY, JSON.stringify({ threadId, text }));
}

/** The message box's text, which begins with whatever another page handed over for this chat. */
export function useTyped(threadId: string) {
  const [text, setText] = useState("");
  useEffect(() => {
    function take() {
      const handed = JSON.parse(localStorage.getItem(KEY) ?? "{}");
      if (handed.threadId !== threadId) return;
      localStorage.removeItem(KEY);
      setText(String(handed.text));
    }
    take();
    addEventListener("storage", take);
    return () => removeEventListener("storage", take);
  }, [threadId]);
  return [text, setText] as const;
}
