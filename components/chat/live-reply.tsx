import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { LiveText } from "../../lib/agent/runner";
import { t } from "../../lib/base/translate";
import { type Answer, onNews } from "../../lib/platform/messages";
import { Alert } from "../controls";
import { useNow } from "../hooks";
import { Markdown } from "./markdown";

const PATIENCE_SECONDS = 5;

function Waiting() {
  const [since] = useState(Date.now);
  const seconds = Math.round((useNow(1000) - since) / 1000);
  return (
    <p class="waiting">
      <span class="dots" />
      {seconds < PATIENCE_SECONDS ? (
        t`Working…`
      ) : (
        <span aria-hidden="true">{t`Waiting for the model, ${seconds} s. A local one can take a minute or two.`}</span>
      )}
    </p>
  );
}

interface Props {
  threadId: string;
  opened: Answer<"openThread">;
  onRetry(): unknown;
  onDrawn(): void;
}

/** The reply that is streaming in. It holds its own state, so that a new word redraws nothing else. */
export function LiveReply({ threadId, opened, onRetry, onDrawn }: Props) {
  const [heard, setHeard] = useState<{ live: LiveText; after: typeof opened }>();
  useEffect(
    () =>
      onNews(
        (news) =>
          news.kind === "live" &&
          news.threadId === threadId &&
          setHeard({ live: news.live, after: opened }),
      ),
    [threadId, opened],
  );
  useLayoutEffect(onDrawn);
  const live = heard?.after === opened ? heard.live : opened.live;
  if (live?.failure)
    return (
      <div class="notice">
        <Alert>{live.failure}</Alert>
        <button type="button" onClick={onRetry}>
          {t`Retry`}
        </button>
      </div>
    );
  if (!opened.busy) return null;
  // Screen readers hear the reply once, when it is stored, and not word by word.
  return live?.text ? (
    <div aria-live="off">
      <Markdown text={live.text} />
    </div>
  ) : (
    <Waiting />
  );
}
