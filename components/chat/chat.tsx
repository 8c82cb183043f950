import "./chat.css";
import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ask } from "../../lib/platform/messages";
import { Alert } from "../controls";
import { useAttempt, useLazy } from "../hooks";
import { Composer } from "./composer";
import type { Sender } from "./sender";
import { useFiles } from "./use-files";
import { useThread } from "./use-thread";

const NEAR_BOTTOM = 48;

export function Chat({
  threadId,
  hidden,
  empty: Empty,
  quick,
  unused,
}: {
  /** Known to be empty before the worker says so. */
  unused?: boolean;
  /** Previews what is typed, and lets Enter confirm. */
  quick?: boolean;
  threadId: string;
  hidden?: boolean;
  empty: ComponentType<Sender & { threadId: string }>;
}) {
  const { opened, error } = useThread(threadId);
  const [entries, busy] = [opened?.thread.entries, opened?.busy];
  // An empty chat opens without these, which are most of its code.
  const Messages = useLazy(() => import("./messages"))?.Messages;
  const Preview = useLazy(Boolean(quick) && (() => import("./preview")))?.Preview;
  const action = useAttempt();
  const files = useFiles(threadId, action.attempt);
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const saveForm = useRef<() => Promise<boolean>>(undefined);
  async function send(text: string) {
    following.current = true;
    // A message is about the card as it is shown, with what is typed in its form.
    if (saveForm.current && !(await saveForm.current())) return false;
    return action.attempt(ask("send", { threadId, text }));
  }
  const waiting = entries
    ?.flatMap((entry) => ("card" in entry && entry.card?.state === "waiting" ? entry.card : []))
    .at(-1);
  // Follows new text, unless the user has scrolled up to read.
  function follow() {
    if (log.current && following.current && entries?.length)
      log.current.scrollTop = log.current.scrollHeight;
  }
  useLayoutEffect(follow);
  const onScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }) => {
    following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_BOTTOM;
  };

  return (
    <div class="chat" hidden={hidden} {...files.dropZone}>
      {files.dialog}
      <div class="log" role="log" ref={log} onScroll={onScroll}>
        {(entries ? !entries.length : unused) && <Empty onSend={send} threadId={threadId} />}
        {opened && Messages && (
          <Messages
            {...{ threadId, opened, waiting, saveForm }}
            attempt={action.attempt}
            onSend={send}
            onDrawn={follow}
          />
        )}
        <Alert>{action.error ?? error}</Alert>
      </div>
      <Composer
        threadId={threadId}
        above={Preview && ((text) => <Preview threadId={threadId} text={text} />)}
        onEnter={
          quick && waiting
            ? // An open form is saved first, so that the next Enter confirms what it showed.
              () =>
                saveForm.current?.() ??
                action.attempt(ask("confirm", { threadId, version: waiting.version }))
            : undefined
        }
        onSend={send}
        onStop={busy ? () => action.attempt(ask("stop", { threadId })) : undefined}
      />
    </div>
  );
}
