import type { Fact } from "./storage/memory";
import type { Preferences } from "./storage/preferences";

// The preferences as a list of facts. Pages use this too, so it brings no schema along.

type Memory = Pick<Preferences, "people" | "reserved" | "gapMinutes">;

export const factsIn = ({ people = [], reserved = [], gapMinutes }: Memory): Fact[] => [
  ...people.map((person) => ({ kind: "person" as const, ...person })),
  ...reserved.map((time) => ({ kind: "reserved" as const, ...time })),
  ...(gapMinutes ? [{ kind: "gap" as const, minutes: gapMinutes }] : []),
];

/** Two facts about one thing cannot both hold. */
function topicOf(fact: Fact) {
  if (fact.kind === "gap") return "gap";
  if (fact.kind === "person") return `person ${fact.name.toLowerCase()}`;
  // "Before 9" takes the place of "before 10".
  const hours =
    fact.from === "00:00" ? ["before"] : fact.to === "00:00" ? ["after"] : [fact.from, fact.to];
  return `${fact.days} ${fact.title?.toLowerCase() ?? hours}`;
}

export const replacedBy = (fact: Fact, memory: Memory) =>
  factsIn(memory).find((known) => topicOf(known) === topicOf(fact));

export function withFacts(memory: Memory, added: Fact[], removed: Fact[] = []): Memory {
  const gone = new Set([...added, ...removed].map(topicOf));
  const facts = [...factsIn(memory).filter((fact) => !gone.has(topicOf(fact))), ...added];
  return {
    people: facts.flatMap((fact) =>
      fact.kind === "person" ? { name: fact.name, zone: fact.zone } : [],
    ),
    reserved: facts.flatMap((fact) =>
      fact.kind === "reserved"
        ? { title: fact.title, days: fact.days, from: fact.from, to: fact.to }
        : [],
    ),
    gapMinutes: facts.find((fact) => fact.kind === "gap")?.minutes ?? 0,
  };
}
