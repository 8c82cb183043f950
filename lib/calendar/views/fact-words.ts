import { isolated } from "../../base/bidi";
import { LANGUAGE, t } from "../../base/translate";
import { formatTime, type TimeFormat, zoneName } from "../../time/format";
import type { Fact, Weekly } from "../storage/memory";
import { lengthInWords } from "./words";

function weeklyInWords({ days, from, to }: Weekly, style: TimeFormat): string {
  const [start, end] = [from, to].map((clock) =>
    formatTime(Date.parse(`2024-01-01T${clock}Z`), { ...style, zone: "UTC" }),
  );
  const hours =
    from === to
      ? t`all day`
      : from === "00:00"
        ? t`before ${end}`
        : to === "00:00"
          ? t`after ${start}`
          : `${start}–${end}`;
  // 1 January 2024 was a Monday.
  const names = days.map((day) =>
    new Temporal.PlainDate(2024, 1, day).toLocaleString(LANGUAGE, { weekday: "short" }),
  );
  return `${days.length === 7 ? t`Every day` : names.join(", ")} · ${hours}`;
}

export function factInWords(fact: Fact, style: TimeFormat): string {
  if (fact.kind === "person") return t`${isolated(fact.name)} is on ${zoneName(fact.zone)} time`;
  if (fact.kind === "gap")
    return fact.minutes
      ? t`${lengthInWords(fact.minutes)} between meetings`
      : t`No gap between meetings`;
  return `${fact.title ? isolated(fact.title) : t`No meetings`} · ${weeklyInWords(fact, style)}`;
}
