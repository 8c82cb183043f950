import { shortId } from "../../../base/ids";
import { type CalendarEvent, type EventPart, isSeries } from "../../../calendar/event";
import { readIcs } from "../../../calendar/ics/read";
import { recordLines } from "../../../calendar/ics/write";
import { VIDEO_WANTED } from "../../../calendar/links";
import { compact } from "../../../calendar/recurrence/rule-text";
import { partAt } from "../../../calendar/recurrence/series";
import type { RemoteCalendar, SyncToken } from "../../../calendar/storage/calendar-list";
import { clockOf, intervalOf, isAllDay } from "../../../calendar/timing";
import { printWall, toWall } from "../../../time/zones";
import type { Changes, Item, Remote } from "../../remote";
import { Anything, changedIn, ifThere, type RestApi, refusedWith } from "../rest/api";
import { isSame, type Memo, readMemo } from "../rest/memo";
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
import { FIT, fieldsOf, GoogleEvent, isMakingVideo, partOf } from "./event";
import { listAll, memoIn, propertiesFor } from "./wire";

const isGone = (raw?: GoogleEvent) => raw?.status === "cancelled";
const VIDEO_TRIES = 3;

/** The rules and the added and skipped dates, read as any calendar file's are. */
async function recurrenceIn({ recurrence = [] }: GoogleEvent, { timing }: EventPart) {
  if (!recurrence.length) return {};
  const start = isAllDay(timing) ? ";VALUE=DATE" : `;TZID=${timing.zone}`;
  const lines = [
    "BEGIN:VEVENT",
    "UID:series",
    `DTSTART${start}:${compact(timing.start)}`,
    ...recurrence,
    "END:VEVENT",
  ];
  const { events, skipped: faults } = await readIcs(lines.join("\r\n"));
  if (!events[0]) throw new Error(faults[0]?.reason);
  const { rules, added, skipped } = events[0];
  return { rules, added, skipped };
}

const recurrenceOf = (event: CalendarEvent) =>
  recordLines({ ...event, overrides: undefined, extra: undefined }).filter((line) =>
    /^(?:RRULE|RDATE|EXDATE)[:;]/.test(line),
  );

/** One calendar at Google. A path is the id of an event or of a series' master. */
export function googleCalendar(api: RestApi, calendar: RemoteCalendar): Remote {
  const [events, home] = [`${calendar.url}/events`, calendar.zone ?? "UTC"];
  const urlOf = (id: string) => `${events}/${encodeURIComponent(id)}`;
  const get = (id: string) => api(urlOf(id), GoogleEvent).catch(ifThere);
  const list = (query: Record<string, string | undefined>, url = events) =>
    listAll(api, url, GoogleEvent, { showDeleted: "true", ...query });
  const listed = new Map<string, Item>();

  async function storedOf(
    raw: GoogleEvent,
    exceptions: GoogleEvent[],
  ): Promise<Stored<GoogleEvent>> {
    const etag = versionOf(
      raw.etag,
      exceptions.map((each) => each.id + (isGone(each) ? "" : each.etag)),
    );
    try {
      const part = partOf(raw, calendar);
      // One date of someone else's series shares its UID with any other that the user is invited to.
      const uid = raw.recurringEventId ? raw.id : (raw.iCalUID ?? raw.id);
      const master = { ...part, ...(await recurrenceIn(raw, part)), uid, revision: shortId() };
      const dates = ({ timing }: CalendarEvent) =>
        exceptions.map((each): [string, EventPart?] => {
          const { date, dateTime = "" } = each.originalStartTime ?? {};
          const key = date ?? printWall(toWall(Date.parse(dateTime), clockOf(timing, home)));
          return [key, isGone(each) ? undefined : partOf(each, calendar, timing.zone)];
        });
      const memo = readMemo(memoIn(raw), raw.id);
      return {
        path: raw.id,
        etag,
        identity: raw.id,
        memo,
        event: joined(master, dates, memo, FIT, home),
        raw,
      };
    } catch (error) {
      throw new Unreadable(etag, raw.summary ?? "", error);
    }
  }

  async function load(path: string) {
    const raw = await get(path);
    if (!raw || isGone(raw)) return undefined;
    const { items } = raw.recurrence ? await list({ iCalUID: raw.iCalUID }) : { items: [] };
    return storedOf(
      raw,
      items.filter(({ recurringEventId }) => recurringEventId === path),
    );
  }

  /** Guests are mailed for what they can see, and for nothing else. */
  async function send(
    url: string,
    method: "POST" | "PATCH",
    fields: object,
    part: EventPart,
    raw?: GoogleEvent,
  ) {
    const asks = part.video === VIDEO_WANTED && calendar.video && !raw?.conferenceData;
    const createRequest = {
      requestId: crypto.randomUUID(),
      conferenceSolutionKey: { type: calendar.video },
    };
    const body = { ...fields, ...(asks && { conferenceData: { createRequest } }) };
    if (!Object.keys(body).length) return;
    const shared = Object.keys(body).some(
      (name) => !/^(?:reminders|transparency|extendedProperties)$/.test(name),
    );
    const query = { conferenceDataVersion: "1", sendUpdates: shared ? "all" : "none" };
    let reply: GoogleEvent | undefined = await api(url, GoogleEvent, {
      method,
      query,
      body,
      etag: raw?.etag,
    });
    for (let tries = 0; reply && isMakingVideo(reply) && tries < VIDEO_TRIES; tries++) {
      await new Promise((resolve) => setTimeout(resolve, tries * 1000));
      reply = await get(reply.id);
    }
  }

  function changesTo(raw: GoogleEvent, before: EventPart, after: EventPart) {
    const changed = changedIn(fieldsOf(before, home, raw), fieldsOf(after, home, raw));
    const own = changed.attendees?.filter((each) => "self" in each && each.self);
    // A guest may not see the whole list, and sends only their own answer.
    return own?.length && !raw.organizer?.self
      ? { ...changed, attendees: own, attendeesOmitted: true }
      : changed;
  }

  async function create(
    id: string,
    event: CalendarEvent,
    memo: (identity: string) => Memo,
  ): Promise<string | undefined> {
    const recurrence = isSeries(event) ? recurrenceOf(event) : undefined;
    const fields = {
      id,
      ...fieldsOf(event, home),
      recurrence,
      extendedProperties: propertiesFor(memo(id)),
    };
    try {
      await send(events, "POST", fields, event);
      return id;
    } catch (error) {
      if (!refusedWith(error, 409)) throw error;
      // A deleted event keeps its id for ever.
      return isGone(await get(id)) ? create(`${id}0`, event, memo) : undefined;
    }
  }

  const service: Service<GoogleEvent> = {
    fit: FIT,
    pathFor: () => crypto.randomUUID().replaceAll("-", ""),
    load,
    create,
    async update({ raw, event: before }, event, memo) {
      const { skipped = [] } = await recurrenceIn(raw, before);
      const frameOf = ({ timing: { start, zone }, rules, added }: CalendarEvent) => [
        start,
        zone,
        rules,
        added,
      ];
      const keeps =
        isSame(frameOf(before), frameOf(event)) &&
        skipped.every((key) => event.skipped?.includes(key));
      const recurrence =
        keeps || !(raw.recurrence || isSeries(event)) ? {} : { recurrence: recurrenceOf(event) };
      const fields = {
        ...changesTo(raw, before, event),
        ...recurrence,
        extendedProperties: propertiesFor(memo, raw),
      };
      await send(urlOf(raw.id), "PATCH", fields, event, raw);
    },
    async updateDate({ path, event }, key, part) {
      const planned = { ...event.timing, start: key };
      const originalStart = isAllDay(planned)
        ? key
        : `${printWall(intervalOf(planned, home).start)}Z`;
      const [raw] = (await list({ originalStart }, `${urlOf(path)}/instances`)).items;
      if (!raw) return;
      if (!part) return remove(raw);
      const before = partAt(event, key);
      const fields = isGone(raw) ? fieldsOf(part, home, raw) : changesTo(raw, before, part);
      await send(urlOf(raw.id), "PATCH", fields, part, raw);
    },
    remove: ({ raw }) => remove(raw),
  };
  const remove = ({ id, etag }: GoogleEvent) =>
    api(urlOf(id), Anything, { method: "DELETE", query: { sendUpdates: "all" }, etag }).catch(
      ifThere,
    );

  async function changes({ token }: SyncToken): Promise<Changes> {
    const since = token
      ? await list({ syncToken: token, maxResults: "2500" }).catch((error) =>
          refusedWith(error, 400, 410) ? undefined : Promise.reject(error),
        )
      : undefined;
    const { items, nextSyncToken } = since ?? (await list({ maxResults: "2500" }));
    const etags: Changes["etags"] = new Map();
    const groups = new Map<string, GoogleEvent[]>();
    for (const raw of items) {
      const path = raw.recurringEventId ?? raw.id;
      groups.get(path)?.push(raw) ?? groups.set(path, [raw]);
    }
    const take = async (path: string, loading?: ReturnType<typeof load>) => {
      const item = loading && (await itemFrom(loading));
      etags.set(path, item?.etag);
      if (item) listed.set(path, item);
    };
    for (const [path, group] of groups) {
      const master = group.find(({ id }) => id === path) ?? (since && (await get(path)));
      const exceptions = group.filter(({ id }) => id !== path);
      // Someone who is invited to single dates has no master.
      if (!master)
        for (const raw of exceptions)
          await take(raw.id, isGone(raw) ? undefined : storedOf(raw, []));
      else
        await take(
          path,
          isGone(master)
            ? undefined
            : since && master.recurrence
              ? load(path)
              : storedOf(master, exceptions),
        );
    }
    return { etags, whole: !since, next: { token: nextSyncToken } };
  }

  return { changes, read: readerOf(service, listed), writer: writerOf(service, listed) };
}
