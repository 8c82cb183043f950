import { hash } from "../../learning/features";
import type { Token } from "../../requests/tokens";
import groups from "./word-classes.json" with { type: "json" };

// Words of like meaning share a class, so what is learned of "dentist" holds for "physician".

let classes: Map<number, number> | undefined;
const PER_GROUP = 1000;

/** A word's narrow class, or 0. */
export function classOf(token?: Token): number {
  classes ??= new Map(
    groups.flatMap((group, broad) =>
      group.flatMap((words, narrow) =>
        words.split(" ").map((word) => [hash(word), (broad + 1) * PER_GROUP + narrow] as const),
      ),
    ),
  );
  return (token && !token.time && classes.get(token.word)) || 0;
}

export const broadClassOf = (token?: Token) => Math.floor(classOf(token) / PER_GROUP);
