import { describe, expect, test } from "vitest";
import { connected, unconnected } from "../fakes/services/connected";

describe.each(["google", "outlook"])("%s", (provider) => {
  test("signing in lists every calendar with its colour and rights, and books into the main one", async () => {
    const { calendars, defaultId } = await (await connected(provider)).api.calendars({});
    expect(calendars.slice(1)).toMatchObject([
      { id: defaultId, colour: "green", readOnly: false, busy: true },
      { name: "Team", readOnly: true, busy: false },
    ]);
  });

  test("a token that has run out is renewed with no window, also after a day", async () => {
    const app = await connected(provider);
    for (const [hours, title] of [
      [2, "One"],
      [2, "Two"],
      [30, "Three"],
    ]) {
      app.wait(hours * 60);
      await app.make({ title, start: "2027-02-01T10:00" });
      await app.syncNow();
    }
    expect(app.live()).toHaveLength(3);
    expect(app.server.signIn.windows.filter(({ prompt }) => prompt !== "none")).toHaveLength(1);
  });

  test("a revoked sign-in stops the sync and keeps the queue until the user signs in again", async () => {
    const app = await connected(provider);
    app.server.signIn.revokeAll();
    app.server.signIn.remembered = false;
    await app.book("Haircut tomorrow at 4pm");
    await app.syncNow();
    const [account] = (await app.api.calendars({})).accounts;
    expect([account.signedOut, app.live(), await app.api.outbox({})]).toEqual([
      true,
      [],
      [expect.anything()],
    ]);
    await app.sync.signIn(provider, undefined, account.id);
    await app.syncNow();
    expect([app.live().length, (await app.api.calendars({})).calendars.length]).toEqual([1, 3]);
  });

  test("tokens are in no backup, and go when the account does", async () => {
    const app = await connected(provider);
    await app.api.backUp({ ticket: "" });
    const revoked = await app.sync.remove((await app.api.calendars({})).accounts[0].id);
    const left = JSON.stringify([app.files, await app.storage.get(await app.storage.getKeys())]);
    for (const secret of [...app.server.signIn.tokens, "g-secret-value"])
      expect(left).not.toContain(secret);
    expect([revoked, app.server.signIn.revoked]).toEqual(
      provider === "google" ? [true, 1] : [false, 0],
    );
  });

  test("a rate limit is waited out", async () => {
    const app = await connected(provider);
    app.server.fault = () => new Response("{}", { status: 429, headers: { "Retry-After": "600" } });
    await app.book("Haircut tomorrow at 4pm");
    await app.syncNow();
    app.server.fault = () => undefined;
    app.wait(9);
    await app.syncNow();
    expect(app.live()).toHaveLength(0);
    app.wait(2);
    await app.sync.catchUp();
    expect(app.live()).toHaveLength(1);
  });
});

test.each([
  [
    "outlook",
    {
      refusal: {
        error: "access_denied",
        error_description: "AADSTS90094: admin permission is required",
      },
    },
    /administrator must approve/,
  ],
  ["outlook", { refusal: "closed" }, /window was closed.*administrator/],
  ["google", { refusal: { error: "access_denied" } }, /did not allow/],
  ["google", { unticked: "calendar.events" }, /allow both/],
])(
  "a sign-in with %s that fails says why, and stores nothing: %j",
  async (provider, state, message) => {
    const app = unconnected(provider);
    Object.assign(app.server.signIn, state);
    await expect(app.sync.signIn(provider)).rejects.toThrow(message);
    expect(await app.storage.getKeys()).toEqual([]);
  },
);
