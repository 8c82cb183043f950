import { unpackWeights } from "../learning/packed-weights";
import { kindOf } from "./labels";
import { createReader } from "./reader";
import type { ReaderContext } from "./tokens";
import packed from "./weights.json" with { type: "json" };

/** A typed request is a sentence or two. Beyond this it is pasted text. */
export const isRequest = (text: string) => text.length <= 280 && text.split("\n", 3).length < 3;

let unpacked: ReturnType<typeof createReader> | undefined;

/** Unpacked on first use, as the worker mostly starts for something else. */
export function reader() {
  unpacked ??= createReader({
    intents: unpackWeights(packed.intents),
    spans: unpackWeights(packed.spans),
    breaks: unpackWeights(packed.breaks),
  });
  return unpacked;
}

/** What a message asks for, of the things that there are tools for. */
export function kindOfRequest(text: string, context: ReaderContext) {
  const kind = kindOf(reader().intentOf(text, context));
  if (kind === "swap" || kind === "rsvp") return "change";
  return /book|change|cancel|agenda|free|time|convert/.test(kind) ? kind : "other";
}
