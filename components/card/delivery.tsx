import { CloudAlert, CloudCheck, CloudUpload } from "lucide-preact";
import { t } from "../../lib/base/translate";
import type { Reversal } from "../../lib/calendar/change";
import type { CalendarInfo } from "../../lib/calendar/storage/calendar-list";
import { calendarName } from "../calendar/calendar-list";
import { useAnswer } from "../hooks";

const ICONS = {
  sent: CloudCheck,
  changed: CloudCheck,
  waiting: CloudUpload,
  refused: CloudAlert,
  conflict: CloudAlert,
  replaced: CloudAlert,
};

/** Whether the server has a confirmed change yet. */
export function Delivery({ writes, info }: { writes: Reversal[]; info: CalendarInfo }) {
  const { value: state } = useAnswer("delivery", {
    writes: writes.map(({ uid, expect }) => ({ uid, expect })),
  });
  if (!state) return null;
  const name = calendarName(info);
  const texts = {
    sent: t`Saved to “${name}” on the server.`,
    waiting: info.status?.failures
      ? t`Saved here. It goes to “${name}” once the server can be reached.`
      : t`Saved here. Sending to “${name}”…`,
    refused: t`Saved here, but the server of “${name}” refused it.`,
    conflict: t`Saved here, but it was also changed on the server. Choose a version.`,
    replaced: t`The server has another version now, and “${name}” shows that one.`,
    changed: t`This has been changed since.`,
  };
  const Icon = ICONS[state];
  return (
    <small class="fact" role="status">
      <Icon size={14} />
      {texts[state]}
    </small>
  );
}
