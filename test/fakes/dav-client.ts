import ICAL from "ical.js";

export const USER = "ana";
export const PASSWORD = "correct-horse-battery";

/** Another program's view of the calendar, which shares no code with the extension. */
export function clientOf(url, fetch = globalThis.fetch, login = `${USER}:${PASSWORD}`) {
  const authorization = `Basic ${btoa(login)}`;
  const send = (method, path, body?, headers = {}) =>
    fetch(new URL(path, url), {
      method,
      body,
      headers: { authorization, "content-type": "text/xml", ...headers },
    });
  async function list() {
    const query = `<calendar-query xmlns="urn:ietf:params:xml:ns:caldav"><prop xmlns="DAV:"><getetag/><calendar-data xmlns="urn:ietf:params:xml:ns:caldav"/></prop><filter><comp-filter name="VCALENDAR"/></filter></calendar-query>`;
    const xml = await (await send("REPORT", "", query, { depth: "1" })).text();
    const entries = xml.matchAll(
      /href>([^<]+)<.*?getetag>([^<]+)<.*?(BEGIN:VCALENDAR.*?END:VCALENDAR)/gs,
    );
    return [...entries].map(([, path, etag, text]) => {
      const parts = new ICAL.Component(ICAL.parse(text)).getAllSubcomponents("vevent");
      return { path, etag, text, title: parts[0].getFirstPropertyValue("summary") };
    });
  }
  const only = (etag) => (etag ? { "if-match": etag } : {});
  return {
    send,
    list,
    titles: async () => (await list()).map(({ title }) => title).sort(),
    put: (path, text, etag?) =>
      send("PUT", path, text, { "content-type": "text/calendar", ...only(etag) }),
    remove: (path, etag?) => send("DELETE", path, undefined, only(etag)),
  };
}
