import { distance } from "fastest-levenshtein";

/** Whether one word could be a slip of the fingers for another. A short word must keep its letters. */
export function isSlipFor(typed: string, meant: string): boolean {
  if (typed[0] !== meant[0] || Math.abs(typed.length - meant.length) > 2) return false;
  const apart = distance(typed, meant);
  const sorted = (text: string) => [...text].sort().join();
  if (apart <= 2 && sorted(typed) === sorted(meant)) return true;
  return meant.length > 5
    ? apart <= (meant.length > 7 ? 2 : 1)
    : apart === 1 && typed.length > 2 && typed.length < meant.length;
}

const TIME_WORDS = [
  "monday tuesday wednesday thursday friday saturday sunday today tomorrow tonight yesterday",
  "january february march april june july august september october november december",
  "morning afternoon evening night minute hour day week weekend month year minutes hours days weeks",
  "the this next last every other until after before between and",
].flatMap((line) => line.split(" "));

const SHORT_FORMS: Record<string, string> = {
  tomorrow: "2moro|2mrw|tomoz|tomo|tmw|tom",
  today: "2day|tdy",
  tonight: "2nite",
  week: "wk",
  weeks: "wks",
  weekly: "wkly",
  weekdays: "wkdays",
  "this weekend": "^(?:wknd|weekend)",
  weekend: "wknd",
  morning: "morn",
  afternoon: "arvo|aft",
  evening: "teatime|dinner ?time|(?<!(?:mas|year['’]?s) )eve",
  night: "nite",
  before: "b4|earlier than",
  after: "later than",
  between: "btwn",
  "$1 to":
    "between (?:the )?(\\d\\d?(?:st|nd|rd|th)?) and(?= \\d\\d?(?:st|nd|rd|th)? [adfjmnos][a-z]{2})",
  until: "til|up to",
  through: "thru",
  wednesday: "wensday|wendsday",
  "Monday, Wednesday and Friday": "m/?w/?f",
};
const SHORT = Object.entries(SHORT_FORMS).map(
  ([full, forms]) => [new RegExp(`\\b(?:${forms})\\b`, "gi"), full] as const,
);
/** Words that are near a time word, and mean what they say. */
const MEANT =
  /^(?:an|mon|tues?|weds?|thu|fri|sat|sun|min|mins|mar|apr|jun|jul|eve|weekly|weekday|mouth|other|ever)s?$/;

/** Words that are known to be about time, with short forms and slips written out. */
export function respelt(words: string): string {
  const written = SHORT.reduce((text, [short, full]) => text.replace(short, full), words);
  return written.replace(/[a-z]{3,}/gi, (word) => {
    const lower = word.toLowerCase();
    if (
      MEANT.test(lower) ||
      [lower, lower.replace(/s$/, "")].some((each) => TIME_WORDS.includes(each))
    )
      return word;
    return TIME_WORDS.find((meant) => isSlipFor(lower, meant)) ?? word;
  });
}

const DAYS = TIME_WORDS.filter((word) => /^(?:[a-z]{3,}day|tomorrow)$/.test(word));

/** Any text with its misspelt days put right. A capital may be a name, as in "Frida". */
export const withDaysRespelt = (text: string) =>
  text.replace(/\b[a-z]{6,}\b/g, (word) =>
    /days?$/.test(word) && DAYS.includes(word.replace(/s$/, ""))
      ? word
      : (DAYS.find((day) => isSlipFor(word, day)) ?? word),
  );
