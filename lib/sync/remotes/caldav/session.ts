import ICAL from "ical.js";
import { davRequest } from "tsdav";
import type { Fetch } from "../../../base/hosts";
import { compact } from "../../../calendar/recurrence/rule-text";
import type { Account } from "../../../calendar/storage/calendar-list";
import { type Interval, printWall } from "../../../time/zones";
import type { Login } from "../../logins";
import type { Session } from "../../remote";
import { collectionAt } from "./collection";
import { signedIn, textOf } from "./dav";
import { discover } from "./discovery";

const utc = (instant: number) => `${compact(printWall(instant))}Z`;

function busyIn(text: string): Interval[] {
  const reply = new ICAL.Component(ICAL.parse(text)).getFirstSubcomponent("vfreebusy");
  return (reply?.getAllProperties("freebusy") ?? [])
    .filter((property) => property.getParameter("fbtype") !== "FREE")
    .flatMap((property) => property.getValues() as ICAL.Period[])
    .map((period) => ({
      start: period.start.toUnixTime() * 1000,
      end: period.getEnd().toUnixTime() * 1000,
    }));
}

export function calDavSession(
  fetcher: Fetch,
  login: Login,
  account: Partial<Account>,
  now: () => number,
): Session {
  const fetch = signedIn(fetcher, login);
  return {
    discover: (known) => discover(fetcher, login, known),
    calendar: ({ url }) => collectionAt(url, fetch, now),
    /** A free/busy request to the outbox mails nobody (RFC 6638). */
    async busyOf(addresses, { start, end }) {
      const own = account.addresses?.find((address) => address.includes("@"));
      if (!account.outbox || !own) return new Map();
      const body = [
        ...[
          "BEGIN:VCALENDAR",
          "VERSION:2.0",
          "PRODID:-//Pencil In//EN",
          "METHOD:REQUEST",
          "BEGIN:VFREEBUSY",
        ],
        ...[
          `UID:${crypto.randomUUID()}`,
          `DTSTAMP:${utc(now())}`,
          `DTSTART:${utc(start)}`,
          `DTEND:${utc(end)}`,
        ],
        `ORGANIZER:mailto:${own}`,
        ...addresses.map((address) => `ATTENDEE:mailto:${address}`),
        ...["END:VFREEBUSY", "END:VCALENDAR", ""],
      ].join("\r\n");
      const init = {
        method: "POST",
        headers: { "Content-Type": "text/calendar; charset=utf-8" },
        body,
      } as const;
      const [reply] = await davRequest({
        url: account.outbox,
        init,
        convertIncoming: false,
        fetch,
      });
      const answers = [reply?.raw?.scheduleResponse?.response ?? []].flat();
      return new Map(
        addresses.flatMap((address) => {
          const answer = answers.find(
            ({ recipient }) =>
              textOf(recipient?.href).toLowerCase() === `mailto:${address.toLowerCase()}`,
          );
          return textOf(answer?.requestStatus).startsWith("2.")
            ? [[address, busyIn(textOf(answer.calendarData))]]
            : [];
        }),
      );
    },
  };
}
