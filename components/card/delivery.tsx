import { CloudAlert, CloudCheck, CloudUpload } from "lucide-preact";
import { t } from "../../lib/base/translate";
import type { CalendarInfo } from "../../lib/calendar/storage/calendar-list";
import { calendarName } from "../calendar/calendar-list";
import { useAnswer } from "../hooks";

/** Whether the server has a confirmed change yet. */
export function Delivery({ uids, info }: { uids: string[]; info: CalendarInfo }) {
  const { value } = useAnswer("outbox", {});
  if (!value) return null;
  const state = value.find(({ uid }) => uids.includes(uid))?.state;
  const name = calendarName(info);
  const texts = {
    sent: t`Saved to “${name}” on the server.`,
    waiting: info.status?.failures
      ? t`Saved here. It goes to “${name}” once the server can be reached.`
      : t`Saved here. Sending to “${name}”…`,
    refused: t`Saved here, but the server of “${name}” refused it.`,
    conflict: t`Saved here, but it was also changed on the server. Choose a version.`,
  };
  const Icon = state ? (state === "waiting" ? CloudUpload : CloudAlert) : CloudCheck;
  return (
    <small class="fact" role="status">
      <Icon size={14} />
      {texts[state ?? "sent"]}
    </small>
  );
}
