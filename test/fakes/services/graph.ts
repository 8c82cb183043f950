// Microsoft Graph's calendar API, as strict as its documentation.
import assert from "node:assert/strict";
import { OWNER } from "./google-events";
import { datesOf, faultIn, occurrenceOf, refuse, shown, zoned } from "./graph-events";
import { checkGraph, graphFields } from "./published";

const BASE = "https://graph.microsoft.com/v1.0";
const ANSWERS = {
  accept: "accepted",
  tentativelyAccept: "tentativelyAccepted",
  decline: "declined",
};
const UNMAILED =
  /^(?:isReminderOn|reminderMinutesBeforeStart|showAs|singleValueExtendedProperties)$/;

/** @param personal an account with no free/busy. @param keepsDeclined whether a declined meeting stays. */
export function graphApi({ personal = false, keepsDeclined = false, page = 3 }) {
  const replayed = new Set();
  const owner = { address: OWNER };
  const calendars = [
    {
      id: "AAMk/team=",
      name: "Team",
      canEdit: false,
      hexColor: "",
      isDefaultCalendar: false,
      owner: { address: "bob@example.org" },
    },
    {
      id: "AAMk/main=",
      name: "Calendar",
      canEdit: true,
      hexColor: "#107c10",
      isDefaultCalendar: true,
      owner,
      allowedOnlineMeetingProviders: ["teamsForBusiness"],
    },
  ];
  const [events, removed] = [new Map(), new Map()];
  let [version, oldest] = [0, 0];
  const FRESH = {
    isOrganizer: true,
    organizer: { emailAddress: owner },
    isReminderOn: true,
    reminderMinutesBeforeStart: 15,
    showAs: "busy",
  };
  const self = {
    calendarUrl: `${BASE}/me/calendars/${encodeURIComponent("AAMk/main=")}`,
    events,
    mail: [],
    busy: {},
    handle,
    expireSyncTokens: () => (oldest = ++version),
    /** Another program's write, or a guest's. */
    put: (event) =>
      save({
        ...FRESH,
        iCalUId: `uid-${event.id}`,
        exceptions: {},
        cancelled: [],
        ...events.get(event.id),
        ...event,
      }),
  };

  function save(event) {
    const master = events.get(event.seriesMasterId);
    const saved = {
      ...event,
      version: ++version,
      type: master ? "exception" : event.recurrence ? "seriesMaster" : "singleInstance",
    };
    events.set(
      master?.id ?? event.id,
      master
        ? { ...master, version, exceptions: { ...master.exceptions, [event.id.slice(-10)]: saved } }
        : saved,
    );
    return saved;
  }

  function find(id) {
    const [master, date] = [events.get(id.split("_")[0]), id.split("_")[1]];
    if (!date || !master?.recurrence) return date ? undefined : master;
    return datesOf(master, date).includes(date) && !master.cancelled.includes(date)
      ? occurrenceOf(master, date)
      : undefined;
  }

  function paged(all, url, last = {}) {
    const at = Number(url.searchParams.get("$skip"));
    url.searchParams.set("$skip", at + page);
    return [
      200,
      {
        value: all.slice(at, at + page),
        ...(at + page < all.length ? { "@odata.nextLink": url.href } : last),
      },
    ];
  }

  /** A change to the attendees alone mails only those whom it adds or removes. */
  function mail(before, after, fields = ["subject"]) {
    const [was, now] = [before, after].map(
      (event) => event?.attendees?.map(({ emailAddress }) => emailAddress.address) ?? [],
    );
    const told = fields.some((field) => field !== "attendees" && !UNMAILED.test(field));
    for (const to of (before ?? after).isOrganizer ? new Set([...was, ...now]) : [])
      if (told || was.includes(to) !== now.includes(to))
        self.mail.push(
          `${was.includes(to) ? (now.includes(to) ? "update" : "cancel") : "invite"} ${to}`,
        );
  }

  function crosses({ id, seriesMasterId, start }) {
    const [master, own] = [events.get(seriesMasterId), id.slice(-10)];
    const dayOf = (moment) =>
      `${zoned(moment).withTimeZone(zoned(master.start).timeZoneId).toPlainDate()}`;
    return datesOf(master, `${Temporal.PlainDate.from(own).add({ days: 40 })}`)
      .filter((date) => date !== own && !master.cancelled.includes(date))
      .some((date) =>
        date < own
          ? dayOf(occurrenceOf(master, date).start) >= dayOf(start)
          : dayOf(occurrenceOf(master, date).start) <= dayOf(start),
      );
  }

  function write(before, body) {
    const id = `AAMk/${version}=`;
    const event = {
      ...(before ?? { ...FRESH, id, iCalUId: `uid-${id}`, exceptions: {}, cancelled: [] }),
      ...body,
    };
    const fault =
      faultIn(event) ??
      (event.seriesMasterId && body.start && crosses(event) && "ErrorOccurrenceCrossingBoundary");
    if (fault) return refuse(400, fault);
    if (!event.isOrganizer && !Object.keys(body).every((field) => UNMAILED.test(field)))
      return refuse(403, "ErrorAccessDenied");
    if (body.isOnlineMeeting)
      event.onlineMeeting = { joinUrl: "https://teams.microsoft.com/l/meetup-join/abc" };
    if (!event.seriesMasterId && (body.start || "recurrence" in body))
      Object.assign(event, { exceptions: {}, cancelled: [] });
    mail(before, event, Object.keys(body));
    return [before ? 200 : 201, shown(save(event))];
  }

  function remove(event) {
    const [master, date] = [events.get(event.seriesMasterId), event.id.slice(-10)];
    const { [date]: _, ...exceptions } = master?.exceptions ?? {};
    if (master) save({ ...master, exceptions, cancelled: [...master.cancelled, date] });
    else if (events.delete(event.id)) removed.set(event.id, ++version);
  }

  /** It has stubs for a series' dates, repeats itself, and says "removed" of what is outside its window. */
  function delta(own, url, { $deltatoken = "0", startDateTime, endDateTime }) {
    if (!(Number($deltatoken) >= oldest) && $deltatoken !== "0")
      return refuse(410, "syncStateNotFound");
    assert.ok(startDateTime && endDateTime && !/\$(?:select|expand|filter)/.test(url.search));
    const gone = (id) => ({ id, "@removed": { reason: "deleted" } });
    // The last change is told a second time.
    const replay = replayed.has(url.href) ? 0 : 1;
    replayed.add(url.href);
    const told = own
      .filter((event) => event.version > Number($deltatoken) - replay)
      .flatMap((event) => {
        if (event.start.dateTime > endDateTime) return gone(event.id);
        return event.recurrence
          ? [
              {
                id: `${event.id}_${event.recurrence.range.startDate}`,
                type: "occurrence",
                seriesMasterId: event.id,
              },
              shown(event),
            ]
          : shown(event);
      });
    const link = `${url.origin}${url.pathname}?${new URLSearchParams({ startDateTime, endDateTime, $deltatoken: version })}`;
    const deleted = [...removed].flatMap(([id, at]) => (at > Number($deltatoken) ? gone(id) : []));
    return paged([...told, ...deleted], url, { "@odata.deltaLink": link });
  }

  function route({ method, url, headers, body }) {
    const [, , , kind, id, action] = url.pathname.split("/").map(decodeURIComponent);
    const query = Object.fromEntries(url.searchParams);
    for (const field of query.$select?.split(",") ?? [])
      assert.ok(graphFields("Event").includes(field), field);
    if (kind === "calendar" && id === "getSchedule") {
      const of = (scheduleId) =>
        self.busy[scheduleId]
          ? {
              scheduleId,
              scheduleItems: self.busy[scheduleId].map(({ start, end }) => ({
                status: "busy",
                start: { dateTime: start.slice(0, 19), timeZone: "UTC" },
                end: { dateTime: end.slice(0, 19), timeZone: "UTC" },
              })),
            }
          : { scheduleId, error: { message: "Unknown", responseCode: "5009" } };
      return personal
        ? refuse(400, "ErrorInvalidRequest")
        : [200, { value: body.schedules.map(of) }, "ScheduleInformation"];
    }
    if (kind === "calendars" && !id) return [...paged(calendars, url), "Calendar"];
    if (body && !ANSWERS[action]) checkGraph(body, "Event");
    if (kind === "calendars") {
      const calendar = calendars.find((each) => each.id === id);
      if (!calendar) return refuse(404, "ErrorItemNotFound");
      const own = calendar.canEdit ? [...events.values()] : [];
      if (action === "calendarView") return delta(own, url, query);
      if (method === "GET")
        return paged(
          own.map((event) => shown(event, query)),
          url,
        );
      if (!calendar.canEdit) return refuse(403, "ErrorAccessDenied");
      const known =
        body.transactionId && own.find(({ transactionId }) => transactionId === body.transactionId);
      if (!known) return write(undefined, body);
      const same = Object.keys(body).every(
        (field) => JSON.stringify(known[field]) === JSON.stringify(body[field]),
      );
      return same
        ? [201, shown(known)]
        : refuse(400, "ErrorDuplicateTransactionId", { "@event.existingEventId": known.id });
    }
    assert.equal(kind, "events");
    const event = find(id);
    if (!event) return refuse(404, "ErrorItemNotFound");
    if (action === "instances") {
      const { startDateTime, endDateTime } = query;
      const dates = datesOf(
        event,
        `${Temporal.PlainDate.from(endDateTime.slice(0, 10)).add({ days: 40 })}`,
      ).filter((date) => !event.cancelled.includes(date));
      const within = ({ start, end }) =>
        zoned(start).epochMilliseconds < Date.parse(endDateTime) &&
        zoned(end).epochMilliseconds >= Date.parse(startDateTime);
      return paged(
        dates
          .map((date) => occurrenceOf(event, date))
          .filter(within)
          .map((each) => shown(each)),
        url,
      );
    }
    if (ANSWERS[action]) {
      if (event.isOrganizer) return refuse(400, "ErrorInvalidRequest");
      self.mail.push(`reply ${event.organizer.emailAddress.address}`);
      if (action === "decline" && !keepsDeclined) remove(event);
      else save({ ...event, responseStatus: { response: ANSWERS[action] } });
      return [202];
    }
    if (method === "GET") return [200, shown(event, query)];
    if (method === "PATCH")
      return (headers.get("If-Match") ?? `W/"${event.version}"`) === `W/"${event.version}"`
        ? write(event, body)
        : refuse(412, "ErrorIrresolvableConflict");
    // DELETE ignores If-Match.
    mail(event, undefined);
    remove(event);
    return [204];
  }

  function handle(request) {
    if (!request.scopes?.includes("Calendars.ReadWrite"))
      return refuse(401, "InvalidAuthenticationToken");
    assert.match(request.headers.get("Prefer") ?? "", /IdType="ImmutableId"/);
    const [status, reply, type = "Event"] = route(request);
    if (status < 202) for (const each of reply.value ?? [reply]) checkGraph(each, type, "reply");
    return [status, reply];
  }
  return self;
}
