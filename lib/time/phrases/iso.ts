import { findPlace } from "../places";
import { rule } from "./piece";

const DATE = String.raw`(?<!\d)(\d{4})-(\d\d)-(\d\d)`;
const TIME = String.raw`(\d\d):(\d\d)(?::(\d\d)(?:\.\d+)?)?`;
/** After a space, "10:00-11:00" is a range. Only the T form takes an offset. */
const ZONED_TIME = String.raw`T${TIME}(Z|[+-](?:0\d|1[0-4]):?\d\d)?`;

function read([, year, month, day, hour, minute, second, offset]: (string | undefined)[]) {
  return {
    date: { year: Number(year), month: Number(month), day: Number(day) },
    clock: {
      hour: Number(hour),
      minute: Number(minute),
      second: Number(second ?? 0),
      half: "exact" as const,
    },
    place: offset ? findPlace(offset.replace(/z/i, "UTC"), "UTC") : undefined,
  };
}

export const ISO_RULES = [
  rule(
    String.raw`(?<![\w#:] ?|\d[-.])(20\d\d)(0[1-9]|1[0-2])([0-2]\d|3[01])(?!\w)`,
    ([, year, month, day]) => ({
      date: { year: Number(year), month: Number(month), day: Number(day) },
    }),
  ),
  rule(DATE + ZONED_TIME, read),
  rule(String.raw`${DATE} ${TIME}(?!\s?[ap]\.?m)`, read),
];
