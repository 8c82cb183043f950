import {
  AlignLeft,
  Bell,
  Clock,
  Globe,
  Link,
  type LucideIcon,
  MapPin,
  Repeat,
  Users,
} from "lucide-preact";
import { t } from "../../lib/base/translate";
import type { Occurrence } from "../../lib/calendar/event";
import { pageLink } from "../../lib/calendar/links";
import { ruleInWords } from "../../lib/calendar/recurrence/rule-words";
import { reminderInWords } from "../../lib/calendar/views/words";
import { formatElsewhere, formatSpan, zoneName } from "../../lib/time/format";
import { type Habits, useHabits } from "../preferences";

/** Text of this length may scroll, and so needs the keyboard. */
const LONG = 300;

function elsewhere(event: Occurrence, habits: Habits): string {
  const own =
    event.timing.observances || event.timing.zone === "UTC" ? undefined : event.timing.zone;
  const zones = [...new Set([own, habits.secondZone])]
    .filter((zone) => zone !== undefined)
    .filter((zone) => zone !== habits.zone);
  return event.allDay
    ? ""
    : zones.map((zone) => formatElsewhere(event.start, zone, habits)).join(" · ");
}

const FACTS: [LucideIcon, (event: Occurrence, habits: Habits) => string | undefined][] = [
  [
    Clock,
    (event, habits) =>
      `${formatSpan(event, habits)} · ${event.allDay ? t`all day` : zoneName(habits.zone)}${event.free ? ` · ${t`free`}` : ""}`,
  ],
  [Globe, elsewhere],
  [Repeat, ({ rules, timing }) => rules?.map((rule) => ruleInWords(rule, timing)).join("; ")],
  [Users, ({ people }) => people?.join(", ")],
  [MapPin, ({ location }) => location],
  [Bell, ({ reminders }) => reminders?.map(reminderInWords).join(", ")],
  [Link, ({ url }) => url],
  [AlignLeft, ({ notes }) => notes],
];

/** An event's details. With `was`, whatever differs is shown as before and after. */
export function EventFacts({ event, was }: { event: Occurrence; was?: Occurrence }) {
  const habits = useHabits();
  return FACTS.map(([Icon, read], at) => {
    const text = read(event, habits) || "";
    const old = was ? read(was, habits) || "" : text;
    return (
      (text || old) && (
        <div key={at} class="fact">
          <Icon size={14} />
          <p tabIndex={(text + old).length > LONG ? 0 : undefined}>
            {old && old !== text && <del>{old}</del>}
            {old === text ? (
              Icon === Link && pageLink(event) ? (
                <a href={pageLink(event)} target="_blank" rel="noreferrer">
                  {text}
                </a>
              ) : (
                text
              )
            ) : (
              text && (
                <ins>
                  {old && "→ "}
                  {text}
                </ins>
              )
            )}
          </p>
        </div>
      )
    );
  });
}
