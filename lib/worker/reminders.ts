import { digest } from "../base/ids";
import { createLock, pack, readRecord, write } from "../base/storage";
import { t } from "../base/translate";
import { meetingLink } from "../calendar/links";
import { occurrenceAt } from "../calendar/recurrence/series";
import {
  type Reminder,
  ReminderId,
  ReminderLog,
  review,
  reviewedAt,
  SNOOZE_MINUTES,
  snoozing,
} from "../calendar/reminders";
import { STAMP_KEY } from "../calendar/storage/stamp";
import { PREFERENCES_KEY, type Workspace } from "../calendar/storage/workspace";
import { countdown } from "../calendar/views/badge";
import { lengthInWords, titleOf } from "../calendar/views/words";
import { formatSpan, type TimeFormat } from "../time/format";
import type { Platform } from "./platform";

const ALARM = "reminders";
const LOG_KEY = "reminders";
const SUMMARY = "missed";
/** More reminders than this for events that are over come as one list. */
const MAX_MISSED = 3;

async function notify(due: Reminder[], style: TimeFormat, now: number, platform: Platform) {
  const over = due.filter(({ event }) => event.end < now && event.end > event.start);
  const listed = new Set(over.length > MAX_MISSED ? over : []);
  if (listed.size) {
    const message = over
      .slice(-10)
      .map(({ event }) => titleOf(event))
      .join(", ");
    await platform.notify(
      SUMMARY + now,
      t`${over.length} events passed while you were away`,
      message,
      [],
    );
  }
  for (const { id, event } of due.filter((reminder) => !listed.has(reminder))) {
    const buttons = [t`Snooze ${SNOOZE_MINUTES} min`, ...(meetingLink(event) ? [t`Join`] : [])];
    const message = [formatSpan(event, style, false), event.location].filter(Boolean).join("\n");
    await platform.notify(id, titleOf(event), message, buttons);
  }
}

async function showBadge({ upcoming, next }: ReminderLog, now: number, platform: Platform) {
  const { text = "", minutes = 0, changes = next } = upcoming ? countdown(upcoming.start, now) : {};
  const title = text
    ? t`Pencil In: ${upcoming && titleOf(upcoming)} in ${lengthInWords(minutes)}`
    : t`Open Pencil In`;
  await platform.showBadge(text, title);
  await platform.setAlarm(ALARM, Math.min(next, changes), 1);
}

/** Shows reminders and the badge. */
export function createReminders({ storage, system, context }: Workspace, platform: Platform) {
  const lock = createLock();
  const load = () =>
    readRecord(storage, LOG_KEY, ReminderLog, t`The reminder log`).catch(() => undefined);
  const keep = (next: ReminderLog) => write(storage, { [LOG_KEY]: pack(next) });

  const tick = () =>
    lock(async () => {
      const old = await load();
      const basis = digest(
        JSON.stringify([system.zone(), await storage.get([STAMP_KEY, PREFERENCES_KEY])]),
      );
      const now = system.now();
      if (old?.basis === basis && now < old.next) return showBadge(old, now, platform);
      const current = await context(reviewedAt(now));
      const { due, log: next } = review(old, basis, current);
      await notify(due, current, now, platform);
      await Promise.all([keep(next), showBadge(next, current.now.epochMilliseconds, platform)]);
    });

  async function snooze(id: string) {
    await lock(async () => {
      const old = await load();
      if (old) await keep(snoozing(old, id, system.now()));
    });
    await tick();
  }

  async function join(id: string) {
    if (id.startsWith(SUMMARY)) return;
    const [uid, key] = ReminderId.parse(JSON.parse(id));
    const { calendar, zone } = await context();
    const event = calendar.get(uid);
    const url = event && meetingLink(occurrenceAt(event, key ?? undefined, zone));
    if (url) await platform.openTab(url);
  }

  return {
    tick,
    snooze,
    join,
    onAlarm: (name: string) => name === ALARM && tick(),
    onStored: (keys: string[]) =>
      (keys.includes(STAMP_KEY) || keys.includes(PREFERENCES_KEY)) && tick(),
  };
}
