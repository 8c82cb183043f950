import type { CalendarContext } from "../../calendar/context";
import { findEvents } from "../../scheduling/find-event";
import { localIso } from "../../time/format";
import { findPlace } from "../../time/places";
import { isMoment, readWhens, withoutWhens, wordsOf } from "../../time/when";
import { FREE } from "../../understand/requests/words";
import { readBookings } from "./booking";
import { readConversion, readPlaces } from "./clocks";
import { readCondition } from "./condition";
import { readCancellations, readEdit } from "./edits";
import { intentOf } from "./intent";
import type { Saying } from "./language";
import { bare } from "./manners";
import { newsOf } from "./news";

export interface Step {
  name: string;
  input: Record<string, unknown>;
}

/** Tools to call, or something to say. */
export type Plan = { steps: Step[] } | { say: Saying };

export const calling = (name: string, ...inputs: object[]): Plan => ({
  steps: inputs.map((input) => ({ name, input: { ...input } })),
});

const MANNERS: [RegExp, Saying][] = [
  [
    /^(?:(?:thanks?|thank you|cheers|great|perfect|cool|sounds good|ok(?:ay)?|谢谢|多谢|好的)[\s\p{P}]*){1,3}$/iu,
    "welcome",
  ],
  [/^(?:hi|hello|hey|help|what can you do|你好|帮助|你能做什么)[\s\p{P}]*$/iu, "abilities"],
];
const ASKS_WHEN = [
  /^(?:when|what time|where)(?: is|['’]s| does| do i have| will) (?:my |the |our )?(?:next )?(.+?)(?: start| begin| be| scheduled| appointment| meeting)*$/i,
  /^(?:我的)?(.+?)(?:是|在)?(?:什么时候|几点|哪天)/,
];
const ANY_EVENT = /^(?:meeting|appointment|event|下一?[个场]?(?:会议|日程|活动|会))$/i;
const NEXT_ONE = /\bnext (?:meeting|appointment|event|call)\b(?!s)|what['’]?s next|下一[个场]/i;
const MY_PERIOD =
  /\bmy (week|weekend|month|morning|afternoon|evening)\b(?! (?:on|tomorrow|next|look like \w))/i;

function rangeIn(written: string, context: CalendarContext) {
  const text = written.replace(MY_PERIOD, "this $1");
  const whens = readWhens(text, context);
  const when = whens.find(isMoment);
  return {
    when: when && wordsOf(text, when),
    minutes: whens.find(({ minutes }) => minutes)?.minutes,
    rest: withoutWhens(text, whens)
      .replace(/\b(?:on|at|for)\s*$|^\s*的/, "")
      .trim(),
    exact: when?.hasTime && !when.limit && !when.end,
  };
}

function agenda(text: string, context: CalendarContext): Plan {
  const { when, rest } = rangeIn(text, context);
  const [, person] =
    /\bwith (?:my |the )?(\p{L}+)/iu.exec(rest) ?? /[和与跟](.{1,12}?)的/.exec(rest) ?? [];
  const title = ASKS_WHEN.map((pattern) => pattern.exec(rest)?.[1]).find(Boolean);
  const search = person ?? (title && !ANY_EVENT.test(title) ? title : undefined);
  const [next] = NEXT_ONE.test(text) && !when && !search ? findEvents("next", context).matches : [];
  if (next)
    return calling("check_calendar", {
      when: localIso(next.start, context.zone, next.allDay),
      search: next.title,
    });
  const ahead = /\b(?:next|upcoming|coming up)\b|接下来|即将|下一/i.test(text) && !search;
  return calling("check_calendar", { when: when ?? (ahead ? "next 14 days" : undefined), search });
}

const LISTED = /\b(in|from|works? for|between) ((?:[\p{L}/_]+,? ?){1,12})/giu;

/** The places listed after "in" or 在, or before 同事. Each is the longest run of words that names one. */
function otherPlaces(rest: string, home: string): string | undefined {
  const isPlace = (name: string) =>
    (name.length > 2 || /^[^a-z]+$/.test(name)) && findPlace(name, home);
  const opening = (run: string) =>
    [3, 2, 1].map((count) => run.trim().split(" ").slice(0, count).join(" ")).find(isPlace) ?? [];
  const english = rest.split(/(?=\b(?:in|from) )/i).flatMap((part) =>
    [...part.matchAll(LISTED)].flatMap(([, lead = "", list = ""]) => {
      const names = list.split(/,? and |, /).map(opening);
      // "Works for Sofia" is a person, and a list ends at its first word that is no place.
      const end = names.findIndex((name) => typeof name !== "string");
      const places = names.slice(0, end < 0 ? undefined : end).flat();
      return places.length > 1 || /^(?:in|from)$/i.test(lead) ? places : [];
    }),
  );
  const [, han = ""] =
    /[在和与跟](\p{Script=Han}[\p{Script=Han}、]{1,14}?)的?(?:同事|朋友|客户|团队|人|那边)/u.exec(
      rest,
    ) ?? [];
  return [...english, ...han.split(/[、和]/).filter(isPlace)].join(", ") || undefined;
}

function freeSlots(text: string, context: CalendarContext): Plan {
  const { when, minutes, rest, exact } = rangeIn(text, context);
  // "Am I free at 3?" is a question about what is there.
  if (exact) return calling("check_calendar", { when });
  return calling("find_free_slots", { when, minutes, places: otherPlaces(rest, context.zone) });
}

function booking(written: string, context: CalendarContext): Plan {
  const condition = readCondition(written, context);
  // A condition that rules cannot weigh must not be booked as if it were not there.
  if (!condition) return { say: "needsModel" };
  const { order, unless } = condition;
  const wantsSlot =
    FREE.test(order) &&
    /\b(?:find|slot|free|opening|gap)\b|找|空/i.test(order) &&
    !rangeIn(order, context).exact;
  if (wantsSlot && !unless) return freeSlots(order, context);
  const bookings = readBookings(order, context).map((each) => ({
    ...each,
    start: wantsSlot ? `first free slot ${each.start ?? ""}` : each.start,
    with: each.with ?? condition.person,
    unless,
  }));
  return bookings.every(({ start }) => start)
    ? calling("make_appointment", ...bookings)
    : { say: "askWhen" };
}

function time(text: string, context: CalendarContext): Plan {
  const when = readWhens(text, context).find(
    ({ hasDay, hasTime, start }) =>
      hasDay && (hasTime || !start.toPlainDate().equals(context.now.toPlainDate())),
  );
  if (when) return calling("convert_time", { time: wordsOf(text, when) });
  return calling("get_current_time", { timezone: readPlaces(text, context) });
}

/** The first step for a typed request. */
export function planFor(written: string, context: CalendarContext): Plan {
  const say = MANNERS.find(([words]) => words.test(written))?.[1];
  if (say) return { say };
  const text = bare(written);
  const order = newsOf(text, context)?.order ?? written;
  switch (intentOf(written, context)) {
    case "time":
      return time(text, context);
    case "convert":
      return calling("convert_time", readConversion(text, context));
    case "agenda":
      return agenda(text, context);
    case "free":
      return freeSlots(text, context);
    case "cancel":
      return calling(
        "delete_appointment",
        ...readCancellations(order, context).map((event) => ({ event })),
      );
    case "change": {
      const edit = readEdit(order, context);
      return edit ? calling("update_appointment", edit) : { say: "askChange" };
    }
    case "book":
      return booking(written, context);
    case "other":
      return { say: "needsModel" };
  }
}
