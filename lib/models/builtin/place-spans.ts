import type { TimeContext } from "../../time/here";
import { findPlace, splitPlaces } from "../../time/places";
import type { Reading } from "../../understand/requests/reader";

/** What could be a name at the start of some words, longest first. In English only where the reader found a place. */
function namesAt(words: string, found: boolean): string[] {
  const [han = ""] = /^\p{Script=Han}{2,10}/u.exec(words) ?? [];
  const [latin = ""] = (found && /^[a-z]+(?:(?:[.,]? |['’])[a-z]+){0,3}/i.exec(words)) || [];
  const ends = [...(han || latin).matchAll(han ? /(?<=.)./g : /\w\b/g)];
  return ends.map(({ index }) => words.slice(0, index + 1)).reverse();
}

/** A question about the clock, with each place as the list of places has it: 都柏林 and not 柏林, "St. Louis" and not "St". */
export function withPlaces(reading: Reading, text: string, here: TimeContext): Reading {
  if (!/time|convert/.test(reading.intent)) return reading;
  const home = here.now.timeZoneId;
  const zoneOf = (name: string) => findPlace(name, home)?.zone;
  let { spans } = reading;
  for (let from = 0; from < text.length; from++) {
    const at = spans.findIndex((span) => span.from === from && /zone|to/.test(span.label));
    const own = at < 0 ? "" : text.slice(from, spans[at]?.to);
    const room = /^\w/.test(own) ? spans[at + 1]?.from : undefined;
    const name = namesAt(text.slice(from, room), at >= 0).find(
      (each) => zoneOf(each) && splitPlaces(each, home).length === 1,
    );
    // "Tokyo is" says no more than "Tokyo".
    if (!name || (/^\w/.test(own) && zoneOf(name) === zoneOf(own))) continue;
    const to = from + name.length;
    const met = spans.find((span) => span.from < to && from < span.to);
    const label =
      met?.label ??
      (spans.some((span) => span.label === "zone") || reading.intent === "convert" ? "to" : "zone");
    const wider = !met || (/zone|to/.test(label) && met.to - met.from < name.length);
    if (wider)
      spans = [
        ...spans.filter((span) => span.to <= from || to <= span.from),
        { label, from, to },
      ].sort((a, b) => a.from - b.from);
    from = to - 1;
  }
  return { ...reading, spans };
}
