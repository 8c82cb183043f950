import { HAN_NUMBER, readNumber } from "./numbers";
import { rule } from "./piece";

const UNITS: Record<string, number> = {
  分钟: 1,
  分鐘: 1,
  刻钟: 15,
  小时: 60,
  小時: 60,
  钟头: 60,
  鐘頭: 60,
  天: 1440,
  周: 10_080,
  星期: 10_080,
  礼拜: 10_080,
};
const UNIT = `${Object.keys(UNITS).join("|")}|(?<=[个個]半?)[月钟鐘]`;
/** Not the 三 of 周三, nor the 一 of 一周三次. */
const LENGTH = `(?<![\\d.周週期拜点點第每])(?!(?<=[前后後])一天)(\\d+\\.\\d+|${HAN_NUMBER}|半)[个個]?(半)?[个個]?(${UNIT})(?!(?<=周|星期|礼拜)[一二三四五六日天末会年])(?:(${HAN_NUMBER})分钟?)?`;

function readLength([amount, half, unit = "", extra]: (string | undefined)[], sign = 1) {
  const count = (amount === "半" ? 0.5 : readNumber(amount)) + (half ? 0.5 : 0);
  if (unit === "月") return { months: sign * Math.round(count), days: 0, minutes: 0 };
  const minutes = Math.round(count * (UNITS[unit] ?? 60) + readNumber(extra));
  const days = (UNITS[unit] ?? 0) >= 1440 ? Math.floor(minutes / 1440) : 0;
  return { months: 0, days: sign * days, minutes: sign * (minutes - days * 1440) };
}

export const ZH_LENGTH_RULES = [
  rule("([上下])个小时", ([, which]) => ({
    offset: { minutes: which === "上" ? -60 : 0 },
    minutes: 60,
  })),
  rule(`(未来|接下来|之后|今后|过去|最近)的?${LENGTH}内?`, ([, which = "", ...parts], { now }) => {
    const back = /过去|最近/.test(which);
    const length = readLength(parts, back ? -1 : 1);
    const today = now.toPlainDate();
    if (length.minutes)
      return { offset: back ? length : { minutes: 0 }, minutes: Math.abs(length.minutes) };
    const days = Math.abs(today.until(today.add(length)).days);
    return { period: { first: back ? today.add(length) : today, days: days + (back ? 1 : 0) } };
  }),
  rule("[这這近][两几幾]天", ([words = ""], { now }) => ({
    period: { first: now.toPlainDate(), days: words.includes("两") ? 2 : 4 },
  })),
  rule(`(?:^|再)过(?=[\\d半一二两三四五六七八九十])${LENGTH}`, ([, ...parts]) => ({
    offset: readLength(parts),
  })),
  rule(`${LENGTH}[之以]?([后後前])`, ([, ...parts]) => ({
    offset: readLength(parts, parts[4] === "前" ? -1 : 1),
  })),
  rule("(?<=[^点點时] |^)(\\d{1,2}[05])分(?=$|[\\s，,。])", ([, minutes]) => ({
    minutes: Number(minutes),
  })),
  rule(`(?:时长|持续|为期)?(?<!同)${LENGTH}的?`, ([, ...parts]) => {
    const { months, days, minutes } = readLength(parts);
    return months ? undefined : { minutes: days * 1440 + minutes };
  }),
];
