import type { Entry } from "../../lib/agent/thread";
import { t } from "../../lib/base/translate";
import { Receipt } from "../card/receipt";
import { CallView } from "./call";
import { Markdown } from "./markdown";
import { Notice } from "./notice";
import { DrawnResult } from "./result";
import type { Sender } from "./sender";

interface Props extends Partial<Sender> {
  threadId: string;
  entry: Entry;
  latest: boolean;
  before?: Entry;
  after?: Entry;
  /** An earlier card of this chat was confirmed. */
  afterReceipt: boolean;
}

/** The built-in engine's sentence about some events goes above them. */
const isAnswer = (entry?: Entry) => entry?.role === "assistant" && !entry.by && !entry.calls.length;

export function EntryView({ threadId, entry, before, after, onSend, latest, afterReceipt }: Props) {
  if (entry.role === "user")
    return (
      <div class="said">
        {entry.text}
        {entry.selection?.text && <blockquote>{entry.selection.text}</blockquote>}
        {entry.selection?.title && <cite>{entry.selection.title}</cite>}
      </div>
    );
  if (entry.role === "notice") return <Notice threadId={threadId} notice={entry} latest={latest} />;
  return (
    <>
      {entry.text && <Markdown text={entry.text} />}
      {isAnswer(entry) &&
        before?.role === "assistant" &&
        before.calls.map(
          ({ id, result }) =>
            result?.view?.kind === "agenda" && <DrawnResult key={id} view={result.view} />,
        )}
      {entry.unbacked && (
        <p class="warning">
          {afterReceipt
            ? t`This reply made no further change. The receipts above show all that was done.`
            : t`Your calendar was not changed. A change happens only on a card that you confirm.`}
        </p>
      )}
      {entry.unchecked && <p class="warning">{t`No tool gave this time, so it may be wrong.`}</p>}
      {entry.calls.map((call) => (
        <CallView key={call.id} call={call} onSend={onSend} deferred={isAnswer(after)} />
      ))}
      {entry.choices && onSend && (
        <div class="choices">
          {entry.choices.map(({ label }) => (
            <button key={label} type="button" onClick={() => onSend(label)}>
              {label}
            </button>
          ))}
        </div>
      )}
      {entry.card && entry.card.state !== "waiting" && (
        <Receipt threadId={threadId} card={entry.card} />
      )}
    </>
  );
}
