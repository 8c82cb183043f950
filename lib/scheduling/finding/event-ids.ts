import { digest } from "../../base/ids";
import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { occurrenceAt, upcoming } from "../../calendar/recurrence/series";

const hash = (uid: string) => `e${digest(uid)}`;

/** A short id for a model to quote back. A UID can be hundreds of characters. */
export const idOf = ({ uid, key }: Pick<Occurrence, "uid" | "key">) =>
  key ? `${hash(uid)}@${key}` : hash(uid);

export function byId(text: string, { calendar, now, zone }: CalendarContext): Occurrence[] {
  const [, id = "", key] =
    /^(?:id[ :=]*)?#?(\S+?)(?:@(\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d)?))?$/.exec(text.trim()) ?? [];
  const named = calendar.get(id);
  const events = named
    ? [named]
    : /^e[a-z\d]{1,7}$/.test(id)
      ? [...calendar.events()].filter((event) => hash(event.uid) === id)
      : [];
  return events.map(
    (event) =>
      (key ? undefined : upcoming(event, now.epochMilliseconds, 1, zone)[0]) ??
      occurrenceAt(event, key, zone),
  );
}
