import { browser } from "wxt/browser";

export async function notify(id: string, title: string, message: string, labels: string[]) {
  if (id in (await browser.notifications.getAll())) return;
  const buttons = labels.map((label) => ({ title: label }));
  await browser.notifications.create(id, {
    type: "basic",
    iconUrl: "/icon/128.png",
    title,
    message,
    ...(import.meta.env.FIREFOX ? {} : { requireInteraction: true, buttons }),
  });
}

export async function showBadge(text: string, title: string) {
  await browser.action.setBadgeBackgroundColor({ color: "#3754d6" });
  await browser.action.setBadgeText({ text });
  await browser.action.setTitle({ title });
}

export function onReminderClick({
  snooze,
  join,
}: Record<"snooze" | "join", (id: string) => unknown>) {
  browser.notifications.onButtonClicked?.addListener(async (id, button) => {
    await browser.notifications.clear(id);
    await (button === 0 ? snooze(id) : join(id));
  });
  // Firefox refuses buttons, so there a click on the notification joins.
  browser.notifications.onClicked.addListener(async (id) => {
    await browser.notifications.clear(id);
    if (import.meta.env.FIREFOX) await join(id);
  });
}
