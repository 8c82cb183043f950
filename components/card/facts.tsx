import type { Card } from "../../lib/agent/thread";
import { factInWords } from "../../lib/calendar/views/fact-words";
import { usePreferences } from "../preferences";

export function Facts({ facts = [] }: Pick<Card, "facts">) {
  const preferences = usePreferences();
  return facts.map(({ fact, was }, at) => {
    const [text, old] = [factInWords(fact, preferences), was && factInWords(was, preferences)];
    return (
      <div key={at} class="listed">
        {old && old !== text && <del class="muted">{old}</del>}
        <span>
          <b>{text}</b>
        </span>
      </div>
    );
  });
}
