import { expect, onTestFinished } from "vitest";
import { world } from "../world";
import { eventAt, fakeService } from "./service";

/** A user who is about to sign in, with what the service's own program can do. */
export function unconnected(provider, quirks = {}, others = undefined) {
  const server = fakeService(provider, quirks);
  const files = [];
  const fetchCalendar = (url, init) => others?.(url) ?? server.fetch(url, init);
  const app = world({
    platform: { fetchCalendar, identity: server.identity, sendFile: (_, text) => files.push(text) },
  });
  server.clock.now = app.clock.now;
  onTestFinished(() => expect(server.violations).toEqual([]));
  const google = provider === "google";
  const person = (address, name, answer) =>
    google
      ? { email: address, displayName: name, responseStatus: answer ?? "needsAction" }
      : {
          emailAddress: { address, name },
          type: "required",
          status: { response: answer ?? "none" },
        };
  return {
    ...app,
    server,
    files,
    person,
    syncNow: () => app.sync.syncNow(),
    wait(minutes) {
      app.clock.now += minutes * 60_000;
      server.clock.now = app.clock.now;
    },
    live: () => [...server.events.values()].filter(({ status }) => status !== "cancelled"),
    /** On Tuesday 19 January at 11:00 in Berlin. */
    theirs: (id, title, more = {}) =>
      server.put({ ...eventAt(provider, id, title, Date.UTC(2027, 0, 19, 10)), ...more }),
    hostedBy: (address, name) =>
      google
        ? { organizer: { email: address, displayName: name } }
        : { isOrganizer: false, organizer: { emailAddress: { address, name } } },
  };
}

export async function connected(...setup) {
  const app = unconnected(...setup);
  await app.sync.signIn(setup[0]);
  await app.syncNow();
  return app;
}
