import type { CalendarContext } from "../../calendar/context";
import { Question } from "../../scheduling/answers";
import { anchorIn } from "../../scheduling/finding/anchors";
import { idOf } from "../../scheduling/finding/event-ids";
import { among, findEvents } from "../../scheduling/finding/find-event";
import { lookUp } from "../../scheduling/finding/look-up";
import { shareIn, specificWords } from "../../scheduling/finding/matching";
import { namesakesOf, zonesOfPeople } from "../../scheduling/people";
import { searchFor } from "../../scheduling/search";
import { readArgument } from "../../time/arguments";
import { localIso } from "../../time/format";
import { findPlace } from "../../time/places";
import { MINUTE } from "../../time/zones";
import { kindOf } from "../../understand/requests/labels";
import { eventOf, subjectIn, type Wish, wordsFor } from "../../understand/requests/wish";
import { mentionsOf } from "./dialogue/mentions";
import { referentsOf } from "./dialogue/referents";
import type { Situation } from "./dialogue/situation";
import { attempt, FIT, type Plan, type Step, saying, step } from "./plan";
import { minutesOf, THEIR_TIME, timesOf, zoneOf } from "./times";

function agenda(
  wish: Wish,
  when: string | undefined,
  situation: Situation,
  context: CalendarContext,
) {
  const question = Question.safeParse(wish.intent.split(".")[1]).data;
  // "Is Monday or Tuesday busier?" is answered with the hours of each.
  const oneDay =
    when && !readArgument(when, context)?.days && timesOf(wish, context).starts.join() !== when;
  const totals = oneDay
    ? /busiest|quietest/.test(question ?? "")
    : question === "length" &&
      readArgument(when ?? "", context)?.days &&
      !specificWords(subjectIn(wish) ?? "").length;
  const asked = totals ? "hours" : question;
  const named = [
    ...wish.targets.flatMap(({ event, old }) => [event, old]),
    wordsFor(wish, "who", "title"),
  ];
  const said = named.filter(Boolean).join(" ") || undefined;
  const [latest] = /^(?:the )?next one$|^下一?[次回节]$/i.test(said ?? "")
    ? mentionsOf(situation, context)
    : [];
  const search = latest?.rules ? latest.title : said;
  // "What I just booked" names nothing.
  const vague = !search || (eventOf(wish) && !specificWords(search).length);
  const aboutOne = /where|who|length|when|end|until/.test(asked ?? "") && !wish.next;
  const points = search
    ? aboutOne && eventOf(wish)
    : wish.targets.length > 0 || wish.words.choice || aboutOne;
  const [referent] = points && !when ? referentsOf(wish, situation, context) : [];
  // After a list, "where is the evening one?" chooses from it.
  const listed = situation.shown?.kind === "agenda" ? situation.shown.events.map(idOf) : [];
  const found =
    referent?.found.filter((each) => vague || referent.shown || listed.includes(idOf(each))) ?? [];
  const [event] = search && found.length > 1 ? [] : found;
  // "When is the review for Jo in Lima?" asks for its start on another clock.
  const to = [...(wish.words.zone ?? []), ...(wish.words.to ?? [])].join("; ");
  const [timed] = to && search ? findEvents(`${search} ${when ?? ""}`, context).matches : [];
  const abroad = to ? (event ?? timed) : undefined;
  if (abroad && !abroad.allDay)
    return step("convert_time", { time: localIso(abroad.start, context.zone), to });
  // A new event is not in the calendar yet, so what clashes with it is whatever is there.
  const [{ event: proposed } = {}] = situation.card ?? [];
  if (
    asked === "clashes" &&
    proposed &&
    !when &&
    (event ? event === proposed : vague) &&
    !context.calendar.get(proposed.uid)
  ) {
    const [from, to] = [proposed.start, proposed.end].map((at) => localIso(at, context.zone));
    return step("check_calendar", { when: `${from} to ${to}`, question: "free" });
  }
  if (event) {
    const search = asked === "last" || !context.calendar.get(event.uid) ? event.title : idOf(event);
    return step("check_calendar", { search, question: asked ?? "when" });
  }
  if (wish.next && (!when || /^(?:today|今天)$/i.test(when)))
    return step("check_calendar", {
      when,
      search: `next ${search ?? "event"}`,
      question: asked ?? "when",
    });
  return step("check_calendar", { when, search, question: asked });
}

/** What "any other times?" is about: the event that is named, or the one on the card. */
function soughtBy(wish: Wish, situation: Situation, context: CalendarContext) {
  const fresh = !eventOf(wish) && (!situation.card || wordsFor(wish, "title", "who"));
  const [event, other] = (!fresh && referentsOf(wish, situation, context)[0]?.found) || [];
  return event && !other && !event.allDay ? event : undefined;
}

function free(
  wish: Wish,
  words: string | undefined,
  situation: Situation,
  context: CalendarContext,
): Step {
  const [minutes] = minutesOf(wish, "length", context) ?? [];
  const when = words ? readArgument(words, context) : undefined;
  // "Am I free at 3?" is a question about what is there.
  if (when?.hasTime && !when.limit && !(when.end && minutes)) {
    const until = minutes
      ? when.start.add({ minutes }).toPlainTime().toString().slice(0, 5)
      : undefined;
    return step("check_calendar", {
      when: [words, !when.place && zoneOf(wish, context)].filter(Boolean).join(" "),
      until,
      question: "free",
    });
  }
  // "Someone in Tokyo" has no calendar to look at.
  const people = wish.words.who?.filter(
    (name) =>
      /^\P{Ll}|@/u.test(name) ||
      namesakesOf(name, context).length ||
      zonesOfPeople([{ name }], context).length,
  );
  const event = soughtBy(wish, situation, context);
  const day = event && situation.card && localIso(event.start, context.zone, true);
  const excepted = wish.words.except?.map((each) => `except ${each}`) ?? [];
  return step("find_free_slots", {
    when: [words ?? day, ...excepted].filter(Boolean).join(" ") || undefined,
    title:
      event?.title ??
      subjectIn(wish) ??
      (situation.interrupted && subjectIn(situation.interrupted)),
    minutes: minutes ?? (event && ((event.end - event.start) / MINUTE || undefined)),
    places: wish.words.zone?.join("; "),
    with: people?.join(", ") || undefined,
  });
}

/** A wish that changes nothing: the calendar, free time, or the clock. */
export function question(wish: Wish, situation: Situation, context: CalendarContext): Plan {
  const { starts } = timesOf(wish, context);
  const whens = starts.flatMap((start) =>
    readArgument(start, context) ? start : start.split(/ or |或者?|还是/),
  );
  // "2pm her time" says again whose clock it is on.
  const [zone = [], to = []] = [wish.words.zone, wish.words.to].map((names) =>
    names?.filter((name, at) => !(at && THEIR_TIME.test(name))),
  );
  const kind = kindOf(wish.intent);
  const points =
    !eventOf(wish) &&
    (wish.targets.length > 0 ||
      (/where|length/.test(wish.intent) && !wordsFor(wish, "who", "title")));
  if (
    points &&
    wish.intent.includes(".") &&
    !whens.length &&
    !wish.next &&
    !referentsOf(wish, situation, context)[0]
  )
    return saying("askEvent", FIT.incomplete);
  const ask = (when?: string): Step => {
    if (kind === "agenda") return agenda(wish, when, situation, context);
    if (kind === "free") return free(wish, when, situation, context);
    const said = when ? readArgument(when, context) : undefined;
    const isNow =
      !when ||
      (said && !said.hasTime && said.start.toPlainDate().equals(context.now.toPlainDate()));
    if (isNow)
      return step("get_current_time", { timezone: [...zone, ...to].join("; ") || undefined });
    // "In two hours" is the same moment everywhere.
    const [from, ...others] = kind === "convert" ? zone : [undefined, ...zone];
    return step("convert_time", {
      time: when,
      from,
      to: [...others, ...to].join("; ") || undefined,
    });
  };
  const readable =
    whens.every((when) =>
      attempt(
        () =>
          anchorIn(when, context) ??
          (kind === "free" ? searchFor(when, context) : readArgument(when, context)),
      ),
    ) && [...zone, ...to].every((name) => findPlace(name, context.zone));
  const steps = whens.length ? whens.map(ask) : [ask()];
  const asked: { search?: string } = steps[0]?.input ?? {};
  const named = readable && specificWords(asked.search ?? "").length > 0;
  const { found = [] } = (named && attempt(() => lookUp(asked, context))) || {};
  return {
    steps,
    fit: readable ? (named && !found.length ? FIT.unsure : 1) : FIT.unfound,
    grounded:
      found.some((event) => shareIn(asked.search ?? "")(event) >= 0.5) &&
      among(found, asked.search ?? "", context).length > 0,
    gist: kind,
  };
}
