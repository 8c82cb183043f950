import { browser } from "wxt/browser";
import { createLock, pack, readRecord, write } from "../base/storage";
import { t } from "../base/translate";
import { meetingLink } from "../calendar/links";
import { occurrenceAt } from "../calendar/recurrence/series";
import {
  countdown,
  type Reminder,
  ReminderId,
  ReminderLog,
  review,
  SNOOZE_MINUTES,
  snoozing,
} from "../calendar/reminders";
import { STAMP_KEY } from "../calendar/storage/store";
import { PREFERENCES_KEY, type Workspace } from "../calendar/storage/workspace";
import { lengthInWords, titleOf } from "../calendar/views/words";
import { formatSpan, type TimeFormat } from "../time/format";
import { onStored } from "./messages";

const ALARM = "reminders";
const LOG_KEY = "reminders";
const SUMMARY = "missed";
/** More reminders than this for events that are over come as one list. */
const MAX_MISSED = 3;

/** Firefox refuses buttons, so there a click on the notification joins. */
const show = (id: string, title: string, message: string, buttons?: { title: string }[]) =>
  browser.notifications.create(id, {
    type: "basic",
    iconUrl: "/icon/128.png",
    title,
    message,
    ...(import.meta.env.FIREFOX ? {} : { requireInteraction: true, buttons }),
  });

async function notify(due: Reminder[], style: TimeFormat, now: number) {
  const over = due.filter(({ event }) => event.end < now && event.end > event.start);
  const listed = new Set(over.length > MAX_MISSED ? over : []);
  if (listed.size) {
    const message = over
      .slice(-10)
      .map(({ event }) => titleOf(event))
      .join(", ");
    await show(SUMMARY, t`${over.length} events passed while you were away`, message);
  }
  const showing = await browser.notifications.getAll();
  for (const { id, event } of due.filter(
    (reminder) => !listed.has(reminder) && !(reminder.id in showing),
  )) {
    const buttons = [
      { title: t`Snooze ${SNOOZE_MINUTES} min` },
      ...(meetingLink(event) ? [{ title: t`Join` }] : []),
    ];
    const message = [formatSpan(event, style, false), event.location].filter(Boolean).join("\n");
    await show(id, titleOf(event), message, buttons);
  }
}

async function showBadge({ upcoming, next }: ReminderLog, now: number) {
  const { text = "", changes = next } = upcoming ? countdown(upcoming.start, now) : {};
  await browser.action.setBadgeBackgroundColor({ color: "#3754d6" });
  await browser.action.setBadgeText({ text });
  await browser.action.setTitle({
    title: text
      ? t`Pencil In: ${upcoming?.title} in ${lengthInWords(Number.parseInt(text, 10) * (text.endsWith("h") ? 60 : 1))}`
      : t`Open Pencil In`,
  });
  // The period brings the worker back should one run fail before it has set the next.
  await browser.alarms.create(ALARM, { when: Math.min(next, changes), periodInMinutes: 1 });
}

/** Shows reminders and the badge. Alarms may not outlive a restart, so every start sets ours again. */
export function watchReminders({ storage, system, context }: Workspace) {
  const lock = createLock();
  const load = () =>
    readRecord(storage, LOG_KEY, ReminderLog, t`The reminder log`).catch(() => undefined);
  const keep = (next: ReminderLog) => write(storage, { [LOG_KEY]: pack(next) });

  const tick = () =>
    lock(async () => {
      const old = await load();
      const basis = JSON.stringify([
        system.zone(),
        await storage.get([STAMP_KEY, PREFERENCES_KEY]),
      ]);
      const now = system.now();
      if (old?.basis === basis && now < old.next) return showBadge(old, now);
      const current = await context();
      const { due, log: next } = review(old, basis, current);
      await notify(due, current, now);
      await Promise.all([keep(next), showBadge(next, current.now.epochMilliseconds)]);
    });

  async function snooze(id: string) {
    await lock(async () => {
      const old = await load();
      if (old) await keep(snoozing(old, id, system.now()));
    });
    await tick();
  }

  async function join(id: string) {
    const [uid, key] = ReminderId.parse(JSON.parse(id));
    const { calendar, zone } = await context();
    const event = calendar.get(uid);
    const url = event && meetingLink(occurrenceAt(event, key ?? undefined, zone));
    if (url) await browser.tabs.create({ url });
  }

  browser.alarms.onAlarm.addListener(({ name }) => name === ALARM && tick());
  browser.notifications.onButtonClicked?.addListener(async (id, button) => {
    await browser.notifications.clear(id);
    await (button === 0 ? snooze(id) : join(id));
  });
  browser.notifications.onClicked.addListener(async (id) => {
    await browser.notifications.clear(id);
    if (import.meta.env.FIREFOX && id !== SUMMARY) await join(id);
  });
  onStored((keys) => (keys.includes(STAMP_KEY) || keys.includes(PREFERENCES_KEY)) && tick());
  tick();
}
