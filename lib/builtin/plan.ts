import type { Desk } from "../calendar/desk";
import type { UserMessage } from "../model/model";
import { findPlace } from "../time/places";
import { isMoment, readWhens, wordsOf } from "../time/when";
import { readBooking } from "./booking";
import { readConversion, readPlaces } from "./clocks";
import { readCancellation, readEdit } from "./edits";
import { bare, FREE, intentOf } from "./intent";
import type { Saying } from "./language";
import { readSelection } from "./selection";

/** A tool to call, or something to say. */
export type Plan = { name: string; input: object } | { say: Saying };

const MANNERS: [RegExp, Saying][] = [
  [/^(?:thanks?|thank you|cheers|great|perfect|ok(?:ay)?|谢谢|多谢|好的)[\s\p{P}]*$/iu, "welcome"],
  [/^(?:hi|hello|hey|help|what can you do|你好|帮助|你能做什么)[\s\p{P}]*$/iu, "abilities"],
];

function rangeIn(text: string, desk: Desk) {
  const whens = readWhens(text, desk);
  const when = whens.find(isMoment);
  return {
    when: when && wordsOf(text, when),
    minutes: whens.find(({ minutes }) => minutes)?.minutes,
  };
}

function agenda(text: string, desk: Desk): Plan {
  const { when } = rangeIn(text, desk);
  const [, person] = /\bwith (\p{L}+)/iu.exec(text) ?? /[和与跟](.{1,12}?)的/.exec(text) ?? [];
  const [, title] =
    /^(?:when|what time)(?: is|['’]s) (?:my|the|our) (?:next )?(?!(?:next )?(?:meeting|appointment|event)\b)(.+?)(?: appointment| meeting)?$/i.exec(
      text,
    ) ?? [];
  const search = person ?? (when ? undefined : title);
  const ahead = /\b(?:next|upcoming|coming up)\b|接下来|即将|下一/i.test(text) && !search;
  return {
    name: "check_calendar",
    input: { when: when ?? (ahead ? "next 14 days" : undefined), search },
  };
}

function freeSlots(text: string, desk: Desk): Plan {
  const [, place = ""] =
    /\bin (\p{Lu}[\p{L} ]*?)(?= (?:on|for|next|this|tomorrow|today)\b|$|[,.])/u.exec(text) ?? [];
  return {
    name: "find_free_slots",
    input: { ...rangeIn(text, desk), places: findPlace(place, desk.zone) && place },
  };
}

/** The first step for a request. */
export function planFor({ text: written, selection }: UserMessage, desk: Desk): Plan {
  if (selection) {
    const booking = readSelection(selection, desk);
    return booking ? { name: "make_appointment", input: booking } : { say: "noDate" };
  }
  const say = MANNERS.find(([words]) => words.test(written))?.[1];
  if (say) return { say };
  const text = bare(written);
  switch (intentOf(written, desk)) {
    case "time":
      return { name: "get_current_time", input: { timezone: readPlaces(text, desk) } };
    case "convert":
      return { name: "convert_time", input: readConversion(text, desk) };
    case "agenda":
      return agenda(text, desk);
    case "free":
      return freeSlots(text, desk);
    case "cancel":
      return { name: "delete_appointment", input: { event: readCancellation(written) } };
    case "change": {
      const edit = readEdit(written, desk);
      return edit ? { name: "update_appointment", input: edit } : { say: "askChange" };
    }
    case "book": {
      // Rules cannot weigh a condition, and must not book as if it were not there.
      if (/\b(?:if|unless)\b|如果|要是/i.test(text)) return { say: "needsModel" };
      if (
        FREE.test(text) &&
        /\b(?:find|slot|free)\b|找|空/i.test(text) &&
        !readWhens(text, desk).some((when) => when.hasTime && !when.limit && !when.end)
      )
        return freeSlots(text, desk);
      const booking = readBooking(written, desk);
      return booking.start ? { name: "make_appointment", input: booking } : { say: "askWhen" };
    }
    case "other":
      return { say: "needsModel" };
  }
}
