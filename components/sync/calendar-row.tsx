import { Download } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import type { CalendarInfo } from "../../lib/calendar/storage/calendar-list";
import { COLOURS } from "../../lib/calendar/uid";
import { download } from "../../lib/platform/files";
import { ask, type Input, onNews } from "../../lib/platform/messages";
import { calendarName } from "../calendar/calendar-list";
import { formatSynced } from "../calendar/sync-words";
import { Alert, Check, IconButton, Warning } from "../controls";
import { useAttempt } from "../hooks";
import { usePreferences } from "../preferences";

function SyncState({ info: { id, status = {}, readOnly } }: { info: CalendarInfo }) {
  const preferences = usePreferences();
  const [share, setShare] = useState<number>();
  useEffect(() => {
    setShare(undefined);
    return onNews(
      (news) => news.kind === "syncing" && news.calendar === id && setShare(news.share),
    );
  }, [id, status.tried]);
  const { synced, tried, problem, conflicts } = status;
  if (share !== undefined || !tried) return <progress aria-label={t`Syncing`} value={share} />;
  return (
    <>
      <small>
        {synced ? t`Last synced ${formatSynced(synced, preferences)}` : t`Not synced yet`}
        {readOnly && ` · ${t`read-only`}`}
      </small>
      {problem && <Warning>{problem}</Warning>}
      {Boolean(conflicts) && (
        <Warning>{t`Some events were changed on both sides. Open the panel to choose a version.`}</Warning>
      )}
    </>
  );
}

export function CalendarRow({ info }: { info: CalendarInfo }) {
  const { id, colour, shown, busy, account } = info;
  const { error, attempt } = useAttempt();
  const name = calendarName(info);
  const change = (look: Input<"changeCalendar">["look"]) =>
    attempt(ask("changeCalendar", { id, look }));
  const colours = {
    blue: t`Blue`,
    green: t`Green`,
    orange: t`Orange`,
    purple: t`Purple`,
    red: t`Red`,
    teal: t`Teal`,
    pink: t`Pink`,
    grey: t`Grey`,
  };
  const save = () =>
    download(`${name}.ics`, (ticket) => ask("exportIcs", { ticket, calendar: id }));
  return (
    <fieldset class={`calendar-row colour-${colour}`} aria-label={name}>
      <div class="actions">
        <span class="dot" />
        <input
          type="text"
          aria-label={t`Calendar name`}
          maxLength={200}
          defaultValue={name}
          onChange={({ currentTarget }) => change({ name: currentTarget.value })}
        />
        <select
          aria-label={t`Colour`}
          value={colour}
          onChange={({ currentTarget }) => change({ colour: COLOURS[currentTarget.selectedIndex] })}
        >
          {COLOURS.map((each) => (
            <option key={each} value={each}>
              {colours[each]}
            </option>
          ))}
        </select>
        <IconButton icon={Download} label={t`Export`} onClick={() => attempt(save())} />
      </div>
      <div class="checks">
        <Check label={t`Show`} checked={shown} onChange={(next) => change({ shown: next })} />
        <Check
          label={t`Counts as busy`}
          checked={busy}
          onChange={(next) => change({ busy: next })}
        />
      </div>
      {account && <SyncState info={info} />}
      <Alert>{error}</Alert>
    </fieldset>
  );
}
