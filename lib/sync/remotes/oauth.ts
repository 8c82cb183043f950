import * as oauth from "oauth4webapi";
import type { Fetch } from "../../base/hosts";
import { messageOf, Problem } from "../../base/problem";
import { t } from "../../base/translate";
import type { Client, Grant } from "../logins";
import { SignInRefused } from "../remote";
import { send } from "./http";
import { PROVIDERS, type Provider } from "./providers";

/** The browser's own window for signing in. */
export interface Identity {
  redirectUrl(provider?: Provider): string;
  /** Resolves to the address that the window ended at. */
  launch(url: string, interactive: boolean): Promise<string>;
  /** The client that the build came with, if any. */
  clientFor(provider: Provider): Client | undefined;
}

const NEEDS_ADMIN = /AADSTS(?:65001|90094|90095|900941)\b|admin_policy_enforced|consent_required/;
/** A token is renewed this long before it ends. */
const MARGIN = 60_000;

function explained(error: unknown, provider: Provider): Error {
  if (
    !(error instanceof oauth.ResponseBodyError || error instanceof oauth.AuthorizationResponseError)
  )
    return error instanceof Problem
      ? error
      : new Problem(t`The sign-in failed: ${messageOf(error)}`);
  const [{ name }, said] = [PROVIDERS[provider], `${error.error} ${error.error_description ?? ""}`];
  if (NEEDS_ADMIN.test(said))
    return new SignInRefused(
      t`Your organisation's administrator must approve Pencil In for calendars. Ask them, and then sign in again.`,
    );
  if (error.error === "access_denied")
    return new Problem(t`You did not allow Pencil In to use your calendar.`);
  if (error.error === "invalid_grant")
    return new SignInRefused(t`Your sign-in with ${name} has ended. Sign in again.`);
  const refused = /invalid_client|unauthorized_client/.test(error.error) ? SignInRefused : Problem;
  return new refused(
    t`${name} refused the sign-in (${said.trim().slice(0, 200)}). Check the client and its redirect address.`,
  );
}

export function createOAuth(
  provider: Provider,
  fetcher: Fetch,
  identity: Identity,
  now: () => number,
) {
  const { server, needed, wanted, parameters, name } = PROVIDERS[provider];
  const options = { [oauth.customFetch]: (url: string, init: object) => send(fetcher, url, init) };
  const asClient = ({ id, secret }: Client) =>
    [server, { client_id: id }, secret ? oauth.ClientSecretPost(secret) : oauth.None()] as const;
  const grantOf = (client: Client, tokens: oauth.TokenEndpointResponse, refresh = ""): Grant => ({
    client,
    access: tokens.access_token,
    refresh: tokens.refresh_token ?? refresh,
    expires: now() + (tokens.expires_in ?? 3600) * 1000,
  });

  /** @param user an account that the browser may still be signed in to. @param silent shows no window. */
  async function signIn(client: Client, user?: string, silent = false): Promise<Grant> {
    const [verifier, state] = [oauth.generateRandomCodeVerifier(), oauth.generateRandomState()];
    const redirect = identity.redirectUrl(provider);
    const query = new URLSearchParams({
      ...parameters,
      ...(user && { login_hint: user }),
      ...(silent && { prompt: "none" }),
      client_id: client.id,
      redirect_uri: redirect,
      response_type: "code",
      scope: [...needed, ...wanted].join(" "),
      state,
      code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
    });
    const ended = await identity
      .launch(`${server.authorization_endpoint}?${query}`, !silent)
      .catch(() => {
        throw new Problem(
          provider === "outlook"
            ? t`The sign-in window was closed. If it asked for approval, your organisation's administrator must approve Pencil In.`
            : t`The sign-in window was closed.`,
        );
      });
    try {
      const [, own, proof] = asClient(client);
      const code = oauth.validateAuthResponse(server, own, new URL(ended), state);
      const reply = await oauth.authorizationCodeGrantRequest(
        server,
        own,
        proof,
        code,
        redirect,
        verifier,
        options,
      );
      const tokens = await oauth.processAuthorizationCodeResponse(server, own, reply);
      // Google lets the user untick some of them.
      const given = tokens.scope?.toLowerCase().split(" ") ?? needed;
      if (
        !tokens.refresh_token ||
        !needed.every((scope) =>
          given.some((each) => each.toLowerCase().endsWith(scope.toLowerCase())),
        )
      )
        throw new Problem(
          t`Pencil In needs to see your calendars and to edit events. Sign in again, and allow both.`,
        );
      return grantOf(client, tokens);
    } catch (error) {
      throw explained(error, provider);
    }
  }

  async function renewed({ client, refresh }: Grant, user?: string): Promise<Grant> {
    try {
      const reply = await oauth.refreshTokenGrantRequest(...asClient(client), refresh, options);
      return grantOf(
        client,
        await oauth.processRefreshTokenResponse(server, { client_id: client.id }, reply),
        refresh,
      );
    } catch (error) {
      const problem = explained(error, provider);
      // Microsoft ends every chain of tokens after a day, though the browser's own sign-in lasts.
      if (provider !== "outlook" || !(problem instanceof SignInRefused)) throw problem;
      return signIn(client, user, true).catch(() => Promise.reject(problem));
    }
  }

  /** A `fetch` that carries the token, to the provider's API alone. @param save stores a renewed grant. */
  function authorized(
    first: Grant,
    save: (grant: Grant) => Promise<unknown>,
    user?: string,
  ): Fetch {
    let grant = first;
    async function renew() {
      grant = await renewed(grant, user);
      await save(grant);
    }
    return async (address, init) => {
      const url = String(address);
      if (!url.startsWith(`${PROVIDERS[provider].api}/`))
        throw new Problem(t`${name} pointed to another host, which was not asked.`);
      const ask = () =>
        send(fetcher, url, {
          ...init,
          headers: { ...init?.headers, Authorization: `Bearer ${grant.access}` },
        });
      if (grant.expires - MARGIN < now()) await renew();
      let response = await ask();
      if (response.status === 401) response = await renew().then(ask);
      if (response.status === 401)
        throw new SignInRefused(t`Your sign-in with ${name} has ended. Sign in again.`);
      return response;
    };
  }

  /** Resolves to whether the provider has ended the grant. Microsoft has no call for that. */
  async function revoke({ refresh }: Grant): Promise<boolean> {
    if (!server.revocation_endpoint) return false;
    const body = new URLSearchParams({ token: refresh });
    const reply = await send(fetcher, server.revocation_endpoint, { method: "POST", body }).catch(
      () => undefined,
    );
    // It answers 400 for one that has already ended.
    return reply?.status === 200 || reply?.status === 400;
  }

  return { signIn, authorized, revoke };
}
