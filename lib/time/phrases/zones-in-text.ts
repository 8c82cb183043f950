import { ABBREVIATIONS } from "../data/abbreviations";
import type { TimeContext } from "../here";
import { findPlace } from "../places";
import { offsetsOf } from "../zones";
import type { Piece } from "./piece";

const MAX_NAME_LENGTH = 48;
const OFFSET = /^[ |]{0,5}[(（]?((?:utc|gmt) ?[+\-−]\d{1,2}(?::?\d\d)?)[)）]?/i;
/** After two spaces comes a table's next cell, where "PT" is no zone. */
const WORDS = /^(,? ?(?:[(（] ?)?)((?:[a-z][a-z_/.]* ?){1,5})/i;
const HAN_BEFORE = /\p{Script=Han}{2,8}(?=时间|時間)/gu;
/** Abbreviations that are also words, which count only in capitals. */
const ALSO_WORDS =
  /^(?:eat|wet|wat|la|me|my|mine|us|home|here|local|current|user|[a-z]{2}(?<!et|pt|ct|mt|uk))$/;

const SMALL_WORDS = /^(?:AM|AS|AT|BE|BY|DO|IN(?! )|IS|IT|ME|MY|NO|PM|SO|TO)\b/;

/** A bare city after a time may be part of a title ("3pm Paris trip"), so nothing may follow it. */
const CLOSES = /^ ?(?:$|[^a-z ]|(?:on|in|to|at|for|with|and|or|is)\b)/i;

/** "Central Park" is no zone. */
const US_ZONE = /^(?:Eastern|Central|Mountain|Pacific) [a-z]$/;

const LABEL =
  /^ (\p{Lu}[\p{L}.'-]*(?: \p{Lu}[\p{L}.'-]*){0,3})(?:, \p{Lu}[\p{L}. '-]{1,24}){0,7}(?: \([^()]{1,24}\))?/u;
const SEASONS = [Date.UTC(2027, 0, 15), Date.UTC(2027, 6, 15)];

/** Outlook's "(UTC+01:00) Amsterdam, Berlin" names a zone, and gives its winter offset all year. */
function labelAfter(text: string, offset: string, home: string) {
  const [words = "", name = ""] = LABEL.exec(text) ?? [];
  const [place, fixed] = [findPlace(name, home), findPlace(offset, home)];
  const zone = [place?.zone ?? [], place?.others ?? []]
    .flat()
    .find(
      (each) => fixed && SEASONS.some((at) => offsetsOf(each)(at) === offsetsOf(fixed.zone)(at)),
    );
  return zone ? { place: { name, zone, others: [] }, length: words.length } : undefined;
}

function zoneAfter(text: string, at: number, home: string): Piece | undefined {
  const rest = text.slice(at, at + MAX_NAME_LENGTH);
  const [whole = "", offset] = OFFSET.exec(rest) ?? [];
  if (offset) {
    const end = at + whole.length;
    const label = /[)）]$/.test(whole) ? labelAfter(text.slice(end), offset, home) : undefined;
    return {
      place: label?.place ?? findPlace(offset, home),
      from: at,
      to: end + (label?.length ?? 0),
    };
  }
  // Whose time it is matters less than where: "9pm my time (London)".
  const [whose = ""] = /^ (?:my|our|your|local) time(?= \()/i.exec(rest) ?? [];
  const there = whose && zoneAfter(text, at + whose.length, home);
  if (there) return { ...there, from: at };
  const [, lead = "", run = ""] = WORDS.exec(rest) ?? [];
  const words = run ? run.trim().split(" ") : [];
  for (let count = words.length; count > 0; count--) {
    const name = words.slice(0, count).join(" ").replace(/\.$/, "");
    const end = lead.length + name.length;
    const plain = ABBREVIATIONS.has(name.toLowerCase()) && name.length <= 4;
    const certain =
      plain || / time$|\//i.test(name) || US_ZONE.test(rest.slice(lead.length, end + 2));
    if (
      ALSO_WORDS.test(name) ||
      // "Re-evaluation" and "it is" name no countries, and nor does a poster's "TO".
      (!certain && SMALL_WORDS.test(name)) ||
      (!certain && /^(?:(?!in )[a-z]{2}(?: .*)?|[A-Z][a-z])$/.test(name) && name !== "uk") ||
      (!certain && (lead.includes(",") || !CLOSES.test(rest.slice(end))))
    )
      continue;
    const place = findPlace(name.replace(/^in (?=.)/i, ""), home);
    if (place) return { place, from: at, to: at + end + (/^[)）]/.test(rest.slice(end)) ? 1 : 0) };
  }
}

/** Zones that qualify a time: "10:00 ET", "3pm Tokyo", "北京时间下午三点". */
export function zonesInText(text: string, pieces: Piece[], { now }: TimeContext): Piece[] {
  const found: Piece[] = [];
  pieces.forEach((piece, index) => {
    const timed =
      piece.clock || pieces[index - 1]?.clock || (piece.date && pieces[index - 2]?.clock);
    const zone = timed && zoneAfter(text, piece.to, now.timeZoneId);
    if (zone?.place) found.push(zone);
  });
  for (const { 0: run, index } of /时间|時間/.test(text) ? text.matchAll(HAN_BEFORE) : []) {
    for (let cut = 0; cut <= run.length - 2; cut++) {
      const place = findPlace(run.slice(cut), now.timeZoneId);
      if (!place) continue;
      found.push({ place, from: index + cut, to: index + run.length + 2 });
      break;
    }
  }
  return found;
}

/** The zone of the first city in a line such as "London Heathrow (LHR), Terminal 5". */
export function placeNamedIn(text: string, home: string): string | undefined {
  const english = (text.match(/\p{Lu}\p{Ll}{2,}(?: \p{Lu}\p{Ll}+)?/gu) ?? []).flatMap((name) => [
    name,
    name.split(" ")[0] ?? "",
  ]);
  const han = (text.match(/\p{Script=Han}{2,}/gu) ?? []).flatMap((run) =>
    [4, 3, 2].map((length) => run.slice(0, length)),
  );
  return [...english, ...han].map((name) => findPlace(name, home)?.zone).find(Boolean);
}
