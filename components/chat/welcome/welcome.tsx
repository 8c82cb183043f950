import {
  CalendarRange,
  CalendarSearch,
  Globe,
  Keyboard,
  Lock,
  PencilLine,
  TextSelect,
} from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../lib/base/translate";
import { BUILTIN, destinationOf } from "../../../lib/models/presets";
import { formatDay, formatWith } from "../../../lib/time/format";
import { MINUTE } from "../../../lib/time/zones";
import { useCalendarList } from "../../calendar/calendar-list";
import { useAnswer, useNow } from "../../hooks";
import { usePreferences } from "../../preferences";
import { Shortcut } from "../../shortcut";
import type { Sender } from "../sender";
import { Today } from "./today";

const EXAMPLES = [
  { icon: PencilLine, text: t`Lunch with Sam tomorrow at 12:30` },
  {
    icon: CalendarSearch,
    text: t`Find a free slot on Thursday and book an appointment with Alice`,
  },
  { icon: Globe, text: t`What is 3pm Tokyo next Tuesday in Berlin?` },
  { icon: CalendarRange, text: t`Find 6 hours for the report next week` },
];

export function Welcome({ onSend, threadId }: Sender & { threadId: string }) {
  const now = useNow(MINUTE / 2);
  const { value: day, reload } = useAnswer("today", {});
  const preferences = usePreferences();
  // The next event is another once this one is over, or the day is.
  const over = Boolean(day?.next && day.next.end <= now);
  useEffect(() => void (day && reload()), [over, formatDay(now, preferences)]);
  const { value: setup } = useAnswer("setup", {});
  const host = setup && setup.provider !== BUILTIN && destinationOf(setup);
  const servers = [...new Set(useCalendarList().accounts.map((account) => account.host))];
  return (
    <div class="welcome">
      <h2 class="date">
        {formatWith(now, preferences, { weekday: "long", day: "numeric", month: "long" })}
      </h2>
      {day?.empty && <p class="muted">{t`Nothing is coming up this week.`}</p>}
      {day && <Today day={day} threadId={threadId} now={now} />}
      <h2>{t`What shall I pencil in?`}</h2>
      <small>{t`Nothing goes in your calendar until you say so.`}</small>
      <div class="examples">
        {EXAMPLES.map(({ icon: Icon, text }) => (
          <button key={text} type="button" onClick={() => onSend(text)}>
            <Icon size={16} />
            {text}
          </button>
        ))}
      </div>
      <div class="tips">
        <p>
          <TextSelect size={14} />
          <span>{t`Select text on a page, right-click and choose “Schedule this”.`}</span>
        </p>
        <p>
          <Keyboard size={14} />
          <Shortcut />
        </p>
        <p style={{ visibility: setup ? "visible" : "hidden" }}>
          <Lock size={14} />
          <span>
            {host
              ? t`Your calendar and chats are stored in this browser. What you type or select, and the events that the model looks up, go to ${host}.`
              : servers.length
                ? t`Your chats stay in this browser. Calendars sync with ${servers.join(", ")}.`
                : t`Your calendar and chats stay in this browser. Nothing is sent anywhere unless you add a model or a calendar in Settings.`}
          </span>
        </p>
      </div>
    </div>
  );
}
