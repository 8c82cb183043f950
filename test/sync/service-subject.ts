// A calendar at Google or Microsoft, real or fake, as the contract wants it. The other program here shares no code with the extension.
import ICAL from "ical.js";
import { googleSession } from "../../lib/sync/remotes/google/session";
import { send } from "../../lib/sync/remotes/http";
import { outlookSession } from "../../lib/sync/remotes/outlook/session";

const wall = (part, name) => part.getFirstPropertyValue(name).toString();
const hourAfter = (text) =>
  `${new Date(Date.parse(`${text.slice(0, 19)}Z`) + 3_600_000).toISOString().slice(0, 19)}`;

const PROGRAMS = {
  google: {
    eventUrl: (url, id) => `${url}/events/${id}`,
    fields: (title, start, count) => {
      const [offset, timeZone] = [start.endsWith("Z") ? "Z" : "+01:00", "Europe/Berlin"];
      const at = (time) => ({ dateTime: time.slice(0, 19) + offset, timeZone });
      return {
        summary: title,
        start: at(start),
        end: at(hourAfter(start)),
        recurrence: count && [`RRULE:FREQ=DAILY;COUNT=${count}`],
      };
    },
    instances: (start) => `instances?originalStart=${encodeURIComponent(`${start}+01:00`)}`,
  },
  outlook: {
    eventUrl: (_, id) => `https://graph.microsoft.com/v1.0/me/events/${encodeURIComponent(id)}`,
    fields: (title, start, count) => {
      const at = (time) => ({
        dateTime: time.slice(0, 19),
        timeZone: start.endsWith("Z") ? "UTC" : "W. Europe Standard Time",
      });
      const range = { type: "numbered", startDate: start.slice(0, 10), numberOfOccurrences: count };
      return {
        subject: title,
        start: at(start),
        end: at(hourAfter(start)),
        recurrence: count && { pattern: { type: "daily", interval: 1 }, range },
      };
    },
    instances: (start) =>
      `instances?startDateTime=${start.slice(0, 10)}T00:00:00Z&endDateTime=${start.slice(0, 10)}T23:00:00Z`,
  },
};

/** @param fetch carries the token. */
export function serviceSubject(provider, url, fetch) {
  const { eventUrl, fields, instances } = PROGRAMS[provider];
  const ids = new Map();
  let fault: string | number | undefined;
  async function call(method, address, body?) {
    const headers = { "Content-Type": "application/json", Prefer: 'IdType="ImmutableId"' };
    const response = await fetch(address, { method, headers, body: body && JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} got ${response.status}: ${await response.text()}`);
    return response.status === 204 ? {} : response.json();
  }
  async function faulty(address, init) {
    if (fault === "offline") throw new TypeError("Failed to fetch");
    return fault ? new Response("<html>Sign in</html>", { status: fault }) : fetch(address, init);
  }
  const session = { google: googleSession, outlook: outlookSession }[provider];
  const owner = { address: "", zone: "UTC", now: () => Date.UTC(2029, 11, 1) };
  return {
    open: () =>
      session((...request) => send(faulty, ...request), owner).calendar({
        url,
        name: "",
        readOnly: false,
      }),
    async put(uid, text) {
      const [master, ...moved] = new ICAL.Component(
        ICAL.parse(`BEGIN:VCALENDAR\r\n${text}\r\nEND:VCALENDAR`),
      ).getAllSubcomponents();
      const bodyOf = (part) =>
        fields(
          wall(part, "summary"),
          wall(part, "dtstart"),
          part.getFirstPropertyValue("rrule")?.count,
        );
      const { id } = await (ids.has(uid)
        ? call("PATCH", eventUrl(url, ids.get(uid)), bodyOf(master))
        : call("POST", `${url}/events`, bodyOf(master)));
      ids.set(uid, id);
      for (const part of moved) {
        const found = await call(
          "GET",
          `${eventUrl(url, id)}/${instances(wall(part, "recurrence-id"))}`,
        );
        await call("PATCH", eventUrl(url, (found.items ?? found.value)[0].id), bodyOf(part));
      }
    },
    remove: (uid) => call("DELETE", eventUrl(url, ids.get(uid))),
    fail(next) {
      fault = next;
    },
    /** These services keep no iCalendar lines. */
    lines: false,
  };
}
