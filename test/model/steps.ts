// The random steps, and what a user would enter for each.
import fc from "fast-check";
import { blankDraft } from "../../lib/calendar/views/browsing";
import { dayOf, HOME, isoOf, REPEATS } from "./model";

const FIRST = "2027-03-01";
const TIMES = ["08:00", "11:30", "15:00", "21:00"];
const ZONES = [HOME, "America/New_York", "Asia/Tokyo"];

export const pick = (list, roll) => list[roll % list.length];
const roll = fc.noBias(fc.nat(999));
const times = (count, name) => Array(count).fill(name);
const Wish = fc.record({
  target: roll,
  scope: fc.constantFrom("this", "this", "following", "all"),
  what: fc.constantFrom("title", "time", "weekday", "weekday", "rule", "zone", "all-day", "delete"),
  value: roll,
});
const Step = fc.record({
  kind: fc.noBias(
    fc.constantFrom(
      ...times(8, "edit"),
      ...times(2, "both"),
      ...times(2, "undo"),
      "create",
      "there",
      "save",
      "load",
      "move",
    ),
  ),
  wish: Wish,
  other: Wish,
  /** The worker dies at this moment of the step. */
  death: fc.option(fc.noBias(fc.nat(15)), { nil: undefined, freq: 2 }),
});
export const Sequence = fc.record({
  first: Wish,
  steps: fc.array(Step, { minLength: 1, maxLength: 14, size: "max" }),
});

export function editFor({ what, value }, when, title) {
  if (what === "delete") return undefined;
  if (what === "rule") return { repeat: pick([...REPEATS, null], value) };
  if (what === "weekday")
    return { when: { ...when, day: when.day + pick([-3, -2, -1, 1, 2, 3, 7], value) } };
  if (what === "all-day")
    return { when: when.time ? { day: when.day } : { day: when.day, time: "09:00", zone: HOME } };
  if (what === "title" || !when.time) return { title };
  const others = (what === "time" ? TIMES : ZONES).filter((each) => each !== when[what]);
  return { when: { ...when, [what]: pick(others, value) } };
}

export function filledIn(draft, { title, when, repeat }) {
  const start = when && `${isoOf(when.day)}T${when.time ?? "09:00"}`;
  const end = when && new Date(Date.parse(`${start}Z`) + 3_600_000).toISOString().slice(0, 16);
  return {
    ...draft,
    ...(title && { title }),
    ...(when && { start, end, allDay: !when.time, zone: when.zone ?? draft.zone }),
    ...(repeat !== undefined && { repeat: repeat?.text ?? "" }),
  };
}

export function newEventFor({ target, value }, title) {
  const timed = value % 5 ? { time: pick(TIMES, target), zone: pick(ZONES, value) } : {};
  const when = { day: dayOf(FIRST) + (target % 21), ...timed };
  const repeat = pick([...REPEATS, undefined], value);
  const blank = blankDraft(
    { start: `${FIRST}T09:00:00` },
    { zone: HOME, minutes: 60, reminder: null },
  );
  return { when, repeat, draft: filledIn(blank, { title, when, repeat }) };
}
