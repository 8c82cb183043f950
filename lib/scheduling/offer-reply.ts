import { formatDay, formatSpan, formatTime, type TimeFormat, zoneName } from "../time/format";
import type { Interval } from "../time/zones";
import type { Note } from "./note";
import type { Review } from "./review";

// Text for the user to paste into a message, written in the other person's zone.

export const offerOf = (notes: Note[]) => notes.find((note) => note.kind === "offer");
type Offer = NonNullable<ReturnType<typeof offerOf>>;

const styleFor = (zone: string, chinese: boolean | undefined, locale: string) => ({
  zone,
  locale: chinese ? "zh-CN" : locale.startsWith("en") ? locale : "en-US",
});

/** Yes to an offered time that is free. Otherwise no, with the time that the user has instead, if any. */
export function replyTo(
  { start: offered, zone, name, chinese }: Offer,
  { after, warnings, otherTimes }: Review,
  { locale }: TimeFormat,
): string {
  const busy = warnings.some(({ kind }) => kind === "clash" || kind === "past");
  const start = busy ? otherTimes[0]?.start : after?.start;
  if (start === undefined)
    return chinese
      ? "这个时间我不方便，可以换一天吗？"
      : "That doesn't work for me. Could we find another day?";
  const style = styleFor(zone, chinese, locale);
  const [day, time] = [formatDay(start, style), formatTime(start, style)];
  if (chinese) {
    const when = `${name.replace(/(?<=.)(?:时间)?$/, "时间")}${day} ${time}`;
    return start === offered ? `${when} 我可以。` : `这个时间我不方便，${when} 可以吗？`;
  }
  const when = `${day} at ${time} ${name || `(${zoneName(zone, "en")} time)`}`;
  return start === offered
    ? `${when} works for me.`
    : `That doesn't work for me. How about ${when}?`;
}

export const slotsAsText = (slots: Interval[], zone: string, style: TimeFormat) =>
  [
    `${zoneName(zone)}:`,
    ...slots.map((slot) => `- ${formatSpan(slot, { ...style, zone }, false)}`),
  ].join("\n");

export function availabilityReply(
  slots: Interval[],
  zone: string,
  chinese: boolean,
  { locale }: TimeFormat,
) {
  const style = styleFor(zone, chinese, locale);
  return [
    chinese
      ? `以下时间我都可以（${zoneName(zone, "zh")}时间）：`
      : `Any of these works for me (${zoneName(zone, "en")} time):`,
    ...slots.map((slot) => `- ${formatSpan(slot, style, false)}`),
  ].join("\n");
}
