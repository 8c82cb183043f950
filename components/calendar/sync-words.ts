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
