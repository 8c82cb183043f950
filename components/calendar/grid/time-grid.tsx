import { organizerOver } from "../../../lib/calendar/people/self";
import { outsideWork } from "../../../lib/scheduling/working-hours";
import { actions, occurrenceOf } from "./grid-actions";
import "@event-calendar/core/index.css";
import "./time-grid.css";
import {
  type Calendar,
  createCalendar,
  destroyCalendar,
  TimeGrid as Grid,
  Interaction,
} from "@event-calendar/core";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ProposedOccurrence } from "../../../lib/agent/card/proposals";
import { t } from "../../../lib/base/translate";
import type { Occurrence } from "../../../lib/calendar/event";
import { meetingLink } from "../../../lib/calendar/links";
import { dayWidths, type Layout, nameOf, wallsOf } from "../../../lib/calendar/views/browsing";
import { titleOf } from "../../../lib/calendar/views/words";
import {
  formatHour,
  formatSpan,
  formatTime,
  formatTimes,
  zoneName,
} from "../../../lib/time/format";
import {
  dayInterval,
  MINUTE,
  offsetsOf,
  parseWall,
  printWall,
  toInstant,
  zoned,
} from "../../../lib/time/zones";
import { type PagePreferences, usePreferences } from "../../preferences";
import { useCalendarList } from "../calendar-list";
import type { Editing } from "../editor/use-editing";

// The grid knows no zones. It is given the home clock, and hands it back in a Date's local fields.

const wallOf = (date: Date, allDay = false) =>
  printWall(date.getTime() - date.getTimezoneOffset() * 60_000, allDay);

/** Built as nodes, so that a title can never be read as HTML. */
const nodes = (...texts: [tag: string, text: string][]) => ({
  domNodes: texts.map(([tag, textContent]) =>
    Object.assign(document.createElement(tag), { textContent }),
  ),
});

function labels(preferences: PagePreferences, layout: Layout): Calendar.Options {
  const { zone, secondZone, locale } = preferences;
  const zones = secondZone ? [zone, secondZone] : [zone];
  return {
    dayHeaderFormat: (date) =>
      nodes(
        ["small", date.toLocaleString(locale, { weekday: "short" })],
        ["b", String(date.getDate())],
      ),
    allDayContent: () =>
      nodes(
        ...zones.map((each): [string, string] => [
          "span",
          secondZone ? zoneName(each) : t`All day`,
        ]),
      ),
    slotLabelFormat(date) {
      // A clock change on the first day must not shift its labels.
      const noon = toInstant(parseWall(`${wallOf(date, true)}T12:00:00`), offsetsOf(zone));
      const fixed = zoned(noon, zone).offset;
      const start = toInstant(parseWall(wallOf(date)), offsetsOf(fixed));
      const there = secondZone && zoned(noon, secondZone).offset;
      const write = there && !there.endsWith(fixed.slice(-2)) ? formatTime : formatHour;
      const home: [string, string] = ["span", formatHour(start, { ...preferences, zone: fixed })];
      return there
        ? nodes(home, ["span", write(start, { ...preferences, zone: there })])
        : nodes(home);
    },
    eventContent({ event }) {
      const shown = occurrenceOf(event);
      if (!shown) return "";
      const content = nodes(["span", titleOf(shown)]);
      if (layout === "Week") return content;
      const href = meetingLink(shown);
      const details = [!shown.allDay && formatTimes(shown, preferences), !href && shown.location];
      content.domNodes.push(...nodes(["small", details.filter(Boolean).join(" · ")]).domNodes);
      // A link inside a button is lost to screen readers, which find it in the event's details.
      if (href) content.domNodes.push(...nodes(["u", t`Join`]).domNodes);
      return content;
    },
    eventDidMount({ event, el }) {
      const shown = occurrenceOf(event);
      if (!shown) return;
      el.title = `${titleOf(shown)}, ${formatSpan(shown, preferences, false)}`;
      // The grid makes a button of an article, which may not be one.
      for (const name of ["role", "tabindex"]) el.removeAttribute(name);
      const body = el.querySelector<HTMLElement>(".ec-event-body") ?? el;
      const ariaLabel = "threadId" in shown ? t`Proposed: ${el.title}` : el.title;
      Object.assign(body, { role: "button", tabIndex: 0, ariaLabel });
      if (!("threadId" in shown)) body.dataset.event = nameOf(shown);
    },
  };
}

/** The grid calls itself a table, yet its events stand outside its cells. Each event names its own day and time. */
function asList(host: HTMLElement) {
  for (const row of host.querySelectorAll("[role=row]")) row.ariaHidden = "true";
  for (const box of host.querySelectorAll("[role=table], [role=rowgroup]")) box.role = null;
  Object.assign(host.querySelector(".ec-main") ?? {}, {
    tabIndex: 0,
    ariaLabel: t`Days and hours`,
  });
}

interface Props {
  layout: Layout;
  first: Temporal.PlainDate;
  events: Occurrence[];
  proposals: ProposedOccurrence[];
  editing: Editing;
  now: number;
}

export function TimeGrid({ layout, first, events, proposals, editing, now }: Props) {
  const preferences = usePreferences();
  const calendarList = useCalendarList();
  const host = useRef<HTMLDivElement>(null);
  const grid = useRef<Calendar>(undefined);
  const latest = useRef(editing);
  latest.current = editing;
  const firstDay = useRef(first);
  firstDay.current = first;
  const { offset } = zoned(now, preferences.zone);

  useLayoutEffect(() => {
    if (!host.current) return;
    const made = createCalendar(host.current, [Grid, Interaction], {
      view: layout === "Day" ? "timeGridDay" : "timeGridWeek",
      date: first.toString(),
      firstDay: (preferences.weekStart % 7) as Calendar.dayOfWeek,
      locale: preferences.locale,
      timeZone: offset,
      headerToolbar: { start: "", center: "", end: "" },
      height: "100%",
      nowIndicator: true,
      slotEventOverlap: false,
      slotHeight: 34,
      slotLabelInterval: "01:00",
      snapDuration: "00:15",
      scrollTime: `${Math.max(0, Number.parseInt(preferences.workStart, 10) - 1)}:00`,
      ...labels(preferences, layout),
      ...actions(latest, firstDay, preferences.zone),
    });
    asList(host.current);
    grid.current = made;
    return () => void destroyCalendar(made);
  }, [layout, preferences, offset]);
  useLayoutEffect(() => void grid.current?.setOption("date", first.toString()), [first.toString()]);
  useLayoutEffect(() => {
    const drawn = [...events, ...proposals].map((event) => ({
      ...wallsOf(event, preferences.zone),
      allDay: event.allDay,
      editable: !(
        "threadId" in event ||
        calendarList.of(event.uid)?.readOnly ||
        organizerOver(event, { calendarList, preferences })
      ),
      classNames: [
        "threadId" in event ? "pencilled" : "inked",
        calendarList.colourOf(event.uid),
        ...(event.free ? ["free"] : []),
        ...(event.planned ? [event.planned.kind] : []),
        ...(event.end - event.start <= 30 * MINUTE ? ["brief"] : []),
      ],
      extendedProps: { event },
    }));
    const shade = outsideWork(dayInterval(first, preferences.zone, 7), preferences).map((span) => ({
      ...wallsOf(span, preferences.zone),
      display: "background" as const,
    }));
    grid.current?.setOption("events", [...drawn, ...shade]);
  }, [events, JSON.stringify(proposals), layout, preferences, calendarList, offset]);
  useLayoutEffect(() => void (editing.dialog || grid.current?.unselect()), [!editing.dialog]);

  const widths = dayWidths([...events, ...proposals], first, preferences.zone);
  const columns = widths.map((width) => `minmax(0, ${width}fr)`).join(" ");
  return <div class="time-grid" style={{ "--days": columns }} ref={host} />;
}
