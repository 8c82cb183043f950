import { shortId } from "../base/ids";
import { type CalendarEvent, isSeries } from "../calendar/event";
import { contentsOf, mergedExtra } from "../calendar/ics/stamps";
import { printRule, ruleParts } from "../calendar/recurrence/rule-text";
import { exceptedKeys, isPlanned } from "../calendar/recurrence/series";

/** Servers and other programs add lines of their own at every save, which are no change to a date. */
const textOf = (event: CalendarEvent) =>
  contentsOf({ ...event, extra: undefined, alarms: undefined }).join();

/** The series with no exception and no end. */
const patternOf = (event: CalendarEvent) =>
  textOf({
    ...event,
    rules: event.rules?.map((rule) =>
      printRule({ ...ruleParts(rule), COUNT: undefined, UNTIL: undefined })
        .split(";")
        .sort()
        .join(";"),
    ),
    skipped: undefined,
    overrides: undefined,
    splits: undefined,
  });

const endOf = ({ rules = [], splits }: CalendarEvent) =>
  JSON.stringify([rules.map(ruleParts).map(({ COUNT, UNTIL }) => [COUNT, UNTIL]), splits]);

/** By key, a text that differs when that date does. */
function exceptionsOf(event: CalendarEvent): Map<string, string> {
  const changed = Object.entries(event.overrides ?? {}).map(
    ([key, part]) => [key, textOf({ ...part, uid: "", revision: "" })] as const,
  );
  return new Map([...changed, ...(event.skipped ?? []).map((key) => [key, "skipped"] as const)]);
}

/** Both sides' changes to a series since `base`, if they are to different dates. */
export function mergedDates(base: CalendarEvent, mine: CalendarEvent, theirs: CalendarEvent) {
  const pattern = isSeries(base) && patternOf(base);
  if (patternOf(mine) !== pattern || patternOf(theirs) !== pattern) return undefined;
  const [endedHere, endedThere] = [mine, theirs].map((side) => endOf(side) !== endOf(base));
  if (endedHere && endedThere) return undefined;
  const [frame, other] = endedHere ? [mine, theirs] : [theirs, mine];
  const [was, inFrame, inOther] = [exceptionsOf(base), exceptionsOf(frame), exceptionsOf(other)];
  const [skipped, overrides] = [new Set(frame.skipped), { ...frame.overrides }];
  for (const key of new Set([...exceptedKeys(base), ...exceptedKeys(other)])) {
    const wanted = inOther.get(key);
    if (wanted === was.get(key) || wanted === inFrame.get(key)) continue;
    if (inFrame.get(key) !== was.get(key) || !isPlanned(frame, key)) return undefined;
    skipped[wanted === "skipped" ? "add" : "delete"](key);
    const part = other.overrides?.[key];
    if (part) overrides[key] = part;
    else delete overrides[key];
  }
  return {
    ...frame,
    extra: mergedExtra(base, mine, theirs),
    revision: shortId(),
    edited: true,
    skipped: skipped.size ? [...skipped] : undefined,
    overrides: Object.keys(overrides).length ? overrides : undefined,
  };
}
