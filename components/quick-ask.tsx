import "./quick-ask.css";
import { PanelRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../lib/base/translate";
import { ask } from "../lib/platform/messages";
import { openPanel } from "../lib/platform/pages";
import { Chat } from "./chat/chat";
import { handOver } from "./chat/use-typed";
import { Alert } from "./controls";
import { useAnswer, useAttempt } from "./hooks";
import { WithPreferences } from "./preferences";

const Hint = () => (
  <p class="muted">{t`Try “3pm Tokyo in Berlin” or “Lunch with Sam tomorrow at 12:30”.`}</p>
);

export function QuickAsk() {
  const [threadId] = useState(() => crypto.randomUUID());
  const { error, attempt } = useAttempt();
  useAnswer("freshen", {});
  useEffect(
    () =>
      addEventListener(
        "keydown",
        ({ key, isComposing }) => key === "Escape" && !isComposing && window.close(),
      ),
    [],
  );
  // Opening the panel can close this popup, so the chat is handed over first, with no await between.
  async function continueInPanel() {
    handOver(threadId);
    if (await attempt(Promise.all([ask("showThread", { threadId }), openPanel()]))) window.close();
  }
  return (
    <WithPreferences>
      <header class="quick-bar">
        <h1>{t`Quick ask`}</h1>
        <button type="button" class="quiet" onClick={continueInPanel}>
          <PanelRight size={14} /> {t`Continue in panel`}
        </button>
      </header>
      <main>
        <Alert>{error}</Alert>
        <Chat threadId={threadId} empty={Hint} quick />
      </main>
    </WithPreferences>
  );
}
