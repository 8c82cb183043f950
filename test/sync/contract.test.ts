import { describe, test } from "vitest";
import { digest } from "../../lib/base/ids";
import { feedAt } from "../../lib/sync/remotes/feed";
import { fakeCalDav, ORIGIN, WORK } from "../fakes/caldav";
import { ics } from "../fakes/ics";
import { fakeService } from "../fakes/services/service";
import { calDavSubject } from "./caldav-subject";
import { READING, WRITING } from "./contract";
import { serviceSubject } from "./service-subject";

function feed() {
  const events = new Map();
  let fault: string | number | undefined;
  async function fetch(_, { headers }) {
    if (fault === "offline") throw new TypeError("Failed to fetch");
    if (fault) return new Response("<html>Sign in</html>", { status: fault });
    const text = ics(...events.values());
    const ETag = `"${digest(text)}"`;
    return headers.get("If-None-Match") === ETag
      ? new Response(null, { status: 304 })
      : new Response(text, { headers: { ETag } });
  }
  return {
    open: () => feedAt("https://feeds.test/a.ics", fetch),
    put: (uid, text) => events.set(uid, text),
    remove: (uid) => events.delete(uid),
    fail(next) {
      fault = next;
    },
  };
}

const calDav = (quirks) => () => {
  const server = fakeCalDav(quirks);
  return calDavSubject(ORIGIN + WORK, server.fetch, server.other, server);
};
const service = (provider) => () => {
  const { handle, calendarUrl } = fakeService(provider);
  const scopes = ["Calendars.ReadWrite", "https://www.googleapis.com/auth/calendar.events"];
  return serviceSubject(provider, calendarUrl, async (url, { method = "GET", headers, body }) => {
    const [status, json] = handle({
      method,
      url: new URL(url),
      headers: new Headers(headers),
      body: body && JSON.parse(body),
      scopes,
    });
    return new Response(json && JSON.stringify(json), { status });
  });
};
const BOTH = { ...READING, ...WRITING };

describe.each([
  ["a feed", feed, READING],
  ["a CalDAV server", calDav({}), BOTH],
  ["one that leaves a missing item out of a multiget", calDav({ silent: true }), BOTH],
  ["one with no sync tokens", calDav({ tokens: false }), BOTH],
  ["one that rewrites what it is given", calDav({ tidies: true }), BOTH],
  ["Google", service("google"), BOTH],
  ["Outlook", service("outlook"), BOTH],
])("%s", (_, subject, contract) => {
  test.each(Object.entries(contract))("%s", (_name, check) => check(subject()));
});
