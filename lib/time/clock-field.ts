import { LANGUAGE } from "../base/translate";
import { formatTime } from "./format";

// A time of day in a form's field. Its value is `15:30`.

export const printClockField = (value: string, hour12: boolean) =>
  value &&
  formatTime(Date.parse(`2000-01-01T${value}Z`), { zone: "UTC", locale: LANGUAGE, hour12 });

const CLOCK = /^(上午|下午)?(\d{1,2})[:.]?([0-5]\d)?(?:([ap])\.?m?\.?)?$/;

/** Empty unless the text is one time. On a 12-hour clock, "3:00" is two. */
export function readClockField(text: string, hour12: boolean): string {
  const [, chinese, digits, minute = "00", english] =
    CLOCK.exec(text.normalize("NFKC").toLowerCase().replace(/\s/g, "")) ?? [];
  const [half, hour] = [chinese ?? english, Number(digits)];
  const needsHalf = hour12 && hour >= 1 && hour <= 12;
  if (!(half ? hour <= 12 : hour < 24 && !needsHalf)) return "";
  const afternoon = half === "p" || half === "下午";
  return `${String(half ? (hour % 12) + (afternoon ? 12 : 0) : hour).padStart(2, "0")}:${minute}`;
}
