// The sign-in of Google or of Microsoft.
import assert from "node:assert/strict";
import { createHash, randomUUID } from "node:crypto";

const HOUR = 3_600_000;
export const CLIENT = {
  google: { id: "g-client", secret: "g-secret-value" },
  outlook: { id: "m-client" },
};

export function fakeSignIn(provider, clock) {
  const google = provider === "google";
  const [codes, refreshes, accesses] = [new Map(), new Map(), new Map()];
  const self = {
    /** An error for the next window, or "closed". */
    refusal: undefined,
    /** A scope that the user unticks. */
    unticked: undefined,
    /** The browser is still signed in, so no window is needed. */
    remembered: true,
    windows: [],
    tokens: [],
    revoked: 0,
    revokeAll: () => [refreshes, accesses].map((each) => each.clear()),
    scopesOf(header) {
      const { scopes, ends } = accesses.get(header?.replace("Bearer ", "")) ?? {};
      return ends > clock.now ? scopes : undefined;
    },
    authorize,
    post,
  };

  /** The address that the window ends at. */
  function authorize(url) {
    const query = Object.fromEntries(url.searchParams);
    self.windows.push(query);
    assert.deepEqual(
      [query.client_id, query.response_type, query.code_challenge_method],
      [CLIENT[provider].id, "code", "S256"],
    );
    assert.match(query.redirect_uri, /^https:\/\/\w+\.chromiumapp\.org\/$/);
    const refusal =
      self.refusal ??
      (query.prompt === "none" && !self.remembered ? { error: "login_required" } : undefined);
    if (refusal === "closed") throw new Error("The user did not approve access.");
    const code = randomUUID();
    if (!refusal) codes.set(code, query);
    return `${query.redirect_uri}?${new URLSearchParams({ state: query.state, ...(refusal ?? { code }) })}`;
  }

  const error = (status, name, text = "") =>
    Response.json({ error: name, error_description: text }, { status });

  function issued(grant, withRefresh) {
    const [access_token, refresh_token] = [
      `at-${randomUUID()}`,
      withRefresh ? `rt-${randomUUID()}` : undefined,
    ];
    accesses.set(access_token, { scopes: grant.scopes, ends: clock.now + HOUR });
    if (refresh_token) refreshes.set(refresh_token, grant);
    self.tokens.push(access_token, ...(refresh_token ? [refresh_token] : []));
    return Response.json({
      access_token,
      refresh_token,
      token_type: "Bearer",
      expires_in: 3599,
      scope: grant.scopes.join(" "),
    });
  }

  function post(url, body) {
    const form = Object.fromEntries(new URLSearchParams(body));
    if (url.pathname === "/revoke") {
      if (!refreshes.has(form.token)) return error(400, "invalid_token");
      self.revoked++;
      self.revokeAll();
      return Response.json({});
    }
    assert.match(url.pathname, google ? /^\/token$/ : /^\/common\/oauth2\/v2\.0\/token$/);
    if (form.client_id !== CLIENT[provider].id || form.client_secret !== CLIENT[provider].secret)
      return error(401, "invalid_client");
    if (form.grant_type === "refresh_token") {
      const grant = refreshes.get(form.refresh_token);
      if (!grant) return error(400, "invalid_grant");
      if (!google && clock.now > grant.began + 24 * HOUR)
        return error(400, "invalid_grant", "AADSTS700084: The refresh token has expired.");
      // Microsoft's is good for one use here, which holds the client to storing each new one.
      if (!google) refreshes.delete(form.refresh_token);
      return issued(grant, !google);
    }
    const asked = codes.get(form.code);
    codes.delete(form.code);
    const challenge = createHash("sha256").update(form.code_verifier).digest("base64url");
    if (asked?.code_challenge !== challenge || asked.redirect_uri !== form.redirect_uri)
      return error(400, "invalid_grant");
    const scopes = asked.scope
      .split(" ")
      .filter((scope) => !self.unticked || !scope.endsWith(self.unticked));
    const offline = google
      ? asked.access_type === "offline" && asked.prompt === "consent"
      : scopes.includes("offline_access");
    return issued({ scopes, began: clock.now }, offline);
  }
  return self;
}
