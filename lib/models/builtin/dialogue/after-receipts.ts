import { peopleOf } from "../../../calendar/people/attendees";
import { localIso } from "../../../time/format";
import { MINUTE } from "../../../time/zones";
import { eventOf, subjectIn } from "../../../understand/requests/wish";
import { NO_TITLE } from "../bookings";
import { goesOn, merged, timeIn } from "./merging";
import { eventsOnScreen, type FollowUp } from "./situation";

// Wishes that go on from a card that has closed.

/** A new event that was undone or declined is gone, so "put it on the 5th instead" books it again. */
export const rebooking: FollowUp = (wish, { last, card, shown }, context) => {
  const dropped = shown?.kind === "outcome" && /undone|declined/.test(shown.state) && !card;
  const untitled = wish.intent === "book" && !subjectIn(wish) && !wish.words.who;
  return dropped && last?.intent === "book" && (goesOn(wish) || untitled) && timeIn(wish)
    ? merged(last, wish, context)
    : undefined;
};

/** To take back a booking is to cancel it, so those readings count as one. A sure "undo" never gets this far. */
export const withdrawing: FollowUp = (wish, { card, shown, open }) => {
  const [change, other] =
    shown?.kind === "outcome" && shown.state === "confirmed" ? shown.changes : [];
  return wish.intent === "undo" &&
    change?.op === "create" &&
    !other &&
    !card &&
    !open &&
    !eventOf(wish)
    ? { ...wish, intent: "cancel", words: {} }
    : undefined;
};

/** "Same again on Friday" copies the event on the screen. */
export const copying: FollowUp = (wish, situation, context) => {
  const { last, card, open } = situation;
  const [event, other] = eventsOnScreen(situation);
  const bare = wish.words.when && !wish.words.who && NO_TITLE.test(subjectIn(wish) ?? "");
  if (!wish.again || wish.intent !== "book" || !bare || !event || other || open || card)
    return undefined;
  const words = {
    ...(last?.intent === "book" && last.words),
    name: [event.title],
    // An event that was only looked up lends no guests.
    who:
      situation.shown?.kind === "outcome" && event.attendees?.length ? peopleOf(event) : undefined,
    when: [localIso(event.start, context.zone, event.allDay).replace("T", " at ")],
    length: [`${(event.end - event.start) / MINUTE} minutes`],
    place: event.location ? [event.location] : undefined,
  };
  return merged({ ...wish, words }, { ...wish, targets: [] }, context);
};
