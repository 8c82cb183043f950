import { eventAt } from "../fakes/services/service";
import { titles } from "./caldav";
import {
  askWorker,
  book,
  button,
  cardOf,
  downloaded,
  expect,
  lastReply,
  say,
  shot,
  storedEvents,
} from "./extension";
import { allowAfter, guided, test } from "./services";

const BOB = "bob@example.org";

for (const provider of ["google", "outlook"])
  test.describe(provider, () => {
    test.use({ provider });

    test("signs in, invites, signs in again without losing a change, and disconnects", async ({
      extension,
      panel,
      service,
    }) => {
      const settings = await guided(extension, provider);
      await expect(settings.getByText(`https://${extension.id}.chromiumapp.org/`)).toBeVisible();
      await shot(settings, `${provider}-form`);
      service.signIn.refusal = { error: "access_denied", error_description: "AADSTS65001" };
      await allowAfter(extension, button(settings, "Sign in"));
      await expect(settings.getByRole("alert")).toContainText("administrator must approve");
      service.signIn.refusal = undefined;
      await allowAfter(extension, button(settings, "Sign in"));
      await expect(settings.getByText(/^Last synced/).first()).toBeVisible();
      await settings
        .getByText(/^Last synced/)
        .first()
        .scrollIntoViewIfNeeded();
      await shot(settings, `${provider}-account`);

      await say(panel, `Video call with ${BOB} tomorrow at 1`);
      await expect(cardOf(panel)).toContainText(`An invitation goes to`);
      await shot(panel, `${provider}-card`);
      await button(cardOf(panel), "Confirm").click();
      await expect(panel.getByText(/^Saved to .* on the server/)).toBeVisible();
      expect(service.mail).toEqual([`invite ${BOB}`]);

      service.signIn.revokeAll();
      service.signIn.remembered = false;
      await book(panel, "Move the call to 3pm");
      await expect(button(panel, "Sign in again")).toBeVisible({ timeout: 30_000 });
      await shot(panel, `${provider}-signed-out`);
      await allowAfter(extension, button(panel, "Sign in again"));
      await expect.poll(() => askWorker(panel, "outbox")).toEqual([]);
      expect(service.mail).toEqual([`invite ${BOB}`, `update ${BOB}`]);

      const holdsToken = (text) => service.signIn.tokens.some((token) => text.includes(token));
      expect(holdsToken(await downloaded(settings, "Back up"))).toBe(false);
      await button(settings, "Remove…").click();
      await button(settings.getByRole("dialog"), "Remove").click();
      await expect.poll(() => storedEvents(panel)).toEqual([]);
      const stored = await panel.evaluate(async () =>
        JSON.stringify([await chrome.storage.local.get(), await chrome.storage.session.get()]),
      );
      expect([holdsToken(stored), service.signIn.revoked]).toEqual([
        false,
        provider === "google" ? 1 : 0,
      ]);
    });

    test("with 5,000 events, the panel works during the first sync, and later ones cost few requests", async ({
      extension,
      panel,
      service,
    }) => {
      const put = (at, title) =>
        service.put(eventAt(provider, `event${at}`, title, Date.now() + at * 3_600_000));
      for (let at = 0; at < 5000; at++) put(at, `Event ${at}`);
      const settings = await guided(extension, provider);
      await allowAfter(extension, button(settings, "Sign in"));
      await expect(settings.getByRole("progressbar").first()).toBeVisible();
      await say(panel, "What time is it in Tokyo?");
      await expect(lastReply(panel)).toContainText("Tokyo");
      await expect
        .poll(async () => (await storedEvents(panel)).length, { timeout: 60_000 })
        .toBe(5000);

      async function cost() {
        await askWorker(panel, "syncNow");
        // "Sync now" also asks for the list of calendars, which a sync by the clock does not.
        return service.requests.splice(0).filter((request) => /events|delta/.test(request)).length;
      }
      await cost();
      await cost();
      const idle = await cost();
      put(7, "Changed there");
      const down = await cost();
      expect(await titles(panel)).toContain("Changed there");
      await cost();
      await askWorker(panel, "edit", { event: (await storedEvents(panel))[9] });
      await expect.poll(() => askWorker(panel, "outbox")).toEqual([]);
      // The account has two calendars.
      expect(idle).toBe(2);
      expect(Math.max(down - 1, service.requests.length)).toBeLessThanOrEqual(3);
    });
  });
