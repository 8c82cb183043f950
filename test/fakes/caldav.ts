import { clientOf, PASSWORD, USER } from "./dav-client";

export const ORIGIN = "https://dav.test";
export const WORK = `/${USER}/work/`;
const HOME = `/${USER}/`;

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const found = (href, props) =>
  `<response><href>${href}</href><propstat><prop>${props}</prop><status>HTTP/1.1 200 OK</status></propstat></response>`;
const missing = (href) =>
  `<response><href>${href}</href><status>HTTP/1.1 404 Not Found</status></response>`;
const multistatus = (entries) =>
  new Response(
    `<?xml version="1.0"?><multistatus xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav">${entries.join("")}</multistatus>`,
    { status: 207, headers: { "content-type": "application/xml" } },
  );
const status = (code, headers?) => new Response(null, { status: code, headers });

/**
 * A CalDAV server behind a `fetch`.
 * @param silent leaves a missing item out of a multiget, as sabre/dav does.
 * @param tokens is false for a server without RFC 6578.
 * @param tidies rewrites what it is given, and so returns no ETag.
 */
export function fakeCalDav({ silent = false, tokens = true, tidies = false } = {}) {
  const calendars = new Map([[WORK, "Work"]]);
  /** A deleted item stays, without its text, for the sync report. */
  const items = new Map();
  let version = 0;
  const etagOf = (path) => items.get(path)?.text && `"${items.get(path).version}"`;
  const tagged = (path) => found(path, `<getetag>${etagOf(path)}</getetag>`);
  const whole = (path) =>
    found(
      path,
      `<getetag>${etagOf(path)}</getetag><c:calendar-data>${escaped(items.get(path).text)}</c:calendar-data>`,
    );
  const pathsIn = (folder) => [...items.keys()].filter((path) => path.startsWith(folder));

  function propfind(path, body) {
    if (body.includes("current-user-principal"))
      return multistatus([
        found(path, `<current-user-principal><href>${HOME}</href></current-user-principal>`),
      ]);
    if (body.includes("calendar-home-set"))
      return multistatus([
        found(
          path,
          `<c:calendar-home-set><href>${HOME}</href></c:calendar-home-set><c:calendar-user-address-set><href>mailto:${USER}@example.org</href></c:calendar-user-address-set>`,
        ),
      ]);
    if (path === HOME)
      return multistatus(
        [...calendars].map(([href, name]) =>
          found(
            href,
            `<resourcetype><collection/><c:calendar/></resourcetype><displayname>${name}</displayname>`,
          ),
        ),
      );
    return multistatus([found(path, ""), ...pathsIn(path).filter(etagOf).map(tagged)]);
  }

  function report(folder, body) {
    if (body.includes("calendar-query"))
      return multistatus(pathsIn(folder).filter(etagOf).map(whole));
    if (body.includes("calendar-multiget"))
      return multistatus(
        [...body.matchAll(/href>(\/[^<]+)</g)].map(([, path]) =>
          etagOf(path) ? whole(path) : silent ? "" : missing(path),
        ),
      );
    const token = /sync-token>([^<]+)</.exec(body)?.[1];
    const since = token ? Number(/^urn:v:(\d+)$/.exec(token)?.[1]) : 0;
    if (!tokens || Number.isNaN(since)) return status(403);
    const changed = pathsIn(folder).filter((path) => items.get(path).version > since);
    return multistatus([
      ...changed.map((path) => (etagOf(path) ? tagged(path) : token ? missing(path) : "")),
      `<sync-token>urn:v:${version}</sync-token>`,
    ]);
  }

  function write(path, headers, text) {
    const [etag, expected] = [etagOf(path), headers.get("if-match")];
    if (!etag && !text) return status(404);
    if ((expected && expected !== etag) || (etag && headers.has("if-none-match")))
      return status(412);
    const stored = tidies ? text?.replace("END:VEVENT", "X-TIDIED:1\r\nEND:VEVENT") : text;
    items.set(path, { text: stored, version: ++version });
    return status(etag ? 204 : 201, text && !tidies ? { etag: etagOf(path) } : {});
  }

  async function answer(url, { method = "GET", body = "", headers: given } = {}) {
    const [{ pathname: path }, headers] = [new URL(url), new Headers(given)];
    if (headers.get("authorization") !== `Basic ${btoa(`${USER}:${server.password}`)}`)
      return status(401);
    if (method === "PROPFIND") return propfind(path, body);
    if (method === "REPORT") return report(path, body);
    if (method === "GET")
      return etagOf(path)
        ? new Response(items.get(path).text, { headers: { etag: etagOf(path) } })
        : status(404);
    return write(path, headers, method === "PUT" ? body : undefined);
  }

  const server = {
    calendars,
    password: PASSWORD,
    requests: [],
    /** Gives a status to answer with, "offline", "lost", or a function to run before the answer is lost. */
    fault: (_method) => undefined,
    other: clientOf(ORIGIN + WORK, answer),
    async fetch(url, init) {
      server.requests.push(init?.method ?? "GET");
      const fault = server.fault(init?.method ?? "GET");
      if (typeof fault === "number") return new Response("<html>Sign in</html>", { status: fault });
      const response = fault === "offline" ? undefined : await answer(url, init);
      if (typeof fault === "function") await fault();
      if (fault) throw new TypeError("Failed to fetch");
      return response;
    },
  };
  return server;
}

export const LOGIN = { url: `${ORIGIN}/`, user: USER, password: PASSWORD };
