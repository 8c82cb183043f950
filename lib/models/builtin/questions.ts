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
import { kindOf } from "../../understand/requests/labels";
import { eventOf, type Wish, wordsFor } from "../../understand/requests/wish";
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
  const asked = Question.safeParse(wish.intent.split(".")[1]).data;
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

function free(wish: Wish, words: string | undefined, context: CalendarContext): Step {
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
  return step("find_free_slots", {
    when: words,
    minutes,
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
  const points = wish.targets.length > 0 && !wish.targets.some(({ event, old }) => event ?? old);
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
    if (kind === "free") return free(wish, when, context);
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
