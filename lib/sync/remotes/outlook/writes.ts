import type { CalendarEvent, EventPart } from "../../../calendar/event";
import { VIDEO_WANTED } from "../../../calendar/links";
import { isSameAddress } from "../../../calendar/people/attendees";
import { hasGuests } from "../../../calendar/people/guests";
import { isCancelled, isPlanned, partAt } from "../../../calendar/recurrence/series";
import { recurrenceOf } from "../../../calendar/services/outlook-pattern";
import type { RemoteCalendar } from "../../../calendar/storage/calendar-list";
import { intervalOf } from "../../../calendar/timing";
import { DAY } from "../../../time/zones";
import { Anything, changedIn, ifThere, Refusal, type RestApi, refusedWith } from "../rest/api";
import type { Memo } from "../rest/memo";
import type { Service } from "../rest/series";
import { fieldsOf, GraphEvent, instantOf, momentsOf } from "./event";
import { eventUrl, listAll, MEMO, type Owner } from "./wire";

/** Outlook chooses an event's id. Until then its path is the `transactionId`, which makes a second POST harmless. */
const UNSENT = "pencil-in-";
export const isUnsent = (path: string) => path.startsWith(UNSENT);

const ACTIONS: Record<string, string> = {
  accepted: "accept",
  tentative: "tentativelyAccept",
  declined: "decline",
};

type Writes = Omit<Service<GraphEvent>, "fit" | "load">;

export function outlookWrites(
  api: RestApi,
  calendar: RemoteCalendar,
  owner: Owner,
  load: Service<GraphEvent>["load"],
): Writes {
  const noted = (memo: Memo) => ({
    singleValueExtendedProperties: [{ id: MEMO, value: JSON.stringify(memo) }],
  });
  const video = (part: EventPart, raw?: GraphEvent) =>
    part.video === VIDEO_WANTED &&
    calendar.video &&
    !raw?.onlineMeeting && { isOnlineMeeting: true, onlineMeetingProvider: calendar.video };
  function patternOf({ rules: [rule] = [], timing }: CalendarEvent) {
    const { pattern, range } = (rule && recurrenceOf(rule, timing)) || {};
    return {
      recurrence: pattern
        ? {
            pattern,
            range: { ...range, recurrenceTimeZone: momentsOf(timing, owner.zone).start.timeZone },
          }
        : null,
    };
  }
  const patch = (raw: GraphEvent, body: object) =>
    api(eventUrl(raw.id), GraphEvent, { method: "PATCH", body, etag: raw["@odata.etag"] });
  const remove = ({ id }: GraphEvent) =>
    api(eventUrl(id), Anything, { method: "DELETE" }).catch(ifThere);

  async function change(raw: GraphEvent, before: EventPart, after: EventPart, more: object = {}) {
    const { attendees, ...own } = changedIn(
      fieldsOf(before, owner.zone, raw),
      fieldsOf(after, owner.zone, raw),
    );
    // The three fields of a time go together.
    const timed = (own.start ?? own.end) && momentsOf(after.timing, owner.zone);
    const body = {
      ...own,
      ...timed,
      ...(raw.isOrganizer !== false && attendees && { attendees }),
      ...video(after, raw),
      ...more,
    };
    if (Object.keys(body).length) await patch(raw, body);
    const [was, now] = [before, after].map(
      (part) =>
        part.attendees?.find(({ address }) => isSameAddress(address, owner.address))?.answer,
    );
    const action = raw.isOrganizer === false && was !== now && ACTIONS[now ?? ""];
    if (action)
      await api(`${eventUrl(raw.id)}/${action}`, Anything, {
        method: "POST",
        body: { sendResponse: true },
      });
  }

  return {
    pathFor: () => UNSENT + crypto.randomUUID(),
    async create(transactionId, event, memo) {
      const body = {
        ...fieldsOf(event, owner.zone),
        ...patternOf(event),
        ...video(event),
        ...noted(memo(transactionId)),
        transactionId,
      };
      try {
        return (await api(`${calendar.url}/events`, GraphEvent, { method: "POST", body })).id;
      } catch (error) {
        const existing = refusedWith(error, 400) && error.details["@event.existingEventId"];
        if (!existing) throw error;
        // An earlier version arrived, and its reply did not.
        const stored = await load(existing);
        if (stored) await this.update(stored, event, memo(transactionId));
        return existing;
      }
    },
    async update({ raw, event: before }, event, memo) {
      const pattern = changedIn(patternOf(before), patternOf(event));
      await change(raw, before, event, { ...pattern, ...noted(memo) });
    },
    async updateDate({ path, event }, key, part) {
      const [planned = 0, now = 0] = [
        { ...event.timing, start: key },
        partAt(event, key).timing,
      ].map((timing) => intervalOf(timing, "UTC").start);
      const [startDateTime, endDateTime] = [-DAY, DAY].map((away) =>
        new Date(now + away).toISOString(),
      );
      const { items } = await listAll(api, `${eventUrl(path)}/instances`, GraphEvent, {
        startDateTime,
        endDateTime,
      });
      const away = ({ originalStart, start }: GraphEvent) =>
        Math.abs((originalStart ? Date.parse(originalStart) : instantOf(start)) - planned);
      const raw = items
        .filter((each) => away(each) < DAY * 0.6)
        .sort((a, b) => away(a) - away(b))[0];
      if (raw) await (part ? change(raw, partAt(event, key), part) : remove(raw));
    },
    async revive({ raw, event: before }, event) {
      if (!before.skipped?.some((key) => isPlanned(event, key) && !isCancelled(event, key)))
        return false;
      // A cancelled date comes back only when a new time drops all exceptions, and guests would be mailed for both steps.
      if (hasGuests(before)) throw new Refusal("Outlook", 409, "", { code: 409, message: "" });
      const { timing } = before;
      const longer = timing.days
        ? { ...timing, days: timing.days + 1 }
        : { ...timing, seconds: (timing.seconds ?? 0) + 60 };
      await patch(await patch(raw, momentsOf(longer, owner.zone)), momentsOf(timing, owner.zone));
      return true;
    },
    remove: ({ raw }) => remove(raw),
  };
}
