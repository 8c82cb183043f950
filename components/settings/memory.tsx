import { Trash2 } from "lucide-preact";
import { t } from "../../lib/base/translate";
import { factsIn, withFacts } from "../../lib/calendar/facts";
import type { Fact } from "../../lib/calendar/storage/memory";
import { factInWords } from "../../lib/calendar/views/fact-words";
import { ask } from "../../lib/platform/messages";
import { Alert, IconButton } from "../controls";
import { useAttempt } from "../hooks";
import { usePreferences } from "../preferences";

export function Memory() {
  const preferences = usePreferences();
  const { error, attempt } = useAttempt();
  function forget(fact: Fact) {
    const left = withFacts(preferences, [], [fact]);
    return attempt(
      ask("savePreferences", {
        preferences: { ...preferences, ...left },
        changed: Object.keys(left),
      }),
    );
  }
  return (
    <>
      {factsIn(preferences).map((fact) => {
        const text = factInWords(fact, preferences);
        return (
          <div key={text} class="remembered">
            <span>{text}</span>
            <IconButton icon={Trash2} label={t`Forget: ${text}`} onClick={() => forget(fact)} />
          </div>
        );
      })}
      <Alert>{error}</Alert>
      <small>{t`Every search for a time keeps to these. To add one, say it in the chat: “Priya is in Bangalore”, “No meetings before 10”.`}</small>
    </>
  );
}
