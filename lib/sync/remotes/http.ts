import type { Fetch } from "../../base/hosts";
import { hostOf } from "../../base/hosts";
import { Problem } from "../../base/problem";
import { t } from "../../base/translate";
import { ServerFault, Throttled } from "../remote";

const TIMEOUT = 120_000;

/** One request with no cookies and no cache. Errors name the host alone, as the address may be a secret. */
export async function send(fetcher: Fetch, url: string, init: RequestInit = {}) {
  const host = hostOf(url);
  const response = await fetcher(url, {
    ...init,
    credentials: "omit",
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT),
  }).catch((error) => {
    if (error instanceof Problem) throw error;
    throw new Problem(
      t`Could not reach ${host}. You may be offline, or it may have moved to another host.`,
    );
  });
  const wait = Number(response.headers.get("Retry-After")) || 0;
  if (response.status === 429 || (response.status === 503 && wait)) throw new Throttled(host, wait);
  if (response.status >= 500)
    throw new ServerFault(t`${host} has a problem of its own (error ${response.status}).`);
  return response;
}
