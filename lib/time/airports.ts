import airports from "./data/airports.json" with { type: "json" };

let zones: Map<string, string> | undefined;

/** The zone of the first airport code in some words, such as "Newark (EWR)". */
export function airportZoneIn(text: string): string | undefined {
  zones ??= new Map(
    Object.entries(airports).flatMap(([zone, codes]) =>
      codes.split(" ").map((code) => [code, zone] as const),
    ),
  );
  // In "NEW YORK JFK", the code comes last.
  const codes = text.match(/(?<=[(（])[A-Z]{3}(?=[)）])/) ?? text.match(/\b[A-Z]{3}\b/g)?.reverse();
  return codes?.map((code) => zones?.get(code)).find(Boolean);
}
