import type { DAVResponse } from "tsdav";
import type { Fetch } from "../../../base/hosts";
import { hostOf } from "../../../base/hosts";
import { Problem } from "../../../base/problem";
import { t } from "../../../base/translate";
import type { Login } from "../../logins";
import { SignInRefused } from "../../remote";
import { send } from "../http";
import { isCovered, originsOf } from "./services";

/** tsdav's own header refuses a password outside Latin-1. */
const basic = ({ user, password }: Login) =>
  `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`${user}:${password}`)))}`;

/** The `fetch` for tsdav. A server's reply can name any address, and the password goes only to the account's own. */
export function signedIn(fetcher: Fetch, login: Login): Fetch {
  const check = (url: string) => {
    if (!isCovered(url, originsOf(login.url)))
      throw new Problem(
        t`The server points to ${new URL(url).origin}. If you trust it, connect with that address.`,
      );
  };
  return async (address, init) => {
    const url = String(address);
    check(url);
    const headers = new Headers(init?.headers);
    headers.set("Authorization", basic(login));
    const response = await send(fetcher, url, { ...init, headers });
    if (response.redirected) check(response.url);
    if (response.status === 401)
      throw new SignInRefused(
        t`${hostOf(url)} refused the user name or password. Many services need an app password.`,
      );
    return response;
  };
}

/** The entries of a multistatus reply. Anything else, such as a hotel's sign-in page, must not pass for an empty list. */
export const entriesOf = (responses: DAVResponse[]) =>
  responses[0]?.raw?.multistatus ? responses.filter(({ href }) => href) : undefined;

/** tsdav gives text as a string or a number, and CDATA as an object. */
export const textOf = (value: unknown): string =>
  typeof value === "object" && value
    ? "_cdata" in value
      ? [value._cdata].flat().join("")
      : ""
    : String(value ?? "");

/** One spelling for each path, as servers do not escape them the same way every time. */
export const pathOf = (href: unknown, base: string) =>
  new URL(textOf(href), base).pathname.replace(/%[\da-f]{2}/gi, (code) => {
    const character = String.fromCharCode(Number.parseInt(code.slice(1), 16));
    return /[\w.~@!$'()*,=-]/.test(character) ? character : code.toUpperCase();
  });
