import { isolated } from "./bidi";
import { digest } from "./ids";

/** Under Node there is none, and everything is English. */
const i18n = (globalThis as { chrome?: { i18n?: { getMessage(key: string): string } } }).chrome
  ?.i18n;

/** A message's name in `_locales` follows from its English text, so the code stays readable. */
export const keyOf = (english: string) => `m_${digest(english)}`;

export const withPlaceholders = (parts: readonly string[]) =>
  parts.reduce((text, part, at) => `${text}{${at - 1}}${part}`);

/** The language of the messages, which is English wherever the browser's own has none. */
export const LANGUAGE = i18n?.getMessage(keyOf("en")) || "en";

const PLACEHOLDER = /\{\{(\d)\}, plural,((?: \w+ \{[^{}]*\})+)\}|\{(\d)\}/g;

function pluralOf(count: number, forms: string): string {
  const form = (category: string) => new RegExp(` ${category} \\{(.*?)\\}`).exec(forms)?.[1];
  const chosen = form(new Intl.PluralRules(LANGUAGE).select(count)) ?? form("other") ?? "";
  return chosen.replace("#", count.toLocaleString(LANGUAGE));
}

/**
 * A text with `${host}` in it is looked up with `{0}` in that place.
 * A plural is written as in ICU: `{${count}, plural, one {# event} other {# events}}`.
 */
export function t(parts: TemplateStringsArray, ...values: unknown[]): string {
  const english = withPlaceholders(parts);
  return (i18n?.getMessage(keyOf(english)) || english).replace(
    PLACEHOLDER,
    (_, counted, forms, at) =>
      forms ? pluralOf(Number(values[counted]), forms) : isolated(String(values[at])),
  );
}
