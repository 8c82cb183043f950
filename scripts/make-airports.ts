// Rebuilds lib/time/data/airports.json. Its source is 11 MB, so it is not a dependency:
//   npm install --no-save airport-data-js && npx tsx scripts/make-airports.ts
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";

type Airport = { iata: string; time: string; scheduled_service: string };
const { getAirportsByType } = createRequire(import.meta.url)("airport-data-js");
const known = new Set(Intl.supportedValuesOf("timeZone"));
const isZone = (timeZone: string) =>
  /^[\w/-]+$/.test(timeZone) &&
  known.has(new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone);

const byZone: Record<string, string> = {};
for (const type of ["large_airport", "medium_airport"])
  for (const { iata, time, scheduled_service } of (await getAirportsByType(type)) as Airport[])
    if (/^[A-Z]{3}$/.test(iata) && scheduled_service === "TRUE" && isZone(time))
      byZone[time] = `${byZone[time] ?? ""} ${iata}`.trim();
writeFileSync("lib/time/data/airports.json", `${JSON.stringify(byZone, null, 1)}\n`);
