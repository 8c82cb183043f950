import {
  calculatePKCECodeChallenge,
  generateRandomCodeVerifier,
  generateRandomState,
} from "oauth4webapi";
import type { Fetch } from "../base/hosts";
import { Problem } from "../base/problem";
import { z } from "../base/schema";
import { t } from "../base/translate";
import type { Identity } from "../sync/remotes/oauth";
import { ApiKey } from "./settings";

export const OPENROUTER = "https://openrouter.ai/api/v1";

/** Its sign-in is PKCE but not OAuth: there is no client, and the result is an ordinary API key. */
export async function openRouterKey(identity: Identity, fetch: Fetch): Promise<string> {
  const [code_verifier, state] = [generateRandomCodeVerifier(), generateRandomState()];
  const query = new URLSearchParams({
    callback_url: identity.redirectUrl(),
    code_challenge: await calculatePKCECodeChallenge(code_verifier),
    code_challenge_method: "S256",
    state,
  });
  const ended = await identity.launch(`https://openrouter.ai/auth?${query}`, true).catch(() => "");
  const answer = URL.parse(ended)?.searchParams;
  const code = answer?.get("code");
  // It may not send the state back.
  if (!code || (answer?.get("state") ?? state) !== state)
    throw new Problem(t`The sign-in window was closed.`);
  const response = await fetch(`${OPENROUTER}/auth/keys`, {
    method: "POST",
    credentials: "omit",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ code, code_verifier, code_challenge_method: "S256" }),
  }).catch(() => undefined);
  const { data } = z
    .object({ key: ApiKey.min(1) })
    .safeParse(await response?.json().catch(() => undefined));
  if (!data)
    throw new Problem(
      t`OpenRouter gave no key (${response?.status ?? t`offline`}). Sign in again.`,
    );
  return data.key;
}
