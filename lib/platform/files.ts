import { Problem } from "../base/problem";
import { t } from "../base/translate";

// A runtime message holds JSON of at most 64 MB, so files travel beside it.

const CHANNEL = "files";

/** Worker: reads a file that one of our pages made an address for. */
export async function readFile(url: string): Promise<Blob> {
  if (!url.startsWith(`blob:${location.origin}/`))
    throw new Problem(t`That is not a file that you chose.`);
  try {
    return await (await fetch(url)).blob();
  } catch {
    throw new Problem(t`The file could not be read. If it has moved or changed, choose it again.`);
  }
}

/** Worker: hands a file to the page that holds the ticket. */
export function sendFile(ticket: string, text: string, type: string) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage({ ticket, blob: new Blob([text], { type }) });
  channel.close();
}

/** Page: saves the file that `request` makes the worker hand over. */
export async function download<T>(
  name: string,
  request: (ticket: string) => Promise<T>,
): Promise<T> {
  const ticket = crypto.randomUUID();
  const channel = new BroadcastChannel(CHANNEL);
  const arrival = new Promise<Blob>((resolve) =>
    channel.addEventListener("message", ({ data }) => data.ticket === ticket && resolve(data.blob)),
  );
  try {
    const [answer, blob] = await Promise.all([request(ticket), arrival]);
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return answer;
  } finally {
    channel.close();
  }
}
