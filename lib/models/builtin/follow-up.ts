import { argumentsOf, type Call } from "../../agent/model";
import type { ViewOf } from "../../agent/result-view";
import { printAttendees } from "../../calendar/attendees";
import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { idOf } from "../../scheduling/find-event";
import { localIso } from "../../time/format";
import { placeInList } from "../../time/phrases/numbers";
import { findPlace } from "../../time/places";
import { isMoment, readWhen } from "../../time/when";
import { MINUTE } from "../../time/zones";
import { CANCEL, CHANGE, FREE, isChinese } from "../../understand/requests/words";
import { onlyWhen, readAmendment } from "./amend";
import { readBooking } from "./booking";
import { bare } from "./manners";
import { calling, type Plan, type Step } from "./plan";

const LEAD =
  /^(?:(?:no|nope|sorry|oops|actually|and|or|i meant?|it['’]?s|it should be|what about|how about|(?:make|move|change|push) (?:it|that)(?: to| back)?|not [\w:]+(?: ?[ap]m)?(?:,| but))(?!\w)[\s,]*|不(?:对|是.{1,6}?)?[，,]|是|那么?|还是|把它|[改换挪][到成为]|改(?=在))+/i;
const TAIL = /(?: instead| then| too| as well|,? not [\w:]+|[呢吧])$/i;
/** "Push it back 30 minutes" is a shift, where "make it 30 minutes" is a length. */
const NUDGE =
  /^(?:(?:actually|no),? )?(?:push|move|bring|pull|shift|delay|bump) (?:it|that)(?: (back|forward|up))?(?: by)? (?!to\b|back to\b|(?:next|this) )(.+(?:min\w*|h|hrs?|hours?|days?|weeks?))$/i;
const IT = /\b(?:it|that(?: one)?|this one)\b|它|[这那]个$/i;
const NTH = /\b(?:the )?(?:first|second|third|fourth|fifth|last) one\b|(?:第.|最后一)个/i;

/** What was last asked, and the call that answered it. */
export interface Before {
  text: string;
  call: Call;
}

function amended(
  text: string,
  replaces: boolean,
  { call }: Before,
  view: ViewOf<"outcome">,
  context: CalendarContext,
): Plan | undefined {
  const [change, ...others] = view.changes;
  const amendment =
    change &&
    !others.length &&
    change.op !== "delete" &&
    readAmendment(text, change.event, context);
  if (!amendment) return undefined;
  const { event } = change;
  const given = argumentsOf(call) ?? {};
  const gone = replaces && amendment.with ? printAttendees(event.attendees) : undefined;
  const title =
    amendment.title ??
    (gone && amendment.with ? event.title.replace(gone, amendment.with) : undefined);
  if (view.state === "confirmed" || change.op === "update") {
    const pending =
      view.state === "confirmed"
        ? {}
        : { ...given, ...(amendment.start && { shift_minutes: undefined }) };
    return calling("update_appointment", {
      event: idOf(event),
      ...pending,
      ...amendment,
      ...(gone && { title, without: gone }),
    });
  }
  const ownEnd = amendment.end ?? (amendment.start && readWhen(amendment.start, context)?.end);
  const zone = (!event.timing.observances && event.timing.zone) || context.zone;
  // The card may have been edited since the call, so the event is the record of what stays.
  return calling("make_appointment", {
    ...given,
    start: localIso(event.start, zone, event.allDay),
    timezone: zone === context.zone || amendment.start ? undefined : zone,
    end: undefined,
    minutes: ownEnd
      ? undefined
      : event.allDay && amendment.start
        ? undefined
        : (event.end - event.start) / MINUTE,
    place: event.location,
    notes: event.notes,
    ...amendment,
    title: title ?? event.title,
    with: [!gone && printAttendees(event.attendees), amendment.with].filter(Boolean).join(", "),
  });
}

/** "Book it", "the second one" or one of the times, after slots were offered. */
function slotTaken(
  text: string,
  before: Before,
  view: ViewOf<"slots">,
  context: CalendarContext,
): Plan | undefined {
  const choice = text.replace(/^(?:book|take|i['’]ll take|预约|就|选|订)\s*/i, "");
  const { when } = onlyWhen(choice, context) ?? {};
  const isAt = ({ start }: { start: number }) =>
    localIso(start, context.zone).slice(when?.hasDay ? 0 : 11) ===
    when?.start.toString().slice(when.hasDay ? 0 : 11, 16);
  const slot = when?.hasTime
    ? view.slots.find(isAt)
    : view.slots.at(
        /^(?:it|that|yes|好的?|它)$/i.test(choice) ? 0 : (placeInList(choice) ?? view.slots.length),
      );
  if (!slot) return undefined;
  const { with: named } = readBooking(before.text, context);
  const people = named && !/^some/i.test(named) ? named : undefined;
  const [, purpose] =
    /\bfor (?:an? |the )?((?!\d|half|hour|next|this|\w+day)\p{L}[\p{L} -]*?)(?= (?:on|next|this|tomorrow|today|with)\b|[?.]?$)/iu.exec(
      before.text,
    ) ?? [];
  const what = purpose && !readWhen(purpose, context) ? purpose : "meeting";
  const title = isChinese(before.text)
    ? `${people ? `与${people}的` : ""}会议`
    : readBooking(people ? `${what} with ${people}` : what, context).title;
  return calling("make_appointment", {
    title,
    with: people,
    start: localIso(slot.start, context.zone),
    minutes: view.minutes,
  });
}

/** Reads words that only make sense after the last call: "make it 4pm", "and Friday?", "the second one". */
export function followUp(
  written: string,
  before: Before,
  context: CalendarContext,
): Plan | undefined {
  const { call } = before;
  const view = call.result?.view;
  const text = bare(written)
    .replace(
      NUDGE,
      (_, way = "back", length) => `${length} ${/back/i.test(way) ? "later" : "earlier"}`,
    )
    .replace(LEAD, "")
    .replace(TAIL, "");
  const given = argumentsOf(call);
  if (view?.kind === "outcome")
    return amended(text, /instead|[改换]成/i.test(written), before, view, context);
  const taken = view?.kind === "slots" && slotTaken(text, before, view, context);
  if (taken) return taken;
  const place = text.replace(/^in /i, "");
  if (
    view?.kind === "clocks" &&
    findPlace(place, context.zone) &&
    /^(?:and|what|how|in)\b|呢/i.test(written)
  )
    return calling(
      call.name,
      call.name === "convert_time" ? { ...given, to: place } : { timezone: place },
    );
  const { when, words } = onlyWhen(text, context) ?? {};
  if (view?.kind === "clocks" && when?.hasTime && call.name === "convert_time")
    return calling(call.name, { from: view.clocks[0]?.zone, ...given, time: words });
  if (!when || (view?.kind !== "agenda" && view?.kind !== "slots")) return undefined;
  if (isMoment(when)) return calling(call.name, { ...given, when: words, until: undefined });
  return view.kind === "slots"
    ? calling(call.name, { ...given, minutes: when.minutes })
    : undefined;
}

function eventsIn({ result }: Call): Occurrence[] {
  const view = result?.view;
  if (view?.kind === "agenda") return view.events;
  return view?.kind === "outcome" && view.state === "confirmed"
    ? view.changes.map(({ event }) => event)
    : [];
}

/** Fills what a full request leaves to the talk before it: which event "it" is, and which day "at 3" is on. */
export function inContext(
  step: Step,
  written: string,
  { call }: Before,
  context: CalendarContext,
): Step {
  const { event, start } = step.input;
  if (typeof event === "string" && (CANCEL.test(written) || CHANGE.test(written))) {
    const events = eventsIn(call);
    const pointed =
      NTH.test(event) && !readWhen(event, context)
        ? events.at(placeInList(event) ?? 0)
        : !event.replace(IT, "").trim() && events.length === 1 && events[0];
    return pointed ? { ...step, input: { ...step.input, event: idOf(pointed) } } : step;
  }
  const view = call.result?.view;
  const range = view?.kind === "agenda" || view?.kind === "slots" ? view.range : undefined;
  const day = range && localIso(range.start, context.zone, true);
  const oneDay = range && day === localIso(range.end - 1, context.zone, true);
  const dayless =
    typeof start === "string" &&
    !step.input.repeat &&
    !FREE.test(start) &&
    !readWhen(start, context)?.hasDay;
  return oneDay && dayless ? { ...step, input: { ...step.input, start: `${day} ${start}` } } : step;
}
