// Google Calendar's API, as strict as its documentation.
import { faultIn, instanceAt, merged, OWNER, refuse, shown } from "./google-events";
import { checkGoogle, googleMethod } from "./published";

const ZONE = "America/Chicago";
const GUESTS_OWN = /^(?:attendees|attendeesOmitted|reminders|transparency|extendedProperties)$/;

/** @param resetsExceptions whether a master's new time drops its exceptions, or they linger. */
export function googleApi({ resetsExceptions = false, page = 3 }) {
  const meet = { allowedConferenceSolutionTypes: ["hangoutsMeet"] };
  const calendars = [
    {
      id: "team@group.calendar.google.com",
      summary: "Team",
      accessRole: "reader",
      backgroundColor: "#fa573c",
      timeZone: ZONE,
    },
    {
      id: OWNER,
      summary: OWNER,
      primary: true,
      accessRole: "owner",
      backgroundColor: "#16a765",
      timeZone: ZONE,
      conferenceProperties: meet,
      defaultReminders: [{ method: "popup", minutes: 30 }],
    },
  ];
  const stores = new Map(calendars.map(({ id }) => [id, new Map()]));
  /** Instances that were looked up, and are not exceptions yet. */
  const virtual = new Map();
  let [version, oldest] = [0, 0];
  const self = {
    calendarUrl: `https://www.googleapis.com/calendar/v3/calendars/${encodeURIComponent(OWNER)}`,
    events: stores.get(OWNER),
    mail: [],
    busy: {},
    handle,
    expireSyncTokens: () => (oldest = ++version),
    /** Another program's write, or a guest's. */
    put: (event) =>
      save(self.events, {
        status: "confirmed",
        iCalUID: `${event.id}@google.com`,
        organizer: { email: OWNER },
        ...self.events.get(event.id),
        ...event,
      }),
  };

  function save(events, event) {
    const saved = { ...event, version: ++version, etag: `"${version}"` };
    events.set(event.id, saved);
    return saved;
  }

  /** The second page is empty, and is not the last. */
  function paged(all, { pageToken = "0" }, last = {}) {
    const at = Number(pageToken);
    const items = at === 1 ? [] : all.slice(Math.max(0, at - 1) * page, Math.max(1, at) * page);
    return {
      kind: "calendar#list",
      items,
      ...(Math.max(1, at) * page < all.length ? { nextPageToken: String(at + 1) } : last),
    };
  }

  function mail({ sendUpdates }, before, after) {
    if (sendUpdates !== "all") return;
    const { organizer } = before ?? after;
    if (organizer.email !== OWNER) return void self.mail.push(`reply ${organizer.email}`);
    const [was, now] = [before, after].map(
      (event) => event?.attendees?.map(({ email }) => email) ?? [],
    );
    for (const to of new Set([...was, ...now]))
      if (to !== OWNER)
        self.mail.push(
          `${was.includes(to) ? (now.includes(to) ? "update" : "cancel") : "invite"} ${to}`,
        );
  }

  function written(events, given, before, { conferenceData, attendeesOmitted, ...body }) {
    const event = merged(
      before ?? {
        status: "confirmed",
        iCalUID: `${body.id}@google.com`,
        organizer: { email: OWNER },
        reminders: { useDefault: true },
      },
      body,
    );
    if (attendeesOmitted)
      event.attendees = before.attendees.map(
        (each) => body.attendees.find(({ email }) => email === each.email) ?? each,
      );
    if (conferenceData && given.conferenceDataVersion === "1")
      event.conferenceData = {
        createRequest: { ...conferenceData.createRequest, status: { statusCode: "pending" } },
      };
    for (const field of ["attendees", "recurrence", "description", "location"])
      if (!event[field]?.length) delete event[field];
    const fault = faultIn(event);
    if (fault) return refuse(400, fault);
    if (resetsExceptions && before?.recurrence && body.start)
      for (const [id, each] of events) if (each.recurringEventId === event.id) events.delete(id);
    mail(given, before, event);
    return [200, shown(save(events, event), ZONE)];
  }

  const METHODS = {
    "calendarList.list": ({ given }) => [200, paged(calendars, given)],
    "freebusy.query": ({ body }) => {
      const of = ({ id }) => [
        id,
        self.busy[id]
          ? { busy: self.busy[id] }
          : { busy: [], errors: [{ domain: "global", reason: "notFound" }] },
      ];
      return [200, { calendars: Object.fromEntries(body.items.map(of)) }];
    },
    "events.list"({ events, given }) {
      const { syncToken, iCalUID, timeMin, timeMax, showDeleted } = given;
      if (syncToken && (iCalUID || timeMin || timeMax || showDeleted === "false"))
        return refuse(400, "invalid");
      if (syncToken && !(Number(syncToken) >= oldest)) return refuse(410, "fullSyncRequired");
      const all = [...events.values()]
        .filter(
          (each) => each.version > Number(syncToken ?? 0) && (!iCalUID || each.iCalUID === iCalUID),
        )
        .filter(
          (each) =>
            each.status !== "cancelled" ||
            each.recurringEventId ||
            syncToken ||
            showDeleted === "true",
        );
      // An exception comes before its master.
      return [
        200,
        paged(
          all.reverse().map((each) => shown(each, ZONE)),
          given,
          { nextSyncToken: String(version) },
        ),
      ];
    },
    "events.get"({ events, event }) {
      if (event.conferenceData?.createRequest?.status.statusCode !== "pending")
        return [200, shown(event, ZONE)];
      const conferenceData = {
        entryPoints: [{ entryPointType: "video", uri: "https://meet.google.com/abc-defg-hij" }],
      };
      return [200, shown(save(events, { ...event, conferenceData }), ZONE)];
    },
    "events.instances"({ events, event, given }) {
      const planned = instanceAt(event, given.originalStart);
      if (planned) virtual.set(planned.id, planned);
      const found = planned ? [events.get(planned.id) ?? planned] : [];
      return [
        200,
        paged(
          found
            .filter(({ status }) => status !== "cancelled" || given.showDeleted === "true")
            .map((each) => shown(each, ZONE)),
          given,
        ),
      ];
    },
    "events.insert"({ events, given, body }) {
      if (body.id && (!/^[a-v\d]{5,1024}$/.test(body.id) || body.iCalUID))
        return refuse(400, "invalid");
      return events.has(body.id)
        ? refuse(409, "duplicate")
        : written(events, given, undefined, { id: `id${version}0`, ...body });
    },
    "events.patch"({ events, event, given, body }) {
      if (
        event.organizer.email !== OWNER &&
        !Object.keys(body).every((field) => GUESTS_OWN.test(field))
      )
        return refuse(403, "forbiddenForNonOrganizer");
      return written(events, given, event, body);
    },
    "events.delete"({ events, event, given }) {
      if (event.status === "cancelled") return refuse(410, "deleted");
      mail(given, event, undefined);
      save(events, { ...event, status: "cancelled" });
      return [204];
    },
  };

  function handle({ method: verb, url, headers, body, scopes }) {
    const { method, given } = googleMethod(verb, url);
    if (body) checkGoogle(body, method.request);
    if (!scopes) return refuse(401, "authError");
    if (!method.scopes.some((scope) => scopes.includes(scope)))
      return refuse(403, "insufficientPermissions");
    const events = stores.get(given.calendarId);
    const event = events?.get(given.eventId) ?? virtual.get(given.eventId);
    if ((given.calendarId && !events) || (given.eventId && !event)) return refuse(404, "notFound");
    if (verb !== "GET" && events && given.calendarId !== OWNER)
      return refuse(403, "requiredAccessLevel");
    if (headers.has("If-Match") && headers.get("If-Match") !== event.etag)
      return refuse(412, "conditionNotMet");
    const [status, reply] = METHODS[method.id.replace("calendar.", "")]({
      events,
      event,
      given,
      body,
    });
    if (status === 200) checkGoogle(reply, method.response, "reply");
    return [status, reply];
  }
  return self;
}
