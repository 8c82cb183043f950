// The events of one Google calendar, and Google's rules for them.
import ICAL from "ical.js";

export const OWNER = "ann@example.org";
export const refuse = (code, reason) => [
  code,
  { error: { code, message: reason, errors: [{ domain: "global", reason, message: reason }] } },
];

/** Objects merge, lists are replaced whole, and null removes. */
export function merged(old, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const all = Object.entries({ ...old, ...patch }).filter(([, value]) => value !== null);
  return Object.fromEntries(
    all.map(([name, value]) => [name, name in patch ? merged(old?.[name], value) : value]),
  );
}

const instantOf = ({ date, dateTime }) => Date.parse(date ?? dateTime);

export function faultIn({ start, end, recurrence, reminders, attendees = [], extendedProperties }) {
  if (
    !start ||
    !end ||
    [start, end].some(({ date, dateTime }) => !date === !dateTime) ||
    !start.date !== !end.date
  )
    return "invalid";
  if (instantOf(end) < instantOf(start)) return "timeRangeEmpty";
  if (recurrence?.length && start.dateTime && !start.timeZone) return "required";
  if (recurrence?.some((line) => !/^(?:RRULE|EXRULE|RDATE|EXDATE)[:;]/.test(line)))
    return "invalid";
  const { useDefault, overrides = [] } = reminders ?? {};
  if (useDefault && overrides.length) return "cannotUseDefaultRemindersAndSpecifyOverride";
  if (overrides.length > 5 || overrides.some(({ minutes }) => minutes < 0 || minutes > 40_320))
    return "invalid";
  if (Object.values(extendedProperties?.private ?? {}).some((value) => value.length > 1024))
    return "invalid";
  return attendees.some(({ email }) => !email?.includes("@")) ? "invalid" : undefined;
}

const bare = (text) => text.replace(/[-:]|\.000/g, "");

/** The date of a series that would start then, if its rule gives one. */
export function instanceAt(master, originalStart) {
  const { id, recurrence = [], start, end, ...shared } = master;
  const zone = start.timeZone ?? "UTC";
  const wallOf = (text) =>
    Temporal.Instant.fromEpochMilliseconds(Date.parse(text))
      .toZonedDateTimeISO(start.date ? "UTC" : zone)
      .toPlainDateTime()
      .toString();
  const [first, wanted] = [wallOf(start.date ?? start.dateTime), wallOf(originalStart)];
  const stamp = start.date ? bare(originalStart) : bare(new Date(originalStart).toISOString());
  const gives = (line) => {
    const [, until] = /UNTIL=(\w+)/.exec(line) ?? [];
    const dates = ICAL.Recur.fromString(line.slice(6).replace(/;UNTIL=\w+/, "")).iterator(
      ICAL.Time.fromDateTimeString(first),
    );
    let next = dates.next();
    while (next && next.toString() < wanted) next = dates.next();
    return next?.toString() === wanted && (!until || stamp <= until);
  };
  const listed = (name) =>
    recurrence.some(
      (line) => line.startsWith(name) && line.includes(start.date ? stamp : bare(wanted)),
    );
  const planned =
    first === wanted ||
    listed("RDATE") ||
    recurrence.some((line) => line.startsWith("RRULE") && gives(line));
  if (!planned || listed("EXDATE")) return undefined;
  const at = (instant) =>
    start.date
      ? { date: new Date(instant).toISOString().slice(0, 10) }
      : { dateTime: new Date(instant).toISOString(), timeZone: zone };
  const from = Date.parse(originalStart);
  return {
    ...shared,
    id: `${id}_${stamp}`,
    recurringEventId: id,
    originalStartTime: at(from),
    start: at(from),
    end: at(from + instantOf(end) - instantOf(start)),
  };
}

/** As Google answers: in the calendar's zone, and of a deleted event little more than its id. */
export function shown({ version, ...event }, calendarZone) {
  const { id, etag, status, recurringEventId, originalStartTime } = event;
  if (status === "cancelled")
    return recurringEventId
      ? { id, etag, status, recurringEventId, originalStartTime }
      : { id, status };
  const local = (moment) =>
    moment.date
      ? moment
      : {
          ...moment,
          dateTime: Temporal.Instant.from(moment.dateTime).toString({ timeZone: calendarZone }),
        };
  const withSelf = (person) => ({ ...person, self: person.email === OWNER || undefined });
  return {
    ...event,
    start: local(event.start),
    end: local(event.end),
    organizer: withSelf(event.organizer),
    attendees: event.attendees?.map(withSelf),
  };
}
