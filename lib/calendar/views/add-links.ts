import { localIso } from "../../time/format";
import { printWall } from "../../time/zones";
import type { Occurrence } from "../event";

/** Longer notes make an address that servers refuse. */
const MAX_NOTES = 1000;

/** Outlook has shown a "+" where a space was meant. */
function link(address: string, fields: Record<string, string | undefined>): string {
  const given = Object.entries(fields).filter((field): field is [string, string] =>
    Boolean(field[1]),
  );
  return `${address}?${new URLSearchParams(given).toString().replaceAll("+", "%20")}`;
}

/**
 * Addresses that open another calendar's form, filled in, and a mail to the guests.
 * The calendar-link package is not used: it gives Outlook a time with no zone.
 */
export function addLinks(event: Occurrence, home: string, withheld: string[] = []) {
  const { title, location, rules, timing, allDay, free } = event;
  const notes = event.notes?.slice(0, MAX_NOTES);
  const [start, end] = [event.start, event.end].map((instant) =>
    allDay ? localIso(instant, home, true) : `${printWall(instant)}Z`,
  );
  const guests = (event.attendees ?? []).flatMap(({ address }) =>
    address?.includes("@") && !withheld.includes(address) ? address : [],
  );
  const outlook = {
    path: "/calendar/action/compose",
    rru: "addevent",
    subject: title,
    startdt: start,
    enddt: end,
    allday: allDay ? "true" : undefined,
    location,
    to: guests.join(),
    // Outlook reads the body as HTML.
    body: notes?.replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`).replaceAll("\n", "<br>"),
  };
  return {
    google: link("https://calendar.google.com/calendar/render", {
      action: "TEMPLATE",
      text: title,
      dates: `${start}/${end}`.replace(/[-:]/g, ""),
      // Google repeats an event on the clock of this zone.
      ctz: timing.observances || !timing.zone?.includes("/") ? home : timing.zone,
      recur: rules?.[0] && `RRULE:${rules[0]}`,
      crm: free ? "AVAILABLE" : undefined,
      location,
      details: notes,
      add: guests.join(),
    }),
    outlook: link("https://outlook.live.com/calendar/deeplink/compose", outlook),
    work: link("https://outlook.office.com/calendar/deeplink/compose", outlook),
    mail: (body: string) =>
      link(`mailto:${guests.map((address) => encodeURIComponent(address).replace("%40", "@"))}`, {
        subject: title,
        body,
      }),
  };
}
