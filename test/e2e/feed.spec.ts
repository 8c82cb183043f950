import { once } from "node:events";
import { createServer } from "node:http";
import { ics } from "../fakes/ics";
import { askWorker, button, cardOf, expect, say, test } from "./extension";

test("a subscription blocks time, is read-only, and outlives a bad reply", async ({
  extension,
  panel,
}) => {
  const day = Temporal.Now.plainDateISO("Europe/Berlin")
    .add({ days: 1 })
    .toString()
    .replaceAll("-", "");
  let body = ics(
    `X-WR-CALNAME:Team\r\nBEGIN:VEVENT\r\nUID:a\r\nSUMMARY:Review\r\nDTSTART:${day}T100000\r\nDTEND:${day}T110000\r\nEND:VEVENT`,
  );
  const server = createServer((_, response) => response.end(body));
  await once(server.listen(0, "127.0.0.1"), "listening");
  await (await extension.allowHost()).close();
  const settings = await extension.open("options");
  await button(settings, "Add subscription").click();
  await settings
    .getByLabel("Calendar address")
    .fill(`http://127.0.0.1:${server.address().port}/private-123/basic.ics`);
  await button(settings, "Subscribe").click();
  const team = settings.getByRole("group", { name: "Team" });
  await expect(team).toContainText("Last synced");
  expect(await settings.content()).not.toContain("private-123");

  await say(panel, "Cancel the review");
  await expect(panel.getByText("“Team”, which is read-only")).toBeVisible();
  await say(panel, "Dentist tomorrow at 10am");
  await expect(cardOf(panel)).toContainText("Clashes with “Review”");
  await team.getByLabel("Counts as busy").click();
  await say(panel, "Haircut tomorrow at 10am");
  await expect(cardOf(panel)).toContainText("Haircut");
  await expect(cardOf(panel)).not.toContainText("Clashes");

  body = "<!doctype html><title>Sign in</title>";
  await panel.evaluate(() => chrome.alarms.get("sync")).then((alarm) => expect(alarm).toBeTruthy());
  await button(settings, "Sync now").click();
  await expect(team).toContainText("sent a web page");
  await panel.getByRole("tab", { name: "Calendar" }).click();
  await panel.getByRole("listitem").getByRole("button").click();
  await expect(panel.getByRole("dialog")).toContainText("Team · read-only");
  await expect(button(panel.getByRole("dialog"), "Edit")).toBeHidden();
  await team.getByLabel("Show").click();
  await expect(panel.getByRole("listitem")).toHaveCount(0);
  expect(await askWorker(panel, "outbox")).toEqual([]);
  server.close().closeAllConnections();
});
