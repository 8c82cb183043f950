import { expect, test } from "vitest";
import { reconcile } from "../../lib/sync/reconcile";
import { world } from "../fakes/world";

test("a change made here is in conflict only when the server's version has changed too", async () => {
  const user = world();
  await user.book("Gym Monday 7pm");
  const [event] = await user.events();
  const link = { path: "/a.ics", etag: '"1"', revision: event.revision };
  const pair = { event: { ...event, title: "Swim", revision: "new" }, link, unsent: true };
  expect(reconcile(pair, { ...link, event })).toEqual(pair);
  const theirs = { ...event, title: "Run" };
  expect(reconcile(pair, { ...link, etag: '"2"', event: theirs }).link.conflict).toEqual({
    event: theirs,
  });
});
