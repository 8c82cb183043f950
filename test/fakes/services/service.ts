import { googleApi } from "./google";
import { graphApi } from "./graph";
import { CLIENT, fakeSignIn } from "./sign-in";

/** Google or Microsoft, behind one `fetch`. @param quirks switch what the service leaves unsaid. */
export function fakeService(provider, quirks = {}) {
  const clock = { now: Date.UTC(2027, 0, 14) };
  const signIn = fakeSignIn(provider, clock);
  const api = (provider === "google" ? googleApi : graphApi)(quirks);
  const self = Object.assign(api, {
    provider,
    clock,
    signIn,
    requests: [],
    /** Requests that break the published API. The client would take an exception for being offline. */
    violations: [],
    /** For a request: "offline", "lost" for a reply that never arrives, a status, or a `Response`. */
    fault: (_method, _url): unknown => undefined,
    fetch,
    identity: {
      redirectUrl: () => "https://abcdef.chromiumapp.org/",
      launch: async (url) => signIn.authorize(new URL(url)),
      clientFor: () => CLIENT[provider],
    },
  });

  function answer(url, { method = "GET", headers, body }) {
    if (/^(?:oauth2|login)\./.test(url.hostname)) return signIn.post(url, String(body));
    const sent = new Headers(headers);
    const scopes = signIn.scopesOf(sent.get("Authorization"));
    const [status, json] = api.handle({
      method,
      url,
      headers: sent,
      body: body ? JSON.parse(body) : undefined,
      scopes,
    });
    return json ? Response.json(json, { status }) : new Response(null, { status });
  }

  async function fetch(address, init = {}) {
    const [url, method] = [new URL(address), init.method ?? "GET"];
    self.requests.push(`${method} ${url.pathname}`);
    const fault = self.fault(method, url);
    if (fault instanceof Response) return fault;
    if (typeof fault === "number") return new Response("<html>Sign in</html>", { status: fault });
    try {
      const response = fault !== "offline" && answer(url, init);
      if (!fault) return response;
    } catch (error) {
      self.violations.push(`${method} ${url}: ${error.stack}`);
    }
    throw new TypeError("Failed to fetch");
  }
  return self;
}

/** An event of an hour, in the service's own fields. */
export function eventAt(provider, id, title, instant) {
  const google = provider === "google";
  const [start, end] = [instant, instant + 3_600_000].map((at) => ({
    dateTime: new Date(at).toISOString().slice(0, 19) + (google ? "Z" : ""),
    timeZone: "UTC",
  }));
  return { id, [google ? "summary" : "subject"]: title, start, end };
}
