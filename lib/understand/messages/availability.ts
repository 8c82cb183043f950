import type { TimeContext } from "../../time/here";
import type { When } from "../../time/when";
import type { Selection } from "../selection";
import type { Line } from "./lines";
import type { Parts } from "./parts";
import type { Time } from "./reader";
import { lengthOf, statedZone } from "./timing";

const CLOSING = /thank|best|regards|cheers|sincerely|love/i;

/** The days, length and zone that a request for availability gives. */
export function asksOf(times: Time[], parts: Parts, here: TimeContext): Selection["asks"] {
  const days = times
    .filter(({ role, when }) => role === "when" && when.hasDay)
    .map(({ when }) => when)
    .sort((a, b) => Temporal.PlainDateTime.compare(a.start, b.start));
  const [first, last] = [days[0], days.at(-1)];
  const lastDay = ({ start, end }: When) => end?.subtract({ seconds: 1 }) ?? start;
  const until = last && `${lastDay(last).toPlainDate()}`;
  const from = first?.limit === "before" ? "today" : first && `${first.start.toPlainDate()}`;
  // A mail's Date line gives its sender's offset.
  const offset = times
    .filter(({ role, line }) => role === "sent" && line.section === "header")
    .map(({ line }) => / ([+-]\d\d)(\d\d)\b/.exec(line.text)?.slice(1).join(":"))
    .find((each) => each && each !== here.now.offset && each !== "+00:00");
  return {
    when: from === until && first?.part ? `${from} ${first.part}` : from,
    until: from === until ? undefined : until,
    minutes: lengthOf(parts, here),
    places: statedZone(parts, here) ?? (offset && `UTC${offset}`),
  };
}

/** The first line of the signature that is only a name. */
export const signerIn = (lines: Line[]) =>
  lines.find(
    ({ section, text }) =>
      section === "signature" &&
      /^\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?$/u.test(text) &&
      !CLOSING.test(text),
  )?.text;
