const ONES =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth".split(
    " ",
  );

const VALUES = new Map<string, number>([
  ...ONES.map((name, value): [string, number] => [name, value]),
  ...TENS.map((name, index): [string, number] => [name, 20 + index * 10]),
  ...ORDINALS.map((name, index): [string, number] => [name, index + 1]),
  ...Object.entries({ thirtieth: 30, a: 1, an: 1, couple: 2, few: 3 }),
]);

const anyOf = (names: string[]) => `(?:${names.join("|")})(?![a-z])`;
const DIGIT_WORD = anyOf(ONES.slice(1, 10));
const TENS_WORDS = `${anyOf(TENS)}(?:[ -]${DIGIT_WORD})?`;

export const NUMBER_WORD = `(?:${TENS_WORDS}|${anyOf(ONES.slice(1))})`;
export const HOUR_WORD = anyOf(ONES.slice(1, 13));
export const MINUTE_WORD = `(?:${TENS_WORDS}|${anyOf(ONES.slice(10))}|oh? ${DIGIT_WORD})`;
export const ORDINAL = `(?:\\d{1,2}(?:st|nd|rd|th)|(?:twenty[ -]|thirty[ -])?${anyOf(ORDINALS)}|thirtieth)`;

const HAN_DIGITS = "零一二三四五六七八九";
export const HAN_NUMBER = `(?:\\d{1,4}|[${HAN_DIGITS}〇两兩俩十]{1,4})`;

function readHan(text: string): number {
  const digits = (part: string) =>
    Number([...part].map((digit) => HAN_DIGITS.indexOf(digit)).join(""));
  const [tens = "", ones] = text
    .replace(/[两兩俩]/g, "二")
    .replaceAll("〇", "零")
    .split("十");
  return ones === undefined ? digits(tens) : (digits(tens) || 1) * 10 + digits(ones);
}

/** Reads digits, English words ("twenty-first") or Chinese numerals. Nothing is zero. */
export function readNumber(text = ""): number {
  if (/^\d/.test(text)) return Number.parseFloat(text);
  if (/\p{Script=Han}|〇/u.test(text)) return readHan(text);
  const words = text.toLowerCase().replace(/^an? /, "").split(/[ -]+/);
  return words.reduce((sum, name) => sum + (VALUES.get(name) ?? 0), 0);
}

/** "The second one", "option 2" or "第二个" as an index into a list of this length. */
export function placeInList(text: string, length: number): number | undefined {
  const [, english, han] =
    new RegExp(
      `(${ORDINAL}|\\d+|(?<=number |option |slot )${NUMBER_WORD})|(?:第|选项)(${HAN_NUMBER})`,
      "i",
    ).exec(text) ?? [];
  const counted = english || han ? readNumber(english ?? han) - 1 : undefined;
  if (/\b(?:last|latest|later|latter|final|bottom)\b|倒数|[后後晚]|[底下]/i.test(text))
    return length - 1 - (counted ?? 0);
  if (/\b(?:top|earliest|earlier|former)\b|[头早上]|前[者面一]/i.test(text)) return 0;
  return /middle|中间/i.test(text) && length % 2 ? (length - 1) / 2 : counted;
}
