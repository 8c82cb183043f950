import { isChinese } from "../../base/chinese";
import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { holdsWords, wordsIn } from "../../calendar/search";
import { titleOf } from "../../calendar/views/words";
import { idOf } from "../../scheduling/finding/event-ids";
import { eventsInNews } from "../../scheduling/finding/news";
import { openOffers, timesMeant } from "../../scheduling/plans/holds";
import { firstSlots } from "../../scheduling/slots";
import { formatSpan, localIso } from "../../time/format";
import { findPlace } from "../../time/places";
import { HOUR, MINUTE } from "../../time/zones";
import { bookingOf, type PageEvent } from "../../understand/page-event";
import type { Wish } from "../../understand/requests/wish";
import type { Selection } from "../../understand/selection";
import type { Language, Saying } from "./language";
import { type Step, step } from "./plan";

interface Answer {
  say?: Saying;
  steps?: Step[];
  wishes?: Wish[];
  choices?: { label: string; steps: Step[] }[];
}

const MAX_TITLE = 80;
/** An offered range that is longer than this is time to choose from. */
const LONGEST_MEETING = 1.5 * HOUR;

const booking = (event: PageEvent) => step("make_appointment", bookingOf(event));

/** Of "Tuesday from 2 to 5", the first stretch that is free. */
function offered(event: PageEvent, context: CalendarContext): PageEvent {
  const { span, timezone, free } = event;
  const minutes = event.minutes ?? context.preferences.minutes;
  if (!span || span.end - span.start <= (event.minutes ? minutes * MINUTE : LONGEST_MEETING))
    return event;
  const hours = event.end && !free ? "any" : "any-day";
  const [slot] = [undefined, () => true].flatMap((ignore) =>
    firstSlots({ range: span, hours, ignore }, minutes, 1, context),
  );
  const zone = (timezone && findPlace(timezone, context.zone)?.zone) || context.zone;
  return {
    ...event,
    start: localIso(slot?.start ?? span.start, zone),
    end: undefined,
    free: undefined,
  };
}

function news(
  { kind, text }: Selection,
  event: PageEvent,
  language: Language,
  context: CalendarContext,
): Answer {
  const { title, start, end, minutes, timezone, place, span, line, shift } = event;
  const cancels = kind === "cancel";
  const was =
    event.was ??
    ((cancels || shift) && span ? { ...span, end: event.free ? span.end : span.start } : undefined);
  const about = { text: text || `${title} ${line}`, title, was, near: span?.start };
  const { events, sure } = eventsInNews(about, context);
  const stepFor = (stored: Occurrence) => {
    const target = { event: idOf(stored), scope: stored.key ? ("this" as const) : undefined };
    if (cancels) return step("delete_appointment", target);
    if (shift) return step("update_appointment", { ...target, shift_minutes: shift });
    // A new day alone keeps the hour.
    const moved = start &&
      span?.start !== stored.start && { start: start.replace(/ all day$/, ""), timezone };
    const known = place && stored.location?.toLowerCase().includes(place.toLowerCase());
    return step("update_appointment", {
      ...target,
      ...moved,
      end,
      minutes,
      place: known ? undefined : place,
    });
  };
  const [best] = events;
  const sameDay = event.free && best && span && span.start <= best.start && best.start < span.end;
  if (!cancels && !shift && !place && (!start || sameDay)) return { say: "noNewTime" };
  if (best && sure) return { steps: [stepFor(best)] };
  const fresh = cancels || shift || !start ? [] : [booking(event)];
  if (!best) return { say: fresh.length ? "notStored" : "nothingStored", steps: fresh };
  const choices = events.map((stored) => ({
    label: `${language.verbs[cancels ? "cancel" : "change"]} “${titleOf(stored)}” · ${formatSpan(stored, context, false)}`,
    steps: [stepFor(stored)],
  }));
  const asNew = { label: `${language.verbs.book} “${title}”`, steps: fresh };
  return { say: "whichStored", choices: fresh.length ? [...choices, asNew] : choices };
}

/** A reply that names one of the times that were held for its writer. */
function holdTaken(
  { text, kind, events = [] }: Selection,
  context: CalendarContext,
): Step | undefined {
  const [event, other] = events;
  if (!event || other || (kind !== "event" && kind !== "offer")) return undefined;
  const took = `${event.start.replace(/ all day$/, "")} ${event.timezone ?? ""}`.trim();
  const fits = openOffers(context).filter((offer) => {
    const [time, another] = timesMeant(took, offer, context);
    const signed = offer.name && holdsWords(text, wordsIn(offer.name).slice(0, 1));
    return (
      time &&
      !another &&
      (signed || ((!event.with || !offer.name) && time.start === event.span?.start))
    );
  });
  return fits.length === 1
    ? step("settle_offer", { with: fits[0]?.name || undefined, took })
    : undefined;
}

/** Selected or pasted text is no request. What it is decides what the user gets. */
export function forSelection(
  selection: Selection,
  language: Language,
  context: CalendarContext,
): Answer {
  const { kind, events = [], leftOut = [], asks, image } = selection;
  const [event] = events;
  if (image) return { say: "needsEyes" };
  if (asks) return { steps: [step("find_free_slots", asks)] };
  const taken = holdTaken(selection, context);
  if (taken) return { steps: [taken] };
  if (event && (kind === "change" || kind === "cancel" || (event.was && kind === "event")))
    return news(selection, event, language, context);
  if (event)
    return {
      say: leftOut.some(({ reason }) => reason === "full") ? "cardFull" : undefined,
      steps: events.map((each) => booking(kind === "offer" ? offered(each, context) : each)),
    };
  // A few words with no date may be the name of something to book.
  const words = selection.text.trim();
  if (!words || leftOut.length || words.length > MAX_TITLE || words.includes("\n"))
    return { say: "nothingToSchedule" };
  const title = [words.replace(/[\s.?!。]+$/, "")];
  return {
    say: "noDate",
    wishes: [{ intent: "book", words: { title }, targets: [], chinese: isChinese(words) }],
  };
}
