import type { Entry } from "../../lib/agent/thread";
import { CardView } from "../card/card";
import { Alert } from "../controls";
import { CallView } from "./call";
import type { Sender } from "./chat";
import { Markdown } from "./markdown";

interface Props extends Partial<Sender> {
  chat: string;
  entry: Entry;
  /** Given to the last entry alone. */
  onProceed?(): unknown;
}

export function EntryView({ chat, entry, onSend, onProceed }: Props) {
  if (entry.role === "user")
    return (
      <div class="said">
        {entry.text}
        {entry.selection?.text && <blockquote>{entry.selection.text}</blockquote>}
        {entry.selection?.title && <cite>{entry.selection.title}</cite>}
      </div>
    );
  if (entry.role === "notice")
    return (
      <div class="notice">
        {entry.kind === "error" ? <Alert>{entry.text}</Alert> : <p class="muted">{entry.text}</p>}
        {onProceed && (
          <button type="button" onClick={onProceed}>
            {entry.kind === "error" ? "Retry" : "Continue"}
          </button>
        )}
      </div>
    );
  return (
    <>
      {entry.text && <Markdown text={entry.text} />}
      {entry.unbacked && (
        <p class="warning">
          Your calendar was not changed. A change happens only on a card that you confirm.
        </p>
      )}
      {entry.calls.map((call) => (
        <CallView key={call.id} call={call} onSend={onSend} />
      ))}
      {entry.card && <CardView chat={chat} card={entry.card} />}
    </>
  );
}
