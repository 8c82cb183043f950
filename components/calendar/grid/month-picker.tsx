import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../lib/base/translate";
import { monthGrid } from "../../../lib/calendar/views/browsing";
import { dayInterval } from "../../../lib/time/zones";
import { IconButton } from "../../controls";
import { useAnswer } from "../../hooks";
import { usePreferences } from "../../preferences";

const STEPS: Record<string, Temporal.DurationLike> = {
  ArrowLeft: { days: -1 },
  ArrowRight: { days: 1 },
  ArrowUp: { days: -7 },
  ArrowDown: { days: 7 },
  PageUp: { months: -1 },
  PageDown: { months: 1 },
};

interface Props {
  day: Temporal.PlainDate;
  today: Temporal.PlainDate;
  onPick(day: Temporal.PlainDate): void;
}

export function MonthPicker({ day, today, onPick }: Props) {
  const { locale, weekStart, zone } = usePreferences();
  const [cursor, setCursor] = useState(day);
  const current = useRef<HTMLButtonElement>(null);
  const byKey = useRef(true);
  useLayoutEffect(() => {
    if (byKey.current) current.current?.focus();
    byKey.current = false;
  }, [cursor]);
  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    byKey.current = true;
    setCursor(cursor.add(step));
  }
  const by = (months: number) => () => setCursor(cursor.add({ months }));
  const days = monthGrid(cursor, weekStart);
  const spans = days.map((date) => dayInterval(date, zone));
  const busy = useAnswer("busyDays", { days: spans }).value ?? [];

  return (
    <div class="month-picker">
      <header>
        <IconButton icon={ChevronsLeft} label={t`Previous year`} onClick={by(-12)} />
        <IconButton icon={ChevronLeft} label={t`Previous month`} onClick={by(-1)} />
        <b>{cursor.toLocaleString(locale, { month: "long", year: "numeric" })}</b>
        <IconButton icon={ChevronRight} label={t`Next month`} onClick={by(1)} />
        <IconButton icon={ChevronsRight} label={t`Next year`} onClick={by(12)} />
      </header>
      {days.slice(0, 7).map((date) => (
        <small key={date.dayOfWeek} aria-hidden="true">
          {date.toLocaleString(locale, { weekday: "narrow" })}
        </small>
      ))}
      {days.map((date, at) => (
        <button
          key={date.toString()}
          ref={date.equals(cursor) ? current : undefined}
          type="button"
          class="quiet"
          tabIndex={date.equals(cursor) ? 0 : -1}
          aria-label={date.toLocaleString(locale, { dateStyle: "full" })}
          aria-current={date.equals(today) ? "date" : undefined}
          aria-pressed={date.equals(day)}
          data-busy={busy.includes(spans[at]?.start ?? 0)}
          data-inside={date.month === cursor.month}
          onClick={() => onPick(date)}
          onKeyDown={onKeyDown}
        >
          {date.day}
        </button>
      ))}
    </div>
  );
}
