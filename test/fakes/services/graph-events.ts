// Outlook's series and zones.
import { readFileSync } from "node:fs";

const cldr = JSON.parse(
  readFileSync(
    new URL("../../../node_modules/cldr-core/supplemental/windowsZones.json", import.meta.url),
    "utf8",
  ),
);
export const ZONES = new Map(
  cldr.supplemental.windowsZones.mapTimezones.flatMap(({ mapZone }) =>
    mapZone._territory === "001" ? [[mapZone._other, mapZone._type]] : [],
  ),
);
const DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

export const refuse = (status, code, more = {}) => [
  status,
  { error: { code, message: code, ...more } },
];
export const zoned = ({ dateTime, timeZone }) =>
  Temporal.PlainDateTime.from(dateTime).toZonedDateTime(ZONES.get(timeZone));

function gives(
  { type, interval, daysOfWeek = [], firstDayOfWeek = "sunday", dayOfMonth, index, month },
  first,
  date,
) {
  const days = first.until(date).days;
  const onWeekday = (day) => daysOfWeek.includes(DAYS[day.dayOfWeek - 1]);
  if (type === "daily") return days % interval === 0;
  if (type === "weekly")
    return (
      onWeekday(date) &&
      Math.floor((days + ((first.dayOfWeek + 6 - DAYS.indexOf(firstDayOfWeek)) % 7)) / 7) %
        interval ===
        0
    );
  const years = date.year - first.year;
  if (
    type.endsWith("Yearly")
      ? date.month !== month || years % interval
      : (years * 12 + date.month - first.month) % interval
  )
    return false;
  if (type.startsWith("absolute")) return date.day === Math.min(dayOfMonth, date.daysInMonth);
  const fitting = Array.from({ length: date.daysInMonth }, (_, at) =>
    date.with({ day: at + 1 }),
  ).filter(onWeekday);
  return fitting.at(["last", "first", "second", "third", "fourth"].indexOf(index) - 1).equals(date);
}

/** The dates that a master's pattern gives, up to a day. */
export function datesOf({ recurrence: { pattern, range } }, last) {
  const [first, dates] = [Temporal.PlainDate.from(range.startDate), []];
  const end = range.type === "endDate" && range.endDate < last ? range.endDate : last;
  for (
    let date = first;
    `${date}` <= end && !(range.type === "numbered" && dates.length >= range.numberOfOccurrences);
    date = date.add({ days: 1 })
  )
    if (gives(pattern, first, date)) dates.push(`${date}`);
  return dates;
}

export function occurrenceOf(master, date) {
  const {
    exceptions,
    cancelled,
    recurrence,
    transactionId,
    singleValueExtendedProperties,
    ...shared
  } = master;
  const shift = Temporal.PlainDate.from(recurrence.range.startDate).until(date);
  const [start, end] = [master.start, master.end].map((moment) => ({
    ...moment,
    dateTime: `${Temporal.PlainDateTime.from(moment.dateTime).add(shift)}`,
  }));
  const originalStart = `${zoned(start).toInstant()}`;
  return (
    exceptions[date] ?? {
      ...shared,
      id: `${master.id}_${date}`,
      seriesMasterId: master.id,
      type: "occurrence",
      iCalUId: master.iCalUId + date,
      start,
      end,
      originalStart,
    }
  );
}

export function faultIn({ start, end, isAllDay, recurrence }) {
  if (![start, end].every((moment) => ZONES.has(moment?.timeZone)))
    return "TimeZoneNotSupportedException";
  if (zoned(end).epochMilliseconds < zoned(start).epochMilliseconds)
    return "ErrorPropertyValidationFailure";
  if (isAllDay && ![start, end].every(({ dateTime }) => /T00:00:00/.test(dateTime)))
    return "ErrorInvalidRequest";
  return recurrence && recurrence.range.startDate !== start.dateTime.slice(0, 10)
    ? "ErrorInvalidRecurrence"
    : undefined;
}

/** As Graph answers: in UTC, with unused fields of a rule filled in, and with extras only on request. */
export function shown(
  { exceptions, cancelled, version, singleValueExtendedProperties, ...event },
  { $select = "", $expand = "" } = {},
) {
  const utc = (moment) => ({
    dateTime: `${event.isAllDay ? moment.dateTime.slice(0, 19) : zoned(moment).withTimeZone("UTC").toPlainDateTime()}.0000000`,
    timeZone: "UTC",
  });
  const { pattern, range } = event.recurrence ?? {};
  const whole = {
    ...event,
    start: utc(event.start),
    end: utc(event.end),
    originalStartTimeZone: event.start.timeZone,
    recurrence: pattern
      ? {
          pattern: {
            month: 0,
            dayOfMonth: 0,
            firstDayOfWeek: "sunday",
            index: "first",
            ...pattern,
          },
          range: { endDate: "0001-01-01", numberOfOccurrences: 0, ...range },
        }
      : null,
    cancelledOccurrences: $select ? cancelled?.map((date) => `OID.${event.id}.${date}`) : undefined,
  };
  const wanted = ([name]) => !$select || name === "id" || $select.split(",").includes(name);
  return {
    ...Object.fromEntries(Object.entries(whole).filter(wanted)),
    "@odata.etag": `W/"${version}"`,
    exceptionOccurrences: $expand.includes("exceptionOccurrences")
      ? Object.values(exceptions ?? {}).map((each) => shown(each))
      : undefined,
    singleValueExtendedProperties: singleValueExtendedProperties?.filter(({ id }) =>
      $expand.includes(`id eq '${id}'`),
    ),
  };
}
