import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import { ask } from "../../lib/platform/messages";
import { formatDay, formatTime } from "../../lib/time/format";
import { Alert, IconButton } from "../controls";
import { useAnswer, useAttempt } from "../hooks";
import { usePreferences } from "../preferences";

export function ThreadList({
  current,
  onOpen,
}: {
  current?: string;
  onOpen(threadId: string): unknown;
}) {
  const preferences = usePreferences();
  const { value: threads, error } = useAnswer("listThreads", {});
  const [doomed, setDoomed] = useState<string>();
  const deleting = useAttempt();
  return (
    <div class="chat-list">
      <h2>{t`Your chats`}</h2>
      <Alert>{error ?? deleting.error}</Alert>
      {threads?.length === 0 && <p class="muted">{t`No chats yet.`}</p>}
      <ul>
        {threads?.map(({ id, title, updated, waiting }) => (
          <li key={id} aria-current={id === current}>
            <button type="button" class="row" onClick={() => onOpen(id)}>
              <span>{title}</span>
              <small>
                {formatDay(updated, preferences)} · {formatTime(updated, preferences)}
                {waiting && ` · ${t`a proposal is waiting`}`}
              </small>
            </button>
            {doomed === id ? (
              <>
                <button
                  type="button"
                  class="danger"
                  onClick={() => deleting.attempt(ask("deleteThread", { threadId: id }))}
                >
                  {t`Delete`}
                </button>
                <button type="button" class="quiet" onClick={() => setDoomed(undefined)}>
                  {t`Keep`}
                </button>
              </>
            ) : (
              <IconButton
                icon={Trash2}
                label={t`Delete chat: ${title}`}
                onClick={() => setDoomed(id)}
              />
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
