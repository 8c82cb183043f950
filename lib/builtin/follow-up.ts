import type { Desk } from "../calendar/desk";
import { idOf } from "../calendar/target";
import { argumentsOf, type Call } from "../model/model";
import { localIso } from "../time/format";
import { findPlace } from "../time/places";
import { isMoment, readWhens, type When, withoutWhens, wordsOf } from "../time/when";
import { MINUTE } from "../time/zones";
import { bare } from "./intent";
import type { Plan } from "./plan";

const LEAD =
  /^(?:(?:no|nope|actually|and|or|what about|how about|(?:make|move|change|push) (?:it|that)(?: to)?|in|on)\b[\s,]*|不[，,]|那么?|还是|把它|[改换挪][到成为])+/i;
const TAIL = /(?: instead| then|[呢吧])$/i;
const ORDINALS = [
  /^(?:the )?(?:first|1st)|第一/i,
  /^(?:the )?(?:second|2nd)|第二/i,
  /^(?:the )?(?:third|3rd)|第三/i,
];

/** The earlier proposal with what the new words change of its time. */
function amended(call: Call, when: When, words: string, desk: Desk): Plan | undefined {
  const view = call.result?.view;
  const [change, ...others] = view?.kind === "outcome" ? view.changes : [];
  if (view?.kind !== "outcome" || !change || others.length || change.op === "delete")
    return undefined;
  const { event } = change;
  const [day, clock] = localIso(event.start, desk.zone).split("T");
  const keptTime = when.hasTime || when.part || event.allDay ? "" : ` ${clock}`;
  const start = !isMoment(when)
    ? `${day} ${clock}`
    : when.hasDay
      ? words + keptTime
      : `${day} ${words}`;
  const given = argumentsOf(call) ?? {};
  if (view.state === "confirmed" || change.op === "update") {
    const pending = view.state === "confirmed" ? {} : { ...given, shift_minutes: undefined };
    return {
      name: "update_appointment",
      input: { event: idOf(event), ...pending, start, minutes: when.minutes },
    };
  }
  const ownEnd = when.hasTime && when.end && !when.minutes;
  const minutes =
    event.allDay || ownEnd ? undefined : (when.minutes ?? (event.end - event.start) / MINUTE);
  // The card may have been edited since the call.
  const details = {
    title: event.title,
    with: event.people?.join(", "),
    place: event.location,
    notes: event.notes,
  };
  return {
    name: "make_appointment",
    input: { ...given, ...details, start, end: undefined, timezone: undefined, minutes },
  };
}

/** Reads words that only make sense after the last call: "make it 4pm", "and Friday?", "cancel it". */
export function followUp(written: string, call: Call | undefined, desk: Desk): Plan | undefined {
  const view = call?.result?.view;
  if (!call || !view) return undefined;
  const text = bare(written)
    .replace(LEAD, "")
    .replace(TAIL, "")
    .replace(/^(?=\d{1,2}$)/, "at ");
  const given = argumentsOf(call);
  const booked =
    view.kind === "outcome" && view.state === "confirmed" && view.changes.length === 1
      ? view.changes[0]
      : undefined;
  if (
    booked &&
    /^(?:cancel|delete|remove) (?:it|that)$|^(?:取消|删除|删掉)(?:它|这个)$/i.test(text)
  )
    return { name: "delete_appointment", input: { event: idOf(booked.event) } };
  const slot =
    view.kind === "slots" &&
    text.length < 20 &&
    view.slots[ORDINALS.findIndex((words) => words.test(text.replace(/^book /i, "")))];
  if (slot)
    return {
      name: "make_appointment",
      input: {
        title: /\p{Script=Han}/u.test(text) ? "会议" : "Meeting",
        start: localIso(slot.start, desk.zone),
        minutes: view.minutes,
      },
    };
  if (
    view.kind === "clocks" &&
    findPlace(text, desk.zone) &&
    /^(?:and|what|how|in)\b|呢/i.test(written)
  )
    return {
      name: call.name,
      input: call.name === "convert_time" ? { ...given, to: text } : { timezone: text },
    };

  const [when] = readWhens(text, desk);
  if (!when || /\p{L}/u.test(withoutWhens(text, [when]).replace(/\b(?:at|on|for|long)\b/gi, "")))
    return undefined;
  const words = wordsOf(text, when);
  if (view.kind === "agenda" || view.kind === "slots")
    return isMoment(when)
      ? { name: call.name, input: { ...given, when: words, until: undefined } }
      : undefined;
  return amended(call, when, words, desk);
}
