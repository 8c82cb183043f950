import { HOUR_WORD, MINUTE_WORD, NUMBER_WORD, readNumber } from "./numbers";
import { type Clock, type DayPart, rule, word } from "./piece";

const HOUR = String.raw`\d{1,2}|${HOUR_WORD}`;
/** Not the tail of another number, price or word. In "08:15/11:00" the colon shows a time. */
const FRESH = String.raw`(?<![a-z\d$£€#]|\d[:.]|(?:/|\d,)(?!\d\d?:\d\d))`;
const HALF = String.raw`(?: ?([ap]) ?\.? ?m(?![a-z])(?:(?<=\. ?m) ?\.)?)`;
const OCLOCK = "(?: ?o['’]? ?clock)";
export const MONTH = word(
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?",
);

function clock(hour = "", minute?: string, second?: string, half?: string): { clock: Clock } {
  const value = readNumber(hour);
  const stated = half ? (half.toLowerCase() === "a" ? "am" : "pm") : undefined;
  const exact = value > 12 || (hour.startsWith("0") && !stated) || value === 0;
  return {
    clock: {
      hour: value,
      minute: readNumber(minute),
      second: readNumber(second),
      half: exact ? "exact" : stated,
    },
  };
}

function pastOrTo([, amount = "", side = "", hour, half]: (string | undefined)[]) {
  const minutes = /half/i.test(amount) ? 30 : /quarter/i.test(amount) ? 15 : readNumber(amount);
  const read = clock(hour, "0", "0", half).clock;
  if (/past|after/i.test(side)) return { clock: { ...read, minute: minutes } };
  // The hour before twelve is in the other half of the day.
  const flipped = { am: "pm", pm: "am", exact: "exact" } as const;
  const kept = read.hour === 12 && read.half ? flipped[read.half] : read.half;
  return { clock: { ...read, hour: read.hour - 1 || 12, minute: 60 - minutes, half: kept } };
}

const PARTS: Record<string, DayPart> = {
  morning: "morning",
  afternoon: "afternoon",
  arvo: "afternoon",
  evening: "evening",
  night: "night",
  lunchtime: "noon",
};
const PART = `(?:early |late )?(${Object.keys(PARTS).join("|")})s?`;
export const readPart = (name = "") => PARTS[name.toLowerCase()];

const MINUTES = String.raw`(?:\d{1,2}|${NUMBER_WORD})`;

const MILITARY = String.raw`([01]\d|2[0-3])([0-5][05])`;
const exact = (hour?: string, minute?: string): { clock: Clock } => ({
  clock: { ...clock(hour, minute).clock, half: "exact" },
});

/** Read before lengths, which have the same numbers and units. */
export const EN_EARLY_CLOCK_RULES = [
  // A rota's "0730-2000". Two years, as in "2015-2020", are no hours.
  rule(
    String.raw`${FRESH}(?!(?:19[5-9]|20\d)\d ?[-–] ?20)(?<![-–])${MILITARY} ?[-–] ?${MILITARY}(?![\w-])`,
    ([, hour, minute, lastHour, lastMinute]) => ({
      ...exact(hour, minute),
      until: exact(lastHour, lastMinute),
    }),
  ),
  rule(
    String.raw`${FRESH}(?<!for )(0\d|[6-9](?=h)|1\d|2[0-3])(?:h([0-5]\d)|([0-5]\d) ?(?:hrs|hours|h))(?![a-z\d])`,
    ([, hour, minute, other]) => exact(hour, minute ?? other),
  ),
  rule(
    `${FRESH}(half|(?:a )?quarter|${MINUTES})(?: min(?:ute)?s?)? (past|(?<=quarter )after) (${HOUR})${OCLOCK}?${HALF}?`,
    pastOrTo,
  ),
  rule(`${FRESH}half (${HOUR})(?![\\w:]| (?:hour|day|of))${HALF}?`, ([, hour, half]) =>
    clock(hour, "30", "0", half),
  ),
  // "Ten to five" needs its "at": without it, it is a range.
  rule(
    `${FRESH}((?:a )?quarter|${MINUTES}(?= min)|(?<=\\bat )(?:five|ten)|twenty)(?: min(?:ute)?s?)? (to) (${HOUR})${OCLOCK}?${HALF}?`,
    pastOrTo,
  ),
];

export const EN_CLOCK_RULES = [
  rule(
    String.raw`${FRESH}(\d{1,2})(?:[:.]?(\d\d))?(?::(\d\d))?(?!\. am i\b)\.?${OCLOCK}?${HALF}`,
    ([, ...parts]) => clock(...parts),
  ),
  rule(
    String.raw`${FRESH}(\d{1,2})(?::(\d\d))?([ap])(?![a-z\d])`,
    ([text = "", hour, minute, half]) =>
      // "Room 4A" is no time.
      /[AP]$/.test(text) && !minute
        ? undefined
        : { ...clock(hour, minute, "0", half), weak: !minute },
  ),
  rule(String.raw`${FRESH}(\d{1,2})[:h](\d\d)(?::(\d\d))?(?!\d)(?: ?h(?:rs)?\b)?`, ([, ...parts]) =>
    clock(...parts),
  ),
  rule(
    `${FRESH}(${HOUR_WORD})(?:[ -](${MINUTE_WORD}))?${OCLOCK}?${HALF}`,
    ([, hour, minute, half]) => clock(hour, minute, "0", half),
  ),
  rule(`${FRESH}(${HOUR_WORD})[ -](${MINUTE_WORD})`, ([, hour, minute]) => clock(hour, minute)),
  rule(`${FRESH}(${HOUR})(?:${OCLOCK}|-?ish)`, ([, hour]) => clock(hour)),
  rule(word("(?:12 ?)?(?:noon(?:ish)?|mid[ -]?day)"), () => clock("12", "0", "0", "p")),
  rule(word("(?:12 ?)?mid[ -]?night"), () => ({
    clock: { hour: 24, minute: 0, second: 0, half: "exact" },
  })),
  // Taken before dates are, so that "at 3 December 8" does not read as 3 December.
  rule(
    String.raw`(?<=(?:\bat|\baround|@) ?)${FRESH}([01]?\d|2[0-3])(?:\.?([0-5]\d))?(?![a-z\d/%]|\.\d|,\d{3}| ${MONTH}(?! \d)| \w+ (?:st|street|road|rd|ave|avenue)\b)`,
    ([, hour, minute]) => clock(hour, minute),
  ),
  rule(word("after (lunch|work|dinner)|before lunch|first thing"), ([, meal = ""]) => ({
    part: meal ? (/lunch/i.test(meal) ? "afternoon" : "evening") : "morning",
    weak: true,
  })),
  rule(word(`(?:in the|during the|at) ${PART}`), ([, part]) => ({ part: readPart(part) })),
  rule(word(`${PART}(?:['’]s)?`), ([, part]) => ({ part: readPart(part), weak: true })),
  rule(word("(?<=§ )([ap])m"), ([, half = ""]) => ({
    part: /a/i.test(half) ? "morning" : "afternoon",
    weak: true,
  })),
];

const SIGNAL = String.raw`(?<=\b(?:at|around|before|after|by|until|till|from|between|say) )`;
/** A bare number is an hour only when no noun follows it: "tomorrow 10", but not "tomorrow 10 people". */
const NO_NOUN = String.raw`(?= ?(?:$|[^\w %/:]|(?:to|till?|until|and|or|on|in|at|for|with|instead|please|sharp|then)\b))`;
const BARE = String.raw`${FRESH}(?<!(?:room|no\.|gate|floor|level|sprint|week) )(?!20[2-9]\d)([01]?\d|2[0-3]|${HOUR_WORD})(?:\.?([0-5]\d))?(?![\w]|\.\d|,\d{3})`;

/** Read last, from what dates and lengths have left. */
export const EN_BARE_HOUR_RULES = [
  // "1/25 1400", unless it is a year or a house number.
  rule(
    String.raw`(?<=§ )(?!20[2-9]\d)${MILITARY}(?![\w-]| [\w ]{1,24}\b(?:st|street|road|rd|ave|avenue|blvd|way|drive|dr)\b)`,
    ([, hour, minute]) => ({ ...exact(hour, minute), weak: true }),
  ),
  rule(SIGNAL + BARE + NO_NOUN, ([, hour, minute]) => clock(hour, minute)),
  // A title may follow a range: "Sunday 2-4 Ava's party".
  rule(
    String.raw`${BARE}(?:${NO_NOUN}|(?<=[\d§][-–]\d\d?)(?= (?!people|[a-z]+s\b)))`,
    ([, hour, minute]) => ({ ...clock(hour, minute), weak: true }),
  ),
];
