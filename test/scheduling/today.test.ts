import { expect, test } from "vitest";
import { review } from "../../lib/calendar/reminders";
import { dayWidths } from "../../lib/calendar/views/browsing";
import { connected } from "../fakes/services/connected";
import { instant, THREAD, world } from "../fakes/world";

test("a week with only an all-day event to come is not called empty", async () => {
  const app = world();
  expect((await app.api.today({})).empty).toBe(true);
  await app.make({ title: "Conference", start: "tomorrow all day" });
  expect((await app.api.today({})).empty).toBe(false);
});

test("freeing one offer leaves another to the same person", async () => {
  const app = world();
  await app.book("Offer Sam three times next week", "Offer Sam two times in February");
  const [{ offer }] = (await app.api.today({})).offers;
  const input = { with: offer, took: "none" };
  await app.api.click({ threadId: THREAD, text: "Free", name: "settle_offer", input });
  await app.press("confirm");
  expect(await app.agenda()).toHaveLength(2);
});

test("a declined meeting leaves the badge", async () => {
  const app = await connected("google");
  app.theirs("event1", "Offsite", {
    ...app.hostedBy("bob@example.org", "Bob Ng"),
    attendees: [app.person("ann@example.org")],
  });
  await app.syncNow();
  const upcoming = async () => {
    const { occurrences } = await app.api.occurrences({ range: { start: 0, end: 2e12 } });
    app.clock.now = occurrences[0].start - 3_600_000;
    return review(undefined, "", await app.workspace.context()).log.upcoming?.title;
  };
  expect(await upcoming()).toBe("Offsite");
  await app.book("Decline the offsite invite");
  expect(await upcoming()).toBeUndefined();
});

test("in a narrow week, a day is as wide as its events stand side by side", () => {
  const event = (start, end) => ({
    start: instant(`2027-01-${start}`),
    end: instant(`2027-01-${end}`),
    allDay: false,
  });
  const events = [
    event("18T10:00", "18T12:00"),
    event("18T11:00", "18T12:00"),
    event("19T10:00", "19T11:00"),
    event("19T11:00", "19T12:00"),
  ];
  expect(
    dayWidths(events, Temporal.PlainDate.from("2027-01-18"), "Europe/Berlin").slice(0, 3),
  ).toEqual([2, 1, 0.6]);
});
