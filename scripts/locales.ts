import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync, Visitor } from "vite";
import { keyOf, withPlaceholders } from "../lib/base/translate";
import chinese from "../lib/base/zh-CN.json";

const ROOT = join(import.meta.dirname, "..");

export const MANIFEST_TEXTS = {
  description:
    "A scheduling assistant in your side panel. It pencils changes in; only you ink them.",
  open: "Open Pencil In",
  quickAsk: "Quick ask",
};

export const inManifest = (english: string) => `__MSG_${keyOf(english)}__`;

/** Every text that the source passes through `t`. */
export function englishTexts(): string[] {
  const texts = new Set([...Object.values(MANIFEST_TEXTS), "en"]);
  const visitor = new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type === "Identifier" && tag.name === "t")
        texts.add(withPlaceholders(quasi.quasis.map(({ value }) => value.cooked ?? "")));
    },
  });
  for (const folder of ["components", "entrypoints", "lib", "tools"])
    for (const name of readdirSync(join(ROOT, folder), {
      recursive: true,
      encoding: "utf8",
    }).sort())
      if (/\.tsx?$/.test(name))
        visitor.visit(parseSync(name, readFileSync(join(ROOT, folder, name), "utf8")).program);
  return [...texts];
}

/** The `_locales` files, for the build to add. */
export function localeFiles() {
  const texts = englishTexts();
  const tables: Record<string, Record<string, string>> = { en: {}, zh_CN: chinese };
  return Object.entries(tables).map(([locale, table]) => ({
    relativeDest: `_locales/${locale}/messages.json`,
    contents: JSON.stringify(
      Object.fromEntries(texts.map((text) => [keyOf(text), { message: table[text] ?? text }])),
    ),
  }));
}
