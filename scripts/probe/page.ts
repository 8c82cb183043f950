import { parseHTML } from "linkedom";
import { findCard } from "../../lib/agent/thread";
import { localIso } from "../../lib/time/format";
import { onPage } from "../../lib/understand/events";
import { readDocument } from "../../lib/understand/markup/reading";
import type { Worker } from "../../lib/worker/worker";

const IS_HTML = /<(?:!doctype|html|body|div|p|script|span|a|section|article|h1)[\s>]/i;

/** What "Schedule this" proposes: for HTML as with nothing selected, and for text as with all of it selected. */
export async function page(text: string, { workspace, assistant }: Worker) {
  const context = await workspace.context();
  const html = /<body[\s>]/i.test(text) ? text : `<html><body>${text}</body></html>`;
  const selection = IS_HTML.test(text)
    ? { text: "", ...onPage(readDocument(parseHTML(html).document), context) }
    : { text };
  await assistant.send("probe", "Schedule this", { ...selection, title: "", url: "" });
  await assistant.rest();
  const { items = [] } = findCard((await assistant.open("probe")).thread, () => true)?.card ?? {};
  return items.flatMap(({ review: { after }, notes }) => {
    if (!after) return [];
    const [start, end] = [after.start, after.end].map((at) =>
      localIso(at, context.zone, after.allDay),
    );
    const guessed = notes.some((note) => note.kind === "assumed" && note.what === "length");
    return { title: after.title, start, end: guessed ? undefined : end, location: after.location };
  });
}
