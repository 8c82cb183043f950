import { t } from "../../base/translate";
import { HOUR, MINUTE } from "../../time/zones";

const BADGE_HOURS = 12;
/** As many as fit on the badge. */
const BADGE_MINUTES = 99;

/** "25m", or the nearest hour as "3h", until a start; the minutes that it stands for; and when it next changes. */
export function countdown(start: number, now: number) {
  const left = start - now;
  if (left > BADGE_HOURS * HOUR)
    return { text: "", minutes: 0, changes: start - BADGE_HOURS * HOUR };
  const minutes = Math.ceil(left / MINUTE);
  if (minutes <= BADGE_MINUTES)
    return { text: t`${minutes}m`, minutes, changes: start - (minutes - 1) * MINUTE };
  const hours = Math.round(minutes / 60);
  return {
    text: t`${hours}h`,
    minutes: hours * 60,
    changes: start - Math.max(BADGE_MINUTES, hours * 60 - 31) * MINUTE,
  };
}
