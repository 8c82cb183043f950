import { ChevronRight } from "lucide-preact";
import type { Entry } from "../../lib/agent/thread";
import { LANGUAGE, t } from "../../lib/base/translate";
import { chinese } from "../../lib/models/builtin/chinese";
import { english } from "../../lib/models/builtin/english";
import type { ModelSettings } from "../../lib/models/settings";
import { Receipt } from "../card/receipt";
import { Remarks } from "../card/remarks";
import { Warning } from "../controls";
import { AnsweredBy } from "./answered-by";
import { Markdown } from "./markdown";
import { Notice } from "./notice";
import { CallView } from "./results/call";
import { DrawnResult } from "./results/result";
import { FreeTimes } from "./results/slots";
import type { Sender } from "./sender";

interface Props extends Partial<Sender> {
  threadId: string;
  entry: Entry;
  latest: boolean;
  before?: Entry;
  after?: Entry;
  /** The message that it answers. */
  asked?: Entry;
  /** An earlier card of this chat was confirmed. */
  afterReceipt: boolean;
  setup?: ModelSettings;
}

const { problems } = LANGUAGE === "en" ? english : chinese;
const SUMMARY = 80;
/** More calls than this are folded into one line. */
const MAX_CALLS = 2;

/** The built-in engine's sentence about some events goes above them. */
const isAnswer = (entry?: Entry) => entry?.role === "assistant" && !entry.by && !entry.calls.length;

export function EntryView({
  threadId,
  entry,
  before,
  after,
  asked,
  onSend,
  latest,
  afterReceipt,
  setup,
}: Props) {
  if (entry.role === "user")
    return (
      <div class="said">
        {entry.text}
        {entry.selection?.text && (
          <details class="selected">
            <summary>{entry.selection.text.slice(0, SUMMARY).replace(/\s+/g, " ")}</summary>
            <blockquote>{entry.selection.text}</blockquote>
          </details>
        )}
        {entry.selection?.image?.startsWith("data:") && (
          <img src={entry.selection.image} alt={t`What you chose`} />
        )}
        {entry.selection?.title && <cite>{entry.selection.title}</cite>}
      </div>
    );
  if (entry.role === "notice") return <Notice threadId={threadId} notice={entry} latest={latest} />;
  const replying = asked?.role === "user" && asked.selection?.kind === "availability";
  const calls = entry.calls.map((call) => (
    <CallView key={call.id} call={call} onSend={onSend} deferred={isAnswer(after)} />
  ));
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
      {entry.cut && (
        <p class="warning">{t`This reply was cut off at the model's limit of length.`}</p>
      )}
      {entry.unchecked && <p class="warning">{t`No tool gave this time, so it may be wrong.`}</p>}
      {entry.card &&
      calls.length > MAX_CALLS &&
      !entry.calls.some(({ result }) => result?.view && result.view.kind !== "outcome") ? (
        <details class="call">
          <summary>
            <ChevronRight size={12} />
            {t`${calls.length} steps`}
          </summary>
          {calls}
        </details>
      ) : (
        calls
      )}
      {entry.card?.state === "waiting" &&
        entry.calls.map(
          (call) =>
            call.result?.view?.kind === "problem" && (
              <Warning
                key={call.id}
              >{t`Not on the card: ${problems[call.result.view.problem](call.result.view.words)}`}</Warning>
            ),
        )}
      {replying &&
        entry.calls.map(
          ({ id, result }) =>
            result?.view?.kind === "slots" && (
              <FreeTimes
                key={id}
                threadId={threadId}
                view={result.view}
                selection={asked.selection}
              />
            ),
        )}
      {entry.calls.map(
        (call) =>
          call.result?.view?.kind === "remarks" && (
            <Remarks
              key={call.id}
              threadId={threadId}
              remarks={call.result.view.remarks}
              call={onSend && call}
            />
          ),
      )}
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
      {setup && after?.role !== "assistant" && (
        <AnsweredBy
          threadId={threadId}
          reply={entry}
          setup={setup}
          open={
            latest &&
            !entry.calls.some(({ result }) => result?.view) &&
            !(before?.role === "assistant" && before.card?.state === "confirmed")
          }
        />
      )}
    </>
  );
}
