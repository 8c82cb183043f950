import { digest } from "../ids";

type Lookup = (key: string) => string;
let lookup: Lookup = () => "";

/** An entrypoint hands in the browser's messages. Without them, as in Node, everything is English. */
export function translateWith(messages: Lookup) {
  lookup = messages;
}

/** A message's name in `_locales` follows from its English text, so the code stays readable. */
export const keyOf = (english: string) => `m_${digest(english)}`;

/** t`Could not reach ${host}.` is looked up as "Could not reach {0}." */
export function t(parts: TemplateStringsArray, ...values: unknown[]): string {
  const english = parts.reduce((text, part, at) => `${text}{${at - 1}}${part}`);
  return (lookup(keyOf(english)) || english).replace(/\{(\d)\}/g, (_, at) => String(values[at]));
}
