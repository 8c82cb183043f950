import { unpackWeights } from "../learning/packed-weights";
import { createMessageReader, type MessageReader } from "./reader";
import packed from "./weights.json" with { type: "json" };

export const readerFrom = (weights: Omit<typeof packed, "messages">) =>
  createMessageReader({
    sections: unpackWeights(weights.sections),
    roles: unpackWeights(weights.roles),
    spans: unpackWeights(weights.spans),
    guesses: unpackWeights(weights.guesses),
    kinds: unpackWeights(weights.kinds),
    links: unpackWeights(weights.links),
  });

let unpacked: MessageReader | undefined;

/** Unpacked on first use, as the worker mostly starts for something else. */
export function messageReader() {
  unpacked ??= readerFrom(packed);
  return unpacked;
}
