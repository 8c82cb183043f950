import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import { titleOf } from "../../lib/calendar/views/words";
import { type Answer, ask, onNews } from "../../lib/platform/messages";
import { formatSpan } from "../../lib/time/format";
import { Alert, Check } from "../controls";
import { Dialog } from "../dialog";
import { useAnswer, useAttempt } from "../hooks";
import { usePreferences } from "../preferences";

export type Kind = "ics" | "backup";

function Preview({ preview }: { preview: Answer<"previewImport"> }) {
  const preferences = usePreferences();
  const {
    added,
    updated,
    unchanged,
    removed,
    kept,
    keptSample,
    sample,
    skipped,
    skippedCount,
    rest,
  } = preview;
  const counts: [string, number][] = [
    [t`new`, added],
    [t`updated`, updated],
    [t`already here`, unchanged],
  ];
  if (removed) counts.push([t`replaced`, removed]);
  if (kept) counts.push([t`kept as you changed them`, kept]);
  if (rest) counts.push([t`{${rest.chats}, plural, one {chat} other {chats}}`, rest.chats]);
  return (
    <>
      <p class="counts">
        {counts.map(([name, count]) => (
          <span key={name}>
            <b>{count.toLocaleString(preferences.locale)}</b> <small>{name}</small>{" "}
          </span>
        ))}
      </p>
      {sample.map((event) => (
        <div key={event.uid} class="listed">
          <span class="clipped">{titleOf(event)}</span>
          <small>
            {formatSpan(event, preferences)}
            {event.rules && ` · ${t`repeats`}`}
          </small>
        </div>
      ))}
      {added + updated > sample.length && (
        <small>{t`and ${added + updated - sample.length} more`}</small>
      )}
      {kept > 0 && (
        <p class="muted">{t`You have changed these since, so the file's version is left out: ${[...keptSample.map((event) => `“${titleOf(event)}”`), ...(kept > keptSample.length ? ["…"] : [])].join(", ")}`}</p>
      )}
      {rest?.mends && (
        <p class="muted">{t`The damaged part of your calendar is set aside, and its warning ends.`}</p>
      )}
      {rest && rest.signIn.length > 0 && (
        <p class="muted">{t`A backup holds no passwords or private addresses. Enter them again in Settings for: ${rest.signIn.join(", ")}.`}</p>
      )}
      {rest?.settings && (
        <p class="muted">{t`Your settings are replaced by the backup's. API keys stay as they are.`}</p>
      )}
      {rest?.endpoint && (
        <p class="warning">{t`Chats will go to the model at ${rest.endpoint}.`}</p>
      )}
      {skippedCount > 0 && (
        <div class="warning skipped">
          <b>{t`${skippedCount} skipped`}</b>
          {skipped.map((event, at) => (
            <p key={at}>{`“${titleOf(event)}”: ${event.reason}.`}</p>
          ))}
        </div>
      )}
    </>
  );
}

export function ImportDialog({ file, kind, onClose }: { file: File; kind: Kind; onClose(): void }) {
  const url = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  const [replace, setReplace] = useState(false);
  const { value, error } = useAnswer("previewImport", { url, kind, replace });
  const [share, setShare] = useState<number>();
  const [saving, setSaving] = useState(false);
  const action = useAttempt();
  useEffect(() => onNews((news) => news.kind === "progress" && setShare(news.share)), []);
  async function apply() {
    setSaving(true);
    if (await action.attempt(ask("applyImport", { url, kind, replace }))) onClose();
    setSaving(false);
  }
  const nothingNew = !value || !(value.added + value.updated + value.removed || value.rest);

  return (
    <Dialog title={file.name} onClose={onClose}>
      {value && <Preview preview={value} />}
      {(replace || Boolean(value?.kept)) && (
        <Check
          label={t`Replace my changes with the file's version`}
          checked={replace}
          onChange={setReplace}
        />
      )}
      {!value && !error && <progress aria-label={t`Reading the file`} value={share} />}
      {saving && <progress aria-label={t`Saving`} />}
      <Alert>{error ?? action.error}</Alert>
      <div class="actions">
        <button type="button" class="primary" disabled={nothingNew || saving} onClick={apply}>
          {kind === "ics" ? t`Import` : t`Restore`}
        </button>
        <button type="button" class="quiet" disabled={saving} onClick={onClose}>
          {t`Cancel`}
        </button>
      </div>
    </Dialog>
  );
}
