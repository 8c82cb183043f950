/** The one host that an address needs permission for. Match patterns cover all of its ports. */
export function hostPattern(address: string): string | undefined {
  const url = URL.parse(address.trim());
  const plain =
    url &&
    /^https?:$/.test(url.protocol) &&
    !url.username &&
    !url.password &&
    !/[*%]/.test(url.hostname);
  return plain ? `${url.protocol}//${url.hostname}/*` : undefined;
}

export const hostOf = (address: string) => URL.parse(address)?.host ?? "";

/** What is sent there does not leave this computer. */
export const isLoopback = (address: string) =>
  /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(URL.parse(address)?.hostname ?? "");

export type Fetch = typeof fetch;
