import { HAN_NUMBER, readNumber } from "./numbers";
import { type Clock, type DayPart, rule } from "./piece";

const PARTS: Record<string, DayPart> = {
  凌晨: "dawn",
  半夜: "night",
  清晨: "morning",
  早晨: "morning",
  早上: "morning",
  上午: "morning",
  一早: "morning",
  中午: "noon",
  午间: "noon",
  下午: "afternoon",
  午后: "afternoon",
  傍晚: "evening",
  晚上: "night",
  晚间: "night",
  夜里: "night",
  深夜: "night",
};
const QUARTERS: Record<string, number> = { 半: 30, 一刻: 15, 三刻: 45 };
const MINUTES = `(?:(半|[一三]刻)|(${HAN_NUMBER})(?:分(?:(${HAN_NUMBER})秒)?|(?<=\\d\\d|十.?|零.)(?![个人号小分])))`;

function clock(hour?: string, minute = 0, second = 0): Clock {
  const value = readNumber(hour);
  return { hour: value, minute, second, half: value > 12 || value === 0 ? "exact" : undefined };
}

export const ZH_CLOCK_RULES = [
  rule("正午|午夜", ([name]) => ({
    clock: { hour: name === "正午" ? 12 : 24, minute: 0, second: 0, half: "exact" },
  })),
  rule(
    "(下班|晚饭)[之以]?后|(午饭)[之以]?后|午饭[之以]?前|(午休|午饭)(?:时间|的?时候)",
    ([, late, after, at]) => ({
      part: late ? "evening" : after ? "afternoon" : at ? "noon" : "morning",
      weak: true,
    }),
  ),
  rule(
    `(?:${Object.keys(PARTS).join("|")})(?!茶)|[早晚](?=${HAN_NUMBER}(?:[-到至]${HAN_NUMBER})?[点點:时])(?!一点)|(?<=§)[早晚]$`,
    ([name = ""]) => ({
      part: PARTS[name] ?? (name === "早" ? "morning" : "night"),
    }),
  ),
  // 晚一点 is "a little later", not one o'clock.
  rule(
    `(?<!\\d)(?!(?<=[早晚快慢有多少好])一点)(${HAN_NUMBER})(?:[点點]|[时時](?![间間区]))(?:[钟鐘整]|${MINUTES})?(?:左右)?`,
    ([, hour, quarter, minute, second]) => ({
      clock: clock(hour, QUARTERS[quarter ?? ""] ?? readNumber(minute), readNumber(second)),
    }),
  ),
  // The first hour of 五到六点.
  rule(`(?<![\\d:])(${HAN_NUMBER})(?=[到至]§)`, ([, hour]) => ({ clock: clock(hour), weak: true })),
];
