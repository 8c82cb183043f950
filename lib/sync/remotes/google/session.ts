import type { Fetch } from "../../../base/hosts";
import { z } from "../../../base/schema";
import type { Session } from "../../remote";
import { PROVIDERS } from "../providers";
import { colourOf, restApi } from "../rest/api";
import { googleCalendar } from "./calendar";
import { listAll } from "./wire";

const Entry = z.object({
  id: z.string(),
  summary: z.string().default(""),
  summaryOverride: z.string().optional(),
  primary: z.boolean().default(false),
  timeZone: z.string().optional(),
  backgroundColor: z.string().optional(),
  accessRole: z.string(),
  defaultReminders: z.array(z.object({ method: z.string(), minutes: z.int() })).default([]),
  conferenceProperties: z
    .object({ allowedConferenceSolutionTypes: z.array(z.string()).optional() })
    .optional(),
});

const FreeBusy = z.object({
  calendars: z.record(
    z.string(),
    z.object({
      busy: z.array(z.object({ start: z.string(), end: z.string() })).default([]),
      errors: z.array(z.unknown()).optional(),
    }),
  ),
});
const MAX_PEOPLE = 50;

export function googleSession(fetch: Fetch): Session {
  const [api, base] = [restApi(fetch), PROVIDERS.google.api];
  return {
    async discover() {
      const { items } = await listAll(api, `${base}/users/me/calendarList`, Entry);
      const found = items
        .toSorted((a, b) => Number(b.primary) - Number(a.primary))
        .map((entry) => ({
          url: `${base}/calendars/${encodeURIComponent(entry.id)}`,
          name: (entry.summaryOverride ?? entry.summary).slice(0, 200),
          readOnly: !/^(?:owner|writer)/.test(entry.accessRole),
          colour: colourOf(entry.backgroundColor),
          busy: entry.accessRole === "owner",
          video: entry.conferenceProperties?.allowedConferenceSolutionTypes?.find(
            (type) => type === "hangoutsMeet",
          ),
          zone: entry.timeZone,
          reminders: entry.defaultReminders.flatMap(({ method, minutes }) =>
            method === "popup" ? minutes : [],
          ),
        }));
      // The main calendar's id is its owner's address.
      return { found, addresses: items.flatMap(({ id, primary }) => (primary ? id : [])) };
    },
    calendar: (found) => googleCalendar(api, found),
    async busyOf(addresses, range) {
      const [timeMin, timeMax] = [range.start, range.end].map((instant) =>
        new Date(instant).toISOString(),
      );
      const items = addresses.slice(0, MAX_PEOPLE).map((id) => ({ id }));
      const { calendars } = await api(`${base}/freeBusy`, FreeBusy, {
        method: "POST",
        body: { timeMin, timeMax, items },
      });
      return new Map(
        Object.entries(calendars).flatMap(([address, { busy, errors }]) =>
          errors?.length
            ? []
            : [
                [
                  address,
                  busy.map(({ start, end }) => ({
                    start: Date.parse(start),
                    end: Date.parse(end),
                  })),
                ],
              ],
        ),
      );
    },
  };
}
