import { readFileSync } from "node:fs";
import { ics, vevent } from "../fakes/ics";
import { test as base, book, button, cardOf, expect, say, shot, storedEvents } from "./extension";
import { OUTLOOK } from "./reading-panes";
import { startSite } from "./site";

const test = base.extend({
  async site({ extension, panel }, use) {
    const site = await startSite(extension, panel);
    await use(site);
    site.close();
  },
});

/** Drops a file on the chat, or pastes it. */
const give = (panel, name, contents, type = "", how = "drop") =>
  panel.locator(".composer").evaluate(
    (target, [name, bytes, type, how]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name, { type }));
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      target.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, options));
    },
    [name, [...Buffer.from(contents)], type, how],
  );

test("a whole page gives a checklist with its source lines; a click adds a date, and typing narrows it", async ({
  site,
  panel,
}) => {
  await site.visit(OUTLOOK);
  await site.scheduleThis();
  await expect(cardOf(panel).getByRole("checkbox")).toHaveCount(3);
  await expect(cardOf(panel).locator("q").first()).toContainText("Tuesday 11 March");
  await panel.getByText("Left out").click();
  await expect(panel.locator(".left-out")).not.toContainText("Cut-off");
  await shot(panel, "checklist");
  await button(panel, "Add “by 7 March”").click();
  await expect(cardOf(panel).getByRole("checkbox")).toHaveCount(4);
  await say(panel, "only the concert");
  await expect(cardOf(panel).getByRole("checkbox", { checked: true })).toHaveCount(1);
  await button(cardOf(panel), "Confirm").click();
  await expect.poll(() => storedEvents(panel)).toMatchObject([{ title: "Spring concert" }]);
});

test("the reply to a busy time says no, and a request for availability gets text to paste", async ({
  site,
  panel,
}) => {
  await book(panel, "Dentist 4 February 2031 at 3pm");
  await site.scheduleText(
    "Hi Alex,\n\nWould February 4, 2031 at 3pm work for a call?\n\nThanks,\nRuth",
  );
  await expect(cardOf(panel).locator(".offer-reply")).toContainText(
    "doesn't work for me. How about",
  );
  await shot(panel, "offer-busy");
  await site.scheduleText(
    "Hi Alex,\n\nWhen are you free next week for a 30 minute call? I'm in New York.\n\nHugh",
  );
  await expect(panel.locator(".free-times")).toContainText(/New York time.*9:00/s);
  await shot(panel, "availability");
});

test("a dropped mail, calendar file or PDF is read, and another file is refused by name", async ({
  extension,
  panel,
}) => {
  const mail = [
    "From: =?UTF-8?Q?J=C3=BCrgen_Roth?= <j@example.org>",
    "Date: Mon, 3 Mar 2031 09:41:07 +0100",
    "Subject: Audit",
    "Content-Type: text/html; charset=iso-8859-1",
    "Content-Transfer-Encoding: quoted-printable",
    "",
    "<p>Let's do the audit review tomorrow at 3pm at Caf=E9 Linde.</p>",
  ];
  await give(panel, "audit.eml", mail.join("\r\n"));
  await expect(cardOf(panel)).toContainText(/Mar 4, 2031.*3:00.*Café Linde/s);
  await shot(panel, "mail");
  await give(
    panel,
    "talk.ics",
    ics(vevent("UID:a", "DTSTART:20310304T090000Z", "SUMMARY:Keynote")),
  );
  await expect(cardOf(panel)).toContainText("Keynote");

  const page = await extension.context.newPage();
  await page.setContent(
    "<h1>Piano recital</h1><p>Saturday, March 8, 2031 at 7:00 PM</p><p>Venue: Town Hall</p>",
  );
  await give(panel, "recital.pdf", await page.pdf());
  await expect(cardOf(panel)).toContainText(/Piano recital.*Mar 8, 2031.*Town Hall/s);
  await give(panel, "notes.docx", "x");
  await expect(panel.getByRole("alert")).toContainText("“notes.docx” cannot be read");
});

const PICTURE = readFileSync("public/icon/128.png");

test("a pasted picture needs a model, and says so", async ({ panel }) => {
  await give(panel, "image.png", PICTURE, "image/png", "paste");
  await expect(panel.getByRole("log")).toContainText("needs a model that accepts images");
});

test("a pasted picture goes to the model", async ({ endpoint, panel }) => {
  await give(panel, "image.png", PICTURE, "image/png", "paste");
  await expect
    .poll(() => JSON.stringify(endpoint.requests))
    .toContain('"image_url":{"url":"data:image/jpeg;base64,');
});
