import type { Fetch } from "../base/hosts";
import { pack, write } from "../base/storage";
import type { Account } from "../calendar/storage/calendar-list";
import type { Workspace } from "../calendar/storage/workspace";
import { type Grant, LOGINS_KEY, type Login, readLogins } from "./logins";
import type { Session } from "./remote";
import { calDavSession } from "./remotes/caldav/session";
import { googleSession } from "./remotes/google/session";
import { createOAuth, type Identity } from "./remotes/oauth";
import { outlookSession } from "./remotes/outlook/session";
import { isProvider, type Provider } from "./remotes/providers";

/** Reaches an account, by its password or by its tokens. */
export function createSessions(
  { storage, system, lock }: Workspace,
  fetcher: Fetch,
  identity: Identity,
) {
  const oauthOf = (provider: Provider) => createOAuth(provider, fetcher, identity, system.now);

  /** An account that was removed or signed in anew meanwhile keeps what it has. */
  const replace = (id: string, old: Grant, grant: Grant) =>
    lock(async () => {
      const logins = await readLogins(storage);
      if (logins[id]?.grant?.refresh === old.refresh)
        await write(storage, { [LOGINS_KEY]: pack({ ...logins, [id]: { ...logins[id], grant } }) });
    });

  function sessionOf(
    account: Pick<Account, "id" | "kind" | "addresses" | "outbox">,
    login: Login,
  ): Session {
    const { id, kind, addresses: [address = ""] = [] } = account;
    let { grant } = login;
    if (!grant || !isProvider(kind)) return calDavSession(fetcher, login, account, system.now);
    async function save(renewed: Grant) {
      await replace(id, grant ?? renewed, renewed);
      grant = renewed;
    }
    const fetch = oauthOf(kind).authorized(grant, save, address);
    return kind === "google"
      ? googleSession(fetch)
      : outlookSession(fetch, { address, zone: system.zone(), now: system.now });
  }

  return { oauthOf, sessionOf, identity };
}

export type Sessions = ReturnType<typeof createSessions>;
