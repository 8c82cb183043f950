import {
  CalendarSearch,
  Globe,
  Keyboard,
  Languages,
  Lock,
  PencilLine,
  TextSelect,
} from "lucide-preact";
import { hostOf } from "../../lib/base/hosts";
import { t } from "../../lib/base/translate";
import { BUILTIN } from "../../lib/models/presets";
import { useCalendarList } from "../calendar/calendar-list";
import { useAnswer } from "../hooks";
import { Shortcut } from "../shortcut";
import type { Sender } from "./sender";

const EXAMPLES = [
  { icon: PencilLine, text: t`Lunch with Sam tomorrow at 12:30` },
  {
    icon: CalendarSearch,
    text: t`Find a free slot on Thursday and book an appointment with Alice`,
  },
  { icon: Globe, text: t`What is 3pm Tokyo next Tuesday in Berlin?` },
  { icon: Languages, text: t`东京现在几点了?` },
];

export function Welcome({ onSend }: Sender) {
  const { value: setup } = useAnswer("setup", {});
  const host = setup && setup.provider !== BUILTIN && hostOf(setup.baseURL);
  const servers = [...new Set(useCalendarList().accounts.map((account) => account.host))];
  return (
    <div class="welcome">
      <img src="/icon/128.png" alt="" width={40} height={40} />
      <h1>{t`What shall I pencil in?`}</h1>
      <p class="muted">{t`Nothing goes in your calendar until you say so.`}</p>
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
