import { digest } from "./ids";

/** Under Node there is none, and everything is English. */
const i18n = (globalThis as { chrome?: { i18n?: { getMessage(key: string): string } } }).chrome
  ?.i18n;

/** A message's name in `_locales` follows from its English text, so the code stays readable. */
export const keyOf = (english: string) => `m_${digest(english)}`;

export const withPlaceholders = (parts: readonly string[]) =>
  parts.reduce((text, part, at) => `${text}{${at - 1}}${part}`);

/** A text with `${host}` in it is looked up with `{0}` in that place. */
export function t(parts: TemplateStringsArray, ...values: unknown[]): string {
  const english = withPlaceholders(parts);
  return (i18n?.getMessage(keyOf(english)) || english).replace(/\{(\d)\}/g, (_, at) =>
    String(values[at]),
  );
}

/** The language of the messages, which is English wherever the browser's own has none. */
export const LANGUAGE = t`en`;
