import { isChinese } from "../../base/chinese";
import { airportZoneIn } from "../../time/airports";
import { findPlace, zonesOfState } from "../../time/places";

const LONGEST_NAME = 4;

/** The longest name of a place or a zone in some words, and the first of those. */
export function zoneIn(text: string, home: string, atStart = false): string | undefined {
  const words =
    text.match(/\p{sc=Han}|(?:UTC|GMT) ?[+\-−][\d:]+|(?<![\dA-Za-z])[\p{L}/_]+/gu) ?? [];
  for (let count = Math.min(words.length, LONGEST_NAME); count > 0; count--)
    for (let at = 0; at + count <= words.length && !(atStart && at); at++) {
      const name = words
        .slice(at, at + count)
        .join(" ")
        .replace(/(?<=\p{sc=Han}) /gu, "");
      // Two letters are more often a word or a state than a country.
      const place = !/^(?![ECMP]T|UK).?.?$(?<!\p{sc=Han}{2})/u.test(name) && findPlace(name, home);
      if (place) return place.zone;
    }
}

/** A ticket gives each time on the clock of its own airport or station. */
export function zoneOfStop(text: string, home: string): string | undefined {
  // A stop's name starts with its town: Glenwood Springs is not Springs.
  const named = () =>
    zoneIn(text.replace(/\b(?:central|eastern|victoria|the)\b/gi, ""), home, true);
  return /\p{Ll}|\p{sc=Han}|^[A-Z]{3}$|\(/u.test(text)
    ? (airportZoneIn(text) ?? named())
    : (named() ?? airportZoneIn(text));
}

/** An address names its town near the end. */
export function zoneOfAddress(text: string, home: string): string | undefined {
  if (isChinese(text)) return zoneIn(text, home);
  const [, town, code = ""] = /([^,]+), ([A-Z]{2})(?: \d{5}|$)/.exec(text) ?? [];
  const [state] = zonesOfState(code);
  if (state) return findPlace(`${town}, ${code}`, home)?.zone ?? state;
  const parts = text
    .replace(/\S*\d\S*|\b[A-Z]{2,3}\b/g, "")
    .split(",")
    .slice(1);
  const places = parts.flatMap((part) => findPlace(part, home) ?? []);
  // Many towns share a name, and the reader's own zone is the safer guess.
  return places.findLast(({ others }) => !others.length)?.zone;
}
