import "./chat.css";
import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ask } from "../../lib/platform/messages";
import { Proposal } from "../card/card";
import { Alert } from "../controls";
import { useAnswer, useAttempt } from "../hooks";
import { Composer } from "./composer";
import { EntryView } from "./entry";
import { LiveReply } from "./live-reply";
import { Preview } from "./preview";
import { LeftOutDates } from "./results/left-out";
import type { Sender } from "./sender";
import { Sent } from "./sent";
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
  const { value: setup } = useAnswer("setup", {});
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
  const proceed = () => action.attempt(ask("proceed", { threadId }));
  const asked =
    entries?.flatMap((entry) => (entry.role === "assistant" && entry.by ? entry : [])) ?? [];
  const waiting = entries
    ?.flatMap((entry) => ("card" in entry && entry.card?.state === "waiting" ? entry.card : []))
    .at(-1);
  // Slots are offered only until a card or a new message has overtaken them.
  const lastOffer =
    entries?.findLastIndex(
      (entry) => entry.role === "user" || (entry.role === "assistant" && entry.card),
    ) ?? 0;
  // Follows new text, unless the user has scrolled up to read.
  function follow() {
    if (log.current && following.current && entries?.length)
      log.current.scrollTop = log.current.scrollHeight;
  }
  useLayoutEffect(follow);
  const onScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }) => {
    following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_BOTTOM;
  };

  const firstReceipt =
    entries?.findIndex((entry) => "card" in entry && entry.card?.state === "confirmed") ?? -1;

  return (
    <div class="chat" hidden={hidden} {...files.dropZone}>
      {files.dialog}
      <div class="log" role="log" ref={log} onScroll={onScroll}>
        {(entries ? !entries.length : unused) && <Empty onSend={send} threadId={threadId} />}
        {entries?.map((entry, at) => (
          <EntryView
            key={at}
            threadId={threadId}
            entry={entry}
            setup={setup}
            before={entries[at - 1]}
            after={entries[at + 1]}
            onSend={at > lastOffer ? send : undefined}
            asked={entries.findLast((each, place) => place < at && each.role === "user")}
            afterReceipt={firstReceipt >= 0 && at > firstReceipt}
            latest={at > 0 && at === entries.length - 1}
          />
        ))}
        {waiting && (
          <Proposal
            key={waiting.items[0]?.call}
            threadId={threadId}
            card={waiting}
            saveForm={saveForm}
            calls={
              entries?.flatMap((entry) =>
                "card" in entry && entry.card === waiting ? entry.calls : [],
              ) ?? []
            }
          />
        )}
        {entries && !busy && (
          <LeftOutDates
            entries={entries}
            onAdd={(at) => action.attempt(ask("addLeftOut", { threadId, at }))}
          />
        )}
        {!busy && asked.length > 0 && <Sent threadId={threadId} replies={asked} />}
        {opened && (
          <LiveReply threadId={threadId} opened={opened} onRetry={proceed} onDrawn={follow} />
        )}
        <Alert>{action.error ?? error}</Alert>
      </div>
      <Composer
        threadId={threadId}
        above={quick ? (text) => <Preview threadId={threadId} text={text} /> : undefined}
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
