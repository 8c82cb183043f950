const ZONES = ["Europe/Berlin", "America/New_York", "Asia/Tokyo"];
const RULES = [
  "FREQ=WEEKLY",
  "FREQ=WEEKLY;BYDAY=MO,WE,FR",
  "FREQ=WEEKLY;INTERVAL=2",
  "FREQ=DAILY;INTERVAL=3",
  "FREQ=MONTHLY",
  "FREQ=MONTHLY;BYDAY=2TU",
  "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1",
  "FREQ=YEARLY",
  "FREQ=WEEKLY;COUNT=200",
  "FREQ=DAILY;UNTIL=20240101T000000Z",
];
const DAY = 86_400_000;
const stamp = (wall) => new Date(wall).toISOString().replace(/[-:]|\..*/g, "");

/** Events over the ten years to `now` and one beyond. One in twenty is a series, with a date skipped. */
export function calendarFile(count, now = Date.now()) {
  const today = now - (now % DAY);
  const events = Array.from({ length: count }, (_, at) => {
    const series = at % 20 === 0;
    const start =
      today -
      ((at * 7919) % (series ? 3650 : 4015)) * DAY +
      (series ? 0 : 365 * DAY) +
      (8 + (at % 9)) * 3_600_000;
    const zone = `TZID=${ZONES[at % 3]}`;
    const repeat = [
      `RRULE:${RULES[(at / 20) % RULES.length]}`,
      `EXDATE;${zone}:${stamp(start + 42 * DAY)}`,
    ];
    return [
      "BEGIN:VEVENT",
      `UID:event-${at}@example.com`,
      "DTSTAMP:20260101T000000Z",
      `DTSTART;${zone}:${stamp(start)}`,
      `DTEND;${zone}:${stamp(start + 1_800_000)}`,
      `SUMMARY:Project ${at % 97} review`,
      `LOCATION:Room ${at % 12}`,
      "DESCRIPTION:Progress\\, risks and next steps.",
      ...(series ? repeat : []),
      "END:VEVENT",
    ].join("\r\n");
  });
  return ["BEGIN:VCALENDAR", "VERSION:2.0", ...events, "END:VCALENDAR", ""].join("\r\n");
}
