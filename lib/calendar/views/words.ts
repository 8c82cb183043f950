import { isolated } from "../../base/bidi";
import { LANGUAGE, t } from "../../base/translate";

export function lengthInWords(minutes: number): string {
  const [unit, size] =
    minutes % 1440 === 0
      ? ["day", 1440]
      : minutes % 60 === 0 || (minutes > 90 && minutes % 30 === 0)
        ? ["hour", 60]
        : ["minute", 1];
  return new Intl.NumberFormat(LANGUAGE, { style: "unit", unit, unitDisplay: "long" }).format(
    minutes / size,
  );
}

export function reminderInWords(minutes: number): string {
  if (!minutes) return t`At the start`;
  return minutes > 0
    ? t`${lengthInWords(minutes)} before`
    : t`${lengthInWords(-minutes)} after the start`;
}

const MAX_TITLE = 200;

/** A title to draw. Other calendars allow none, or one of any length. */
export function titleOf({ title }: { title: string }): string {
  const text = title.trim();
  const clamped = text.length > MAX_TITLE ? `${text.slice(0, MAX_TITLE).toWellFormed()}…` : text;
  return isolated(clamped) || t`(No title)`;
}
