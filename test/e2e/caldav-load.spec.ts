import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ics } from "../fakes/ics";
import { connect, SERVER, test, USER } from "./caldav";
import { askWorker, expect, storedEvents } from "./extension";

const event = (uid, title) =>
  ics(
    `BEGIN:VEVENT\r\nUID:${uid}\r\nDTSTAMP:20260101T000000Z\r\nSUMMARY:${title}\r\nDTSTART:20300107T090000Z\r\nDTEND:20300107T100000Z\r\nEND:VEVENT`,
  );

test("with 5,000 events, the first sync shows progress and later ones cost few requests", async ({
  extension,
  panel,
  dav,
}) => {
  test.skip(SERVER !== "radicale", "Writes Radicale's own files");
  test.setTimeout(400_000);
  const { other, net, folder } = dav;
  for (let at = 0; at < 5000; at++)
    writeFileSync(
      join(folder, "collection-root", USER, "work", `e${at}.ics`),
      event(`e${at}`, `Event ${at}`),
    );
  const settings = await connect(extension, dav);
  await expect(settings.locator("progress[value]")).toBeVisible({ timeout: 200_000 });
  await expect(settings.getByText(/^Last synced/)).toBeVisible({ timeout: 200_000 });
  const events = await storedEvents(panel);
  expect(events).toHaveLength(5000);

  async function cost(work) {
    net.requests.length = 0;
    await work();
    return net.requests.length;
  }
  const sync = () => askWorker(panel, "syncNow");
  const idle = await cost(sync);
  await other.put("e7.ics", event("e7", "Changed there"));
  const down = await cost(sync);
  expect((await storedEvents(panel)).filter(({ title }) => title === "Changed there")).toHaveLength(
    1,
  );
  const up = await cost(async () => {
    await askWorker(panel, "edit", { event: events.find(({ title }) => title === "Event 9") });
    await expect.poll(() => askWorker(panel, "outbox"), { timeout: 60_000 }).toEqual([]);
  });
  expect((await other.send("GET", "e9.ics")).status).toBe(404);
  console.log({ idle, down, up });
  expect(idle).toBeLessThanOrEqual(2);
  expect(Math.max(down, up)).toBeLessThanOrEqual(4);
});
