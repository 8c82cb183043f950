import { formatDay, formatSpan, formatTime, type TimeFormat, zoneName } from "../time/format";
import type { Interval } from "../time/zones";
import type { Note } from "./note";

// Text for the user to paste into a message, written in the other person's zone.

export const offerOf = (notes: Note[]) => notes.find((note) => note.kind === "offer");
type Offer = NonNullable<ReturnType<typeof offerOf>>;

export function replyTo(
  { start: offered, zone, name, chinese }: Offer,
  start: number,
  { locale }: TimeFormat,
): string {
  const style = { zone, locale: chinese ? "zh-CN" : locale.startsWith("en") ? locale : "en-US" };
  const [day, time] = [formatDay(start, style), formatTime(start, style)];
  if (chinese) {
    const when = `${name.replace(/(?<=.)(?:时间)?$/, "时间")}${day} ${time}`;
    return start === offered ? `${when} 我可以。` : `这个时间我不方便，${when} 可以吗？`;
  }
  const when = `${day} at ${time} ${name || `(${zoneName(zone)} time)`}`;
  return start === offered
    ? `${when} works for me.`
    : `That doesn't work for me. How about ${when}?`;
}

export const slotsAsText = (slots: Interval[], zone: string, style: TimeFormat) =>
  [
    `${zoneName(zone)}:`,
    ...slots.map((slot) => `- ${formatSpan(slot, { ...style, zone }, false)}`),
  ].join("\n");
