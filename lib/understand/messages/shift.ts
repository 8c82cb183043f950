import { minutesIn } from "../../time/arguments";
import type { TimeContext } from "../../time/here";
import { isRequest, reader } from "../requests/trained";
import type { Line } from "./lines";

const NO_CALENDAR = { knows: () => false };
/** News of a change comes near the top. */
const MAX_LINES = 8;

/** By how many minutes a message moves its event: "pushing the review back an hour". The request reader knows such words. */
export function shiftIn(lines: Line[], here: TimeContext): number | undefined {
  const context = { ...here, calendar: NO_CALENDAR };
  return lines
    .filter(({ section, text }) => section === "body" && isRequest(text))
    .slice(0, MAX_LINES)
    .flatMap(({ text }) =>
      reader()
        .read(text, context)
        .flatMap(({ readings }) => readings[0]?.spans ?? [])
        .filter(({ label }) => label === "later" || label === "earlier")
        .map(({ label, from, to }) => {
          const minutes = minutesIn(text.slice(from, to), here) ?? 0;
          return label === "later" ? minutes : -minutes;
        }),
    )
    .find(Boolean);
}
