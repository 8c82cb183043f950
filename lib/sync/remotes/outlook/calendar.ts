import { shortId } from "../../../base/ids";
import { z } from "../../../base/schema";
import { t } from "../../../base/translate";
import type { CalendarEvent, EventPart } from "../../../calendar/event";
import { ruleOfRecurrence } from "../../../calendar/services/outlook-pattern";
import type { RemoteCalendar, SyncToken } from "../../../calendar/storage/calendar-list";
import { clockOf, isAllDay } from "../../../calendar/timing";
import { DAY, offsetsOf, printWall, toWall } from "../../../time/zones";
import type { Changes, Item, Remote } from "../../remote";
import { ifThere, type RestApi, refusedWith } from "../rest/api";
import { readMemo } from "../rest/memo";
import {
  itemFrom,
  joined,
  readerOf,
  type Service,
  type Stored,
  Unreadable,
  versionOf,
  writerOf,
} from "../rest/series";
import { FIT, GraphEvent, ownZoneOf, partOf, SELECTED } from "./event";
import { eventUrl, listAll, MEMO, type Owner } from "./wire";
import { isUnsent, outlookWrites } from "./writes";

const WITH_MEMO = `singleValueExtendedProperties($filter=id eq '${MEMO}')`;
const Delta = z.object({ id: z.string(), seriesMasterId: z.string().nullish() });
/** Changes are told for a fixed stretch of days, which is moved on this often. Each time, everything is listed. */
const WINDOW = { before: 31 * DAY, after: 366 * DAY, kept: 7 * DAY };

/** One calendar at Microsoft. A path is the id of an event or of a series' master. */
export function outlookCalendar(api: RestApi, calendar: RemoteCalendar, owner: Owner): Remote {
  const listed = new Map<string, Item>();

  async function storedOf(raw: GraphEvent): Promise<Stored<GraphEvent>> {
    const [cancelled, changed] = [raw.cancelledOccurrences ?? [], raw.exceptionOccurrences ?? []];
    const etag = versionOf(raw["@odata.etag"], [
      ...cancelled,
      ...changed.map((each) => each["@odata.etag"]),
    ]);
    try {
      const zone = ownZoneOf(raw);
      if (!zone && raw.recurrence && !raw.isAllDay) throw new Error(t`its time zone is unknown`);
      const part = partOf(raw, owner.address, zone ?? owner.zone);
      const rules = raw.recurrence ? [ruleOfRecurrence(raw.recurrence, part.timing)] : undefined;
      const master = { ...part, rules, uid: raw.iCalUId ?? raw.id, revision: shortId() };
      const dates = ({ timing }: CalendarEvent): [string, EventPart?][] => [
        ...cancelled.map((id): [string] => [id.slice(-10) + timing.start.slice(10)]),
        ...changed.map((each): [string, EventPart?] => {
          const clock = isAllDay(timing) ? offsetsOf(zone ?? "UTC") : clockOf(timing, owner.zone);
          const key = printWall(
            toWall(Date.parse(each.originalStart ?? ""), clock),
            isAllDay(timing),
          );
          return [
            key,
            each.isCancelled ? undefined : partOf(each, owner.address, timing.zone ?? owner.zone),
          ];
        }),
      ];
      const identity = raw.transactionId ?? raw.id;
      const memo = readMemo(raw.singleValueExtendedProperties?.[0]?.value, identity);
      return {
        path: raw.id,
        etag,
        identity,
        memo,
        event: joined(master, dates, memo, FIT, owner.zone),
        raw,
      };
    } catch (error) {
      throw new Unreadable(etag, raw.subject ?? "", error);
    }
  }

  async function load(path: string) {
    const query = { $select: SELECTED, $expand: `exceptionOccurrences,${WITH_MEMO}` };
    const raw = isUnsent(path)
      ? undefined
      : await api(eventUrl(path), GraphEvent, { query }).catch(ifThere);
    return raw && !raw.seriesMasterId ? storedOf(raw) : undefined;
  }

  const service: Service<GraphEvent> = {
    fit: FIT,
    load,
    ...outlookWrites(api, calendar, owner, load),
  };

  async function changes({ token, modified }: SyncToken): Promise<Changes> {
    const etags: Changes["etags"] = new Map();
    const take = async (path: string, loading: ReturnType<typeof load>) => {
      const item = await itemFrom(loading);
      etags.set(path, item?.etag);
      if (item) listed.set(path, item);
    };
    const fresh = token && owner.now() - Date.parse(modified ?? "") < WINDOW.kept;
    const since =
      fresh &&
      (await listAll(api, token, Delta).catch((error) =>
        refusedWith(error, 400, 410) ? undefined : Promise.reject(error),
      ));
    if (since) {
      // A delta repeats itself, says "removed" of what only left its window, and is silent on a deleted date.
      for (const path of new Set(since.items.map(({ id, seriesMasterId }) => seriesMasterId ?? id)))
        await take(path, load(path));
      return { etags, whole: false, next: { token: since.deltaLink, modified } };
    }
    const [startDateTime, endDateTime, now] = [-WINDOW.before, WINDOW.after, 0].map((away) =>
      new Date(owner.now() + away).toISOString(),
    );
    // The token comes first, so that nothing which changes during the listing is missed.
    const { deltaLink } = await listAll(api, `${calendar.url}/calendarView/delta`, Delta, {
      startDateTime,
      endDateTime,
    });
    const { items } = await listAll(api, `${calendar.url}/events`, GraphEvent, {
      $top: "200",
      $expand: WITH_MEMO,
    });
    for (const raw of items) await take(raw.id, raw.recurrence ? load(raw.id) : storedOf(raw));
    return { etags, whole: true, next: { token: deltaLink, modified: now } };
  }

  return { changes, read: readerOf(service, listed), writer: writerOf(service, listed) };
}
