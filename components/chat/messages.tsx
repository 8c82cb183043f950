import type { ComponentProps } from "preact";
import { type Answer, ask } from "../../lib/platform/messages";
import { Proposal } from "../card/card";
import { useAnswer } from "../hooks";
import { EntryView } from "./entry";
import { LiveReply } from "./live-reply";
import { LeftOutDates } from "./results/left-out";
import type { Sender } from "./sender";
import { Sent } from "./sent";

type CardProps = ComponentProps<typeof Proposal>;

interface Props extends Sender, Pick<CardProps, "threadId" | "saveForm"> {
  opened: Answer<"openThread">;
  waiting?: CardProps["card"];
  attempt(action: Promise<unknown>): unknown;
  onDrawn(): void;
}

/** All that was said in a chat, then its waiting card and the reply under way. */
export function Messages({ threadId, opened, waiting, saveForm, attempt, onSend, onDrawn }: Props) {
  const { entries } = opened.thread;
  const { value: setup } = useAnswer("setup", {});
  const asked = entries.flatMap((entry) => (entry.role === "assistant" && entry.by ? entry : []));
  // Slots are offered only until a card or a new message has overtaken them.
  const lastOffer = entries.findLastIndex(
    (entry) => entry.role === "user" || (entry.role === "assistant" && entry.card),
  );
  const firstReceipt = entries.findIndex(
    (entry) => "card" in entry && entry.card?.state === "confirmed",
  );
  return (
    <>
      {entries.map((entry, at) => (
        <EntryView
          key={at}
          threadId={threadId}
          entry={entry}
          setup={setup}
          before={entries[at - 1]}
          after={entries[at + 1]}
          onSend={at > lastOffer ? onSend : undefined}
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
          calls={entries.flatMap((entry) =>
            "card" in entry && entry.card === waiting ? entry.calls : [],
          )}
        />
      )}
      {!opened.busy && (
        <LeftOutDates
          entries={entries}
          onAdd={(at) => attempt(ask("addLeftOut", { threadId, at }))}
        />
      )}
      {!opened.busy && asked.length > 0 && <Sent threadId={threadId} replies={asked} />}
      <LiveReply
        threadId={threadId}
        opened={opened}
        onRetry={() => attempt(ask("proceed", { threadId }))}
        onDrawn={onDrawn}
      />
    </>
  );
}
