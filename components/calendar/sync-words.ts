import { t } from "../../lib/base/translate";
import { formatWith, type TimeFormat } from "../../lib/time/format";

export const formatSynced = (time: number, style: TimeFormat) =>
  formatWith(time, style, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

export const staleNote = (
  { name, synced }: { name: string; synced?: number },
  style: TimeFormat,
) =>
  synced
    ? t`“${name}” may be out of date: it last synced on ${formatSynced(synced, style)}.`
    : t`“${name}” has not synced yet, so its events are not counted.`;

export const guestsWarning = (split: boolean) =>
  split
    ? t`This event has guests. Your calendar server may e-mail them that the series ends, and the later dates will have no guests.`
    : t`This event has guests. Your calendar server may e-mail them about this change.`;
