// What a calendar should show, as plain lists of dates. It uses none of the product's code.
//
// A day is a count of days since 1970. A `when` is { day, time, zone }, with neither of the last
// two for a whole day. A series is { id, title, plan: { time, zone }, repeat, dates, cuts, line },
// and each of its dates is { day, when?, title?, gone? }: the last three are changes to that date.

const DAY = 86_400_000;
export const HOME = "Europe/Berlin";
export const dayOf = (iso) => Date.parse(iso) / DAY;
export const isoOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);
const weekdayOf = (day) => new Date(day * DAY).getUTCDay();
const dateOf = (day) => Temporal.PlainDate.from(isoOf(day));

/** An endless series is listed to here, which is well past what is compared. */
const HORIZON = dayOf("2027-07-31");
const UNTIL = dayOf("2027-04-25");

/** `text` is what the user enters. `gives` tells whether a day is one of its dates. */
export const REPEATS = [
  { text: "FREQ=DAILY;COUNT=9", count: 9, gives: () => true },
  { text: "FREQ=WEEKLY;BYDAY=MO,WE;COUNT=7", count: 7, weekdays: [1, 3] },
  { text: "every Monday and Wednesday until 25 April 2027", last: UNTIL, weekdays: [1, 3] },
  { text: "every Tuesday, Friday and Saturday", weekdays: [2, 5, 6] },
  { text: "every Thursday", weekdays: [4] },
  {
    text: "every week until 25 April 2027",
    last: UNTIL,
    gives: (day, from) => (day - from) % 7 === 0,
  },
  { text: "every 2 weeks", gives: (day, from) => (day - from) % 14 === 0 },
  { text: "FREQ=MONTHLY;BYMONTHDAY=12", monthly: true, gives: (day) => isoOf(day).endsWith("12") },
];

const gives = (repeat, day, anchor) =>
  repeat.weekdays?.includes(weekdayOf(day)) ?? repeat.gives(day, anchor);

function firstFrom(repeat, from) {
  let day = from;
  while (!gives(repeat, day, from)) day++;
  return day;
}

function daysOf(repeat, from, anchor) {
  const days = [];
  for (let day = from; day <= (repeat.last ?? HORIZON); day++)
    if (gives(repeat, day, anchor)) days.push(day);
  return days.slice(0, repeat.count);
}

export const whenOf = (series, date) => date.when ?? { day: date.day, ...series.plan };
const isSame = (a, b) => a.day === b.day && a.time === b.time && a.zone === b.zone;

export function lineOf(series, date) {
  const { day, time, zone } = whenOf(series, date);
  return `${isoOf(day)} ${time ? `${time} ${zone}` : "all day"} ${date.title ?? series.title}`;
}

export const shownIn = (calendar) =>
  calendar.flatMap((series) =>
    series.dates.flatMap((date) => (date.gone ? [] : { series, date, line: lineOf(series, date) })),
  );

export function created(id, title, { day, ...plan }, repeat) {
  const first = repeat ? firstFrom(repeat, day) : day;
  const dates = (repeat ? daysOf(repeat, first, first) : [day]).map((each) => ({ day: each }));
  return { id, title, plan, repeat, dates, cuts: [], line: [] };
}

/** The same instant on another zone's clock. */
function inZone(when, zone) {
  if (!when.time || !zone || when.zone === zone) return when;
  const there = dateOf(when.day)
    .toZonedDateTime({ plainTime: when.time, timeZone: when.zone })
    .withTimeZone(zone);
  return {
    day: dayOf(there.toPlainDate().toString()),
    time: there.toPlainTime().toString().slice(0, 5),
    zone,
  };
}

/** The series' own time for one date, once it has taken what the user changed there and nothing else. */
function planFor(series, date, to) {
  const [shown, own] = [whenOf(series, date), { day: date.day, ...series.plan }];
  if (!to.time !== !shown.time && !to.time !== !own.time) return { ...to, day: own.day };
  if (own.time && to.time && shown.time && to.zone !== shown.zone) return { ...own, zone: to.zone };
  const [was, now] = [inZone(shown, own.zone), inZone(to, own.zone)];
  const retimed = own.time && now.time && now.time !== was.time;
  return {
    ...own,
    day: now.day === was.day ? own.day : now.day,
    time: retimed ? now.time : own.time,
  };
}

/** A date with a time of its own stays where it is, unless it is the one that the user is changing. */
function rescheduled(series, date, to, { day: _, ...plan }, dayFor) {
  const dates = series.dates.flatMap((each) => {
    const day = dayFor(each.day);
    const when = each === date && (each.when || each.title) ? to : each.when;
    const follows = !when || isSame(when, { day, ...plan });
    return day === undefined
      ? []
      : {
          ...each,
          day,
          when: follows ? undefined : when,
          title: each.title ?? (when && series.title),
        };
  });
  return { ...series, plan, dates: dates.sort((a, b) => a.day - b.day) };
}

function moved(series, date, to) {
  const plan = planFor(series, date, to);
  const { repeat } = series;
  const [by, from, onto] = [plan.day - date.day, weekdayOf(date.day), weekdayOf(plan.day)];
  if (repeat.monthly && by) {
    const [old, next] = [dateOf(date.day), dateOf(plan.day)];
    const months = (next.year - old.year) * 12 + next.month - old.month;
    return rescheduled(series, date, to, plan, (day) =>
      dayOf(dateOf(day).with({ day: 1 }).add({ months }).with({ day: next.day }).toString()),
    );
  }
  const alone = repeat.weekdays?.length > 1 && from !== onto;
  const next = rescheduled(series, date, to, plan, (day) =>
    alone && weekdayOf(day) !== from ? day : day + by,
  );
  if (!alone) return next;
  // A date that the new weekday would add between the first and the last is not wanted.
  const weekdays = repeat.weekdays.map((each) => (each === from ? onto : each));
  const dates = daysOf({ weekdays, last: next.dates.at(-1).day }, next.dates[0].day).map(
    (day) => next.dates.find((each) => each.day === day) ?? { day, gone: true },
  );
  return { ...next, repeat: { weekdays }, dates };
}

/** It begins when it did. A changed date stays if the new repeat has its day, or moves with the series. */
function repeated(series, date, repeat) {
  const shown = whenOf(series, date);
  const to = { ...shown, day: firstFrom(repeat, shown.day) };
  const plan = planFor(series, date, to);
  const anchor = firstFrom(repeat, plan.day);
  const by = anchor - date.day;
  const days = daysOf(repeat, Math.min(series.dates[0].day + Math.min(0, by), anchor), anchor);
  const isNew = (day) => days.includes(day) && !series.dates.some((each) => each.day === day);
  const dayFor = (day) => (days.includes(day) ? day : isNew(day + by) ? day + by : undefined);
  const next = rescheduled(series, date, to, plan, dayFor);
  const dates = days.map((day) => next.dates.find((each) => each.day === day) ?? { day });
  const lost = series.dates.filter(
    (each) => each.title && !each.gone && dayFor(each.day) === undefined,
  );
  return { ...next, repeat, dates, lost: lost.length };
}

function editedWhole(series, date, { title, when, repeat }) {
  if (title)
    return {
      ...series,
      title,
      dates: series.dates.map((each) => ({ ...each, title: each.title && title })),
    };
  if (series.repeat && repeat !== null)
    return when ? moved(series, date, when) : repeated(series, date, repeat);
  const single = created(
    series.id,
    date.title ?? series.title,
    when ?? whenOf(series, date),
    repeat ?? undefined,
  );
  const lost = series.dates.filter((each) => each !== date && each.title && !each.gone).length;
  return { ...single, cuts: series.cuts, line: series.line, lost };
}

const isAlive = ({ dates }) => dates.some(({ gone }) => !gone);

/**
 * The series that stand in for this one. With no `edit`, it is a deletion.
 * `lost` on the last counts the changed dates that go, which the user must be told of.
 */
export function changed(whole, date, scope, edit, newId) {
  const series = { ...whole, lost: 0 };
  if (series.repeat && scope === "this") {
    const planned = edit?.when && isSame(edit.when, { day: date.day, ...series.plan });
    const next = edit
      ? {
          ...date,
          title: edit.title ?? date.title ?? series.title,
          when: planned ? undefined : (edit.when ?? date.when),
        }
      : { day: date.day, gone: true };
    return [{ ...series, dates: series.dates.map((each) => (each === date ? next : each)) }].filter(
      isAlive,
    );
  }
  const at = scope === "following" ? series.dates.indexOf(date) : 0;
  const past = { ...series, dates: series.dates.slice(0, at) };
  if (!edit) return [past].filter(isAlive);
  const rest = editedWhole({ ...series, dates: series.dates.slice(at) }, date, edit);
  if (!isAlive(past)) return [rest];
  return [
    { ...past, cuts: [...series.cuts, newId] },
    { ...rest, id: newId, cuts: [], line: [...series.line, series.id] },
  ];
}

/** Whether `early` is from before `late` was cut from it, and so has its dates too. */
export function holds(early, late) {
  const at = late.line.indexOf(early.id);
  return at >= 0 && !early.cuts.includes([...late.line, late.id][at + 1]);
}

/** An earlier file brings back what is missing, and neither changes nor doubles anything. */
export function imported(calendar, file) {
  const result = [...calendar];
  for (const series of file.toSorted((a, b) => a.line.length - b.line.length))
    if (!result.some((each) => each.id === series.id || holds(series, each) || holds(each, series)))
      result.push({ ...series, shared: false });
  return result;
}
