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
  Video,
} from "lucide-preact";
import { isolated } from "../../../lib/base/bidi";
import { t } from "../../../lib/base/translate";
import type { Attendee, Occurrence } from "../../../lib/calendar/event";
import { VIDEO_WANTED } from "../../../lib/calendar/links";
import { isSameAddress, nameOfAttendee } from "../../../lib/calendar/people/attendees";
import { ruleInWords } from "../../../lib/calendar/recurrence/rule-words";
import { reminderInWords } from "../../../lib/calendar/views/words";
import { formatElsewhere, formatSpan, zoneName } from "../../../lib/time/format";
import { type PagePreferences, usePreferences } from "../../preferences";
import { Notes, notesAsText } from "./notes";

/** Text of this length may scroll, and so needs the keyboard. */
const LONG = 300;

function elsewhere(event: Occurrence, preferences: PagePreferences): string {
  const own =
    event.timing.observances || event.timing.zone === "UTC" ? undefined : event.timing.zone;
  const zones = [...new Set([own, preferences.secondZone])]
    .filter((zone) => zone !== undefined)
    .filter((zone) => zone !== preferences.zone);
  return event.allDay
    ? ""
    : zones.map((zone) => formatElsewhere(event.start, zone, preferences)).join(" · ");
}

const ANSWERS = {
  pending: t`no answer yet`,
  accepted: t`accepted`,
  declined: t`declined`,
  tentative: t`maybe`,
  delegated: t`delegated`,
};

function attendeesInWords({ attendees = [], organizer, guests }: Occurrence): string {
  const organises = ({ address }: Attendee) => isSameAddress(address, organizer?.address);
  const everyone = organizer && !attendees.some(organises) ? [organizer, ...attendees] : attendees;
  const named = everyone.map((each) => {
    const state = organises(each)
      ? t`organiser`
      : each.answer && (guests || each.answer !== "pending")
        ? ANSWERS[each.answer]
        : "";
    return isolated(nameOfAttendee(each)) + (state && ` (${state})`);
  });
  return named.join(named.some((name) => name.includes(",")) ? "; " : ", ");
}

const FACTS: [
  LucideIcon,
  (event: Occurrence, preferences: PagePreferences) => string | undefined,
][] = [
  [
    Clock,
    (event, preferences) =>
      `${formatSpan(event, preferences)} · ${event.allDay ? t`all day` : zoneName(preferences.zone)}${event.free ? ` · ${t`free`}` : ""}${event.tentative ? ` · ${t`tentative`}` : ""}`,
  ],
  [Globe, elsewhere],
  [Repeat, ({ rules, timing }) => rules?.map((rule) => ruleInWords(rule, timing)).join("; ")],
  [Users, attendeesInWords],
  [MapPin, ({ location }) => location && isolated(location)],
  [Video, ({ video }) => (video === VIDEO_WANTED ? t`Video link requested` : video)],
  [Bell, ({ reminders }) => reminders?.map(reminderInWords).join(", ")],
  [Link, ({ url }) => url],
  [AlignLeft, ({ notes }) => notes && notesAsText(notes)],
];

/**
 * An event's details. With `was`, whatever differs is shown as before and after.
 * @param part a card folds the "rest": the reminder and the source page, unless they change.
 */
export function EventFacts({
  event,
  was,
  part,
}: {
  event: Occurrence;
  was?: Occurrence;
  part?: "main" | "rest";
}) {
  const preferences = usePreferences();
  return FACTS.map(([Icon, read], at) => {
    const text = read(event, preferences) || "";
    const old = was ? read(was, preferences) || "" : text;
    const folds = old === text && (Icon === Link || Icon === Bell);
    if (part && folds !== (part === "rest")) return null;
    return (
      (text || old) && (
        <div key={at} class="fact">
          <Icon size={14} />
          <p tabIndex={(text + old).length > LONG ? 0 : undefined}>
            {old && old !== text && <del>{old}</del>}
            {old === text ? (
              Icon === Link || Icon === AlignLeft ? (
                <Notes notes={(Icon === Link ? event.url : event.notes) ?? ""} />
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
