import { t } from "../../lib/base/translate";
import { WithPreferences } from "../preferences";
import { Backup } from "./backup";
import { Memory } from "./memory";
import { PreferencesForm } from "./preferences-form";
import "./settings.css";
import { Shortcut } from "../shortcut";
import { Calendars } from "../sync/calendars";
import { ModelForm } from "./model-form";
import { ToolList } from "./tool-list";

export function Settings() {
  return (
    <WithPreferences>
      <main class="settings">
        <h1>
          <img src="/icon/128.png" alt="" width={28} height={28} /> {t`Pencil In settings`}
        </h1>
        <section>
          <h2>{t`Assistant`}</h2>
          <ModelForm />
        </section>
        <section>
          <h2>{t`Calendars`}</h2>
          <Calendars />
        </section>
        <section>
          <h2>{t`Time and working hours`}</h2>
          <PreferencesForm />
        </section>
        <section>
          <h2>{t`Remembered`}</h2>
          <Memory />
        </section>
        <section>
          <h2>{t`Your data`}</h2>
          <Backup />
        </section>
        <section>
          <h2>{t`Keyboard`}</h2>
          <Shortcut />
        </section>
        <section>
          <h2>{t`Tools`}</h2>
          <ToolList />
        </section>
      </main>
    </WithPreferences>
  );
}
