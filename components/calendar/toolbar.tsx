import "./toolbar.css";
import {
  ChevronDown,
  ChevronLeft,
  ChevronRight,
  Download,
  Plus,
  Search,
  Upload,
  X,
} from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import { type Layout, stepped } from "../../lib/calendar/views/browsing";
import { IconButton } from "../controls";
import { usePreferences } from "../preferences";
import { MonthPicker } from "./grid/month-picker";

const LAYOUTS: Layout[] = ["Agenda", "Day", "Week", "Month"];
const NAMES = { Agenda: t`Agenda`, Day: t`Day`, Week: t`Week`, Month: t`Month` };

interface Props {
  layout: Layout;
  day: Temporal.PlainDate;
  today: Temporal.PlainDate;
  /** Left out while the search box is closed. */
  query?: string;
  onLayout(layout: Layout): void;
  onDay(day?: Temporal.PlainDate): void;
  onQuery(query?: string): void;
  onCreate(): void;
  onImport(): void;
  onExport(): void;
}

function SearchBox({ query, onQuery }: Pick<Props, "query" | "onQuery">) {
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => box.current?.focus(), []);
  return (
    <div class="toolbar-row">
      <input
        ref={box}
        type="search"
        aria-label={t`Search events`}
        placeholder={t`Title, person, place or note`}
        maxLength={200}
        value={query}
        onInput={(event) => onQuery(event.currentTarget.value)}
        onKeyDown={({ key, isComposing }) => key === "Escape" && !isComposing && onQuery()}
      />
      <IconButton icon={X} label={t`Close search`} onClick={() => onQuery()} />
    </div>
  );
}

export function Toolbar({ layout, day, today, query, onDay, onQuery, ...on }: Props) {
  const { locale } = usePreferences();
  const [picking, setPicking] = useState(false);
  const go = (next?: Temporal.PlainDate) => {
    setPicking(false);
    onQuery();
    onDay(next);
  };
  return (
    <div class="toolbar">
      <div class="toolbar-row">
        <button
          type="button"
          class="quiet month"
          aria-expanded={picking}
          title={t`Pick a day`}
          onClick={() => setPicking(!picking)}
        >
          {day.toLocaleString(locale, { month: "long", year: "numeric" })} <ChevronDown size={14} />
        </button>
        <IconButton
          icon={ChevronLeft}
          label={t`Earlier`}
          onClick={() => go(stepped(layout, day, -1))}
        />
        <button type="button" class="quiet" onClick={() => go()}>
          {t`Today`}
        </button>
        <IconButton
          icon={ChevronRight}
          label={t`Later`}
          onClick={() => go(stepped(layout, day, 1))}
        />
      </div>
      {picking && <MonthPicker day={day} today={today} onPick={go} />}
      {query === undefined ? (
        <div class="toolbar-row">
          <div class="segments">
            {LAYOUTS.map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === layout}
                onClick={() => on.onLayout(name)}
              >
                {NAMES[name]}
              </button>
            ))}
          </div>
          <IconButton icon={Search} label={t`Search`} onClick={() => onQuery("")} />
          <IconButton icon={Upload} label={t`Import .ics`} onClick={on.onImport} />
          <IconButton icon={Download} label={t`Export calendar`} onClick={on.onExport} />
          <IconButton icon={Plus} label={t`New event`} onClick={on.onCreate} />
        </div>
      ) : (
        <SearchBox query={query} onQuery={onQuery} />
      )}
    </div>
  );
}
