import { type Browser, browser } from "wxt/browser";
import { messageOf } from "../base/problem";
import { t } from "../base/translate";
import type { Api } from "../worker/api";
import type { News } from "../worker/platform";

type Envelope = { value?: unknown; error?: string };
export type Input<Name extends keyof Api> = Parameters<Api[Name]>[0];
export type Answer<Name extends keyof Api> = Awaited<ReturnType<Api[Name]>>;

/** Asks the worker, which is the only writer. Rejects with a message for the user. */
export async function ask<Name extends keyof Api>(
  name: Name,
  input: Input<Name>,
): Promise<Answer<Name>> {
  const envelope: Envelope | undefined = await browser.runtime
    .sendMessage({ name, input })
    .catch(() => undefined);
  if (!envelope) throw new Error(t`Pencil In was interrupted. Try again.`);
  if (envelope.error !== undefined) throw new Error(envelope.error);
  return envelope.value as Answer<Name>;
}

/** A script that runs in a web page has that page's address, and so fails this. */
const isOurs = ({ id, url }: Browser.runtime.MessageSender) =>
  id === browser.runtime.id && Boolean(url?.startsWith(browser.runtime.getURL("/")));

/** Answers the extension's own pages, and nobody else. */
export function serve(api: Api) {
  browser.runtime.onMessage.addListener(
    (message, sender, respond: (envelope: Envelope) => void) => {
      if (!isOurs(sender) || !Object.hasOwn(api, message?.name)) return false;
      api[message.name as keyof Api](message.input).then(
        (value) => respond({ value }),
        (error) => respond({ error: messageOf(error) }),
      );
      return true;
    },
  );
}

// With no page open there is nobody to tell, which is not a failure.
export const announce = (news: News) => browser.runtime.sendMessage({ news }).catch(() => {});

export function onNews(listener: (news: News) => void) {
  const receive = (message: { news?: News }, sender: Browser.runtime.MessageSender) =>
    void (isOurs(sender) && message.news && listener(message.news));
  browser.runtime.onMessage.addListener(receive);
  return () => browser.runtime.onMessage.removeListener(receive);
}

export function onStored(listener: (keys: string[]) => void) {
  const receive = (changes: object) => listener(Object.keys(changes));
  browser.storage.local.onChanged.addListener(receive);
  return () => browser.storage.local.onChanged.removeListener(receive);
}
