import { gapped, type Line } from "./lines";
import { GAP, placeIn, tidy } from "./naming";

export const VENUE =
  /\b(?:hall|room|lab(?:oratory)?|studio|theat(?:re|er)|auditorium|library|gym|cent(?:re|er)|hotel|church|chapel|restaurant|caf[eé]|clinic|museum|gallery|house|gardens?|park|campus|building|barn|manor|estate|hörsaal|raum)\b|[室楼馆厅场]|酒店|大厦|中心/i;
const STREET =
  /\b\d{1,5}\w? (?:\p{Lu}[\p{L}.]* ){1,4}(?:St|Street|Ave|Avenue|Rd|Road|Lane|Ln|Blvd|Drive|Way|Square|Place)\b|(?:stra(?:ß|ss)e|str\.|weg|platz|allee|damm|ufer|gasse) \d|\b(?:rue|via|calle) \p{L}.*\d|[路街道]\d+号/iu;
const SERVICE = /Microsoft Teams|Google Meet|\bZoom\b|Webex|腾讯会议/;
const MAX_PLACE = 100;

/** A line that is a street address, with the venue's name from the line above it. */
function addressIn(lines: Line[], title: string): string | undefined {
  const isPlain = (line?: Line) =>
    line &&
    !line.label &&
    !line.whens.length &&
    line.text.length < MAX_PLACE &&
    !/[.!?。！:：]$/.test(line.text) &&
    tidy(line.text) !== title;
  const at = lines.findIndex((line) => isPlain(line) && STREET.test(line.text));
  const [above, street] = [lines[at - 1], lines[at]];
  if (!street) return undefined;
  return isPlain(above) && above?.block === street.block
    ? `${above.text}, ${street.text}`
    : street.text;
}

/** Where a journey starts: what is left of its line once the time is out. */
export function departureIn(line: Line): string | undefined {
  // The city after a time was taken for its zone, and is the place too.
  const text = gapped(line).replace(GAP, `${GAP}${line.whens[0]?.place?.name ?? ""}`);
  const [, from, station] =
    /(?:\bfrom |[从由])([^\u2063，,]{2,40}?)(?= to\b| at\b| on\b|起飞|出发|[，,\u2063]|$)|(\p{Script=Han}{2,6}站)/iu.exec(
      text,
    ) ?? [];
  const parts = line.label === "start" ? text.split(GAP).map(tidy) : [];
  return (from ?? station ?? parts.find((part) => /\p{L}{2}/u.test(part)))?.slice(0, MAX_PLACE);
}

/** "Microsoft Teams Meeting" says less than the link that comes with it. */
export const isOnlyAService = (place: string) =>
  !place.replace(SERVICE, "").replace(/meeting|online|[^\p{L}]/giu, "") && SERVICE.test(place);

/** The place that lines name without a label. */
export function placeAmong(lines: Line[], title = ""): string | undefined {
  const said = lines
    .map((line) => placeIn(gapped(line))?.place)
    .filter((place) => place && !title.includes(place));
  const online =
    lines.some(({ text }) => SERVICE.test(text)) && lines.some(({ text }) => /https?:/.test(text));
  return (
    said.find((place) => VENUE.test(place ?? "")) ??
    addressIn(lines, title) ??
    (online ? undefined : said[0])
  );
}
