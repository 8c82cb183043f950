import type { Fetch } from "../../../base/hosts";
import { z } from "../../../base/schema";
import { DAY, printWall } from "../../../time/zones";
import type { Session } from "../../remote";
import { PROVIDERS } from "../providers";
import { colourOf, restApi } from "../rest/api";
import { outlookCalendar } from "./calendar";
import { instantOf, Moment } from "./event";
import { listAll, type Owner, PREFER } from "./wire";

const Entry = z.object({
  id: z.string(),
  name: z.string().nullish(),
  hexColor: z.string().nullish(),
  isDefaultCalendar: z.boolean().nullish(),
  canEdit: z.boolean().nullish(),
  owner: z.object({ address: z.string().nullish() }).nullish(),
  allowedOnlineMeetingProviders: z.array(z.string()).nullish(),
});

const Schedules = z.object({
  value: z.array(
    z.object({
      scheduleId: z.string(),
      scheduleItems: z
        .array(z.object({ status: z.string(), start: Moment, end: Moment }))
        .nullish(),
      error: z.unknown().optional(),
    }),
  ),
});
const [MAX_PEOPLE, MAX_RANGE] = [20, 61 * DAY];

export function outlookSession(fetch: Fetch, owner: Owner): Session {
  const [api, base] = [restApi(fetch, PREFER), PROVIDERS.outlook.api];
  return {
    async discover() {
      const { items } = await listAll(api, `${base}/me/calendars`, Entry);
      const sorted = items.toSorted(
        (a, b) => Number(b.isDefaultCalendar ?? 0) - Number(a.isDefaultCalendar ?? 0),
      );
      const own = sorted[0]?.owner?.address;
      const found = sorted.map((entry) => ({
        url: `${base}/me/calendars/${encodeURIComponent(entry.id)}`,
        name: (entry.name ?? "").slice(0, 200),
        readOnly: !entry.canEdit,
        colour: colourOf(entry.hexColor),
        busy: entry.owner?.address === own,
        video: entry.allowedOnlineMeetingProviders?.find((name) => name === "teamsForBusiness"),
      }));
      return { found, addresses: own ? [own] : [] };
    },
    calendar: (found) => outlookCalendar(api, found, owner),
    async busyOf(addresses, { start, end }) {
      if (end - start > MAX_RANGE) return new Map();
      const [startTime, endTime] = [start, end].map((instant) => ({
        dateTime: printWall(instant),
        timeZone: "UTC",
      }));
      const body = { schedules: addresses.slice(0, MAX_PEOPLE), startTime, endTime };
      const { value } = await api(`${base}/me/calendar/getSchedule`, Schedules, {
        method: "POST",
        body,
      });
      return new Map(
        value.flatMap(({ scheduleId, scheduleItems, error }) => {
          const busy = scheduleItems?.filter(
            ({ status }) => status !== "free" && status !== "workingElsewhere",
          );
          return error || !busy
            ? []
            : [
                [
                  scheduleId,
                  busy.map((item) => ({ start: instantOf(item.start), end: instantOf(item.end) })),
                ],
              ];
        }),
      );
    },
  };
}
