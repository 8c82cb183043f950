import { LANGUAGE, t } from "../../base/translate";

export function lengthInWords(minutes: number): string {
  const [unit, size] =
    minutes % 1440 === 0 ? ["day", 1440] : minutes % 60 === 0 ? ["hour", 60] : ["minute", 1];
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

/** Other calendars allow an event with no title. */
export const titleOf = ({ title }: { title: string }) => title.trim() || t`(No title)`;
