import { useState } from "preact/hooks";
import type { Reply } from "../../lib/agent/model";
import { t } from "../../lib/base/translate";
import { CopyButton } from "../copy-button";
import { Dialog } from "../dialog";
import { useAnswer } from "../hooks";
import { indented } from "./results/call";

function Request({ threadId, onClose }: { threadId: string; onClose(): void }) {
  const { value } = useAnswer("sent", { threadId }, [`sent:${threadId}`]);
  return (
    <Dialog title={t`The latest request`} onClose={onClose}>
      {value ? (
        <>
          <code>{`POST ${value.url}`}</code>
          <CopyButton text={value.body} label={t`Copy`} />
          <pre>{indented(value.body)}</pre>
        </>
      ) : (
        <p class="muted">{t`No request is stored for this chat.`}</p>
      )}
    </Dialog>
  );
}

/** Under a model's reply: what it cost, and the way to exactly what was sent. */
export function Sent({ threadId, replies }: { threadId: string; replies: Reply[] }) {
  const [open, setOpen] = useState(false);
  const sum = (side: "input" | "output") =>
    replies.reduce((total, { usage }) => total + (usage?.[side] ?? 0), 0);
  return (
    <div class="sent">
      <small>
        {sum("input") > 0 &&
          `${t`This chat: ${sum("input").toLocaleString()} tokens in, ${sum("output").toLocaleString()} out`} · `}
        <button type="button" class="link" onClick={() => setOpen(true)}>{t`What was sent`}</button>
      </small>
      {open && <Request threadId={threadId} onClose={() => setOpen(false)} />}
    </div>
  );
}
