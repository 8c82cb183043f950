import { digest } from "../base/ids";
import type { Scope } from "../calendar/change";
import type { CalendarContext } from "../calendar/context";
import type { CalendarEvent, Occurrence } from "../calendar/event";
import { byStart, occurrenceAt, upcoming } from "../calendar/recurrence/series";
import { holdsWords, mayHold, namesOf, wordsIn } from "../calendar/search";
import { localIso } from "../time/format";
import { isMoment, readWhens, type When, windowOf, withoutWhens } from "../time/when";
import { DAY, dayInterval, type Interval } from "../time/zones";

export interface EventMatches {
  matches: Occurrence[];
  /** The words ask for every match, not one of them. */
  all: boolean;
  /** How much of a series the words ask for, if they say. */
  scope?: Scope;
}

export const SAYS = {
  first: /\b(?:first|1st|earliest)\b|第一[个场]|最早的?/i,
  nth: /\b(?:second|2nd|third|3rd|fourth|4th|fifth|5th)\b(?![- ](?:to[- ])?last)|第[二三四五][个场]/i,
  next: /\b(?:next|upcoming|coming up|(?:still )?to come|still ahead)\b|下一?[个次场]|最近的/i,
  last: /\b(?:last|latest|final)\b|最后一?[个场]?|最晚的?/i,
  following:
    /\b(?:(?:this )?and (?:all )?(?:the )?following|future|from now on|onwards?|going forward|remaining)\b|今后|以后|往后|未来/i,
  all: /\b(?:all|every(?:thing)?|each|(?:the )?(?:whole|entire) series|series)\b|所有|全部|整个系列|都/i,
  one: /\b(?:only|just|this one|occurrence)\b|只|仅|这一?次/i,
};
const ORDINALS = [/^se|[2二]/i, /^th|[3三]/i, /^fo|[4四]/i, /^fi|[5五]/i];
const PLURAL = /\b(?:meetings|mtgs|events|appointments|calls|plans|ones)\b/i;
const SMALL_WORDS = new Set(
  "my the a an of on at in for to from with and that this it i me our please called named titled about before after is have one ones any until by between starting w we us ve got together are scheduled booked planned whatever whichever comes".split(
    " ",
  ),
);
/** These say what kind of thing is meant, and are rarely in its title. */
const KIND_WORDS =
  /^(?:meetings?|events?|appointments?|appt|bookings?|calendar|schedule|plans?|reminders?|entry|entries|things?|items?|mtgs?)$/;
const HAN_SMALL_WORDS =
  /我们?|的|[和与跟同]|那[个场]|这[个场]|一[个下场]|请|帮|把|将|预约|約會|约会|会议(?!室)|會議|会面|见面|日程|安排|活动|提醒|[之以][前后]|(?<=^|[\s的])会(?=$|\s)/g;

export const asksForAll = (text: string) =>
  SAYS.all.test(text) || SAYS.following.test(text) || PLURAL.test(text);

const hash = (uid: string) => `e${digest(uid)}`;

/** A short id for a model to quote back. A UID can be hundreds of characters. */
export const idOf = ({ uid, key }: Pick<Occurrence, "uid" | "key">) =>
  key ? `${hash(uid)}@${key}` : hash(uid);

function byId(text: string, context: CalendarContext): Occurrence[] {
  const [, id = "", key] =
    /^(?:id[ :=]*)?#?(\S+?)(?:@(\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d)?))?$/.exec(text.trim()) ?? [];
  const named = context.calendar.get(id);
  const events = named
    ? [named]
    : /^e[a-z\d]{1,7}$/.test(id)
      ? [...context.calendar.events()].filter((event) => hash(event.uid) === id)
      : [];
  return events.map(
    (event) => (key ? undefined : nextOf(event, context)) ?? occurrenceAt(event, key, context.zone),
  );
}

function nextOf(
  event: CalendarEvent,
  context: CalendarContext,
  from = context.now.epochMilliseconds,
): Occurrence | undefined {
  return upcoming(event, from, 1, context.zone)[0];
}

const specific = (text: string) =>
  wordsIn(text.replace(HAN_SMALL_WORDS, " ")).filter(
    (word) => !SMALL_WORDS.has(word) && !KIND_WORDS.test(word),
  );

/** The words that name a title or a person. */
export const subjectOf = (text: string) =>
  specific(
    Object.values(SAYS).reduce((left, cue) => left.replace(new RegExp(cue, "gi"), " "), text),
  );

/** Ways to read the words, strictest first: "First aid course" is a title before it is "the first". */
function readings(text: string): { words: string[]; cues: string }[] {
  const [loose, literal] = [subjectOf(text), specific(text)];
  return [
    ...(loose.length && literal.length > loose.length ? [{ words: literal, cues: "" }] : []),
    { words: loose, cues: text },
    // "My call with Jo" may be stored as "Catch-up with Jo".
    { words: loose.filter((word) => !/^(?:calls?|chats?|sessions?)$/.test(word)), cues: text },
  ];
}

function inWindow(when: When, found: Occurrence[], window: Interval): Occurrence[] {
  if (!when.hasTime && !when.part) return found;
  const timed = found.filter((occurrence) => !occurrence.allDay);
  if (window.end > window.start)
    return timed.filter(({ start }) => start >= window.start && start < window.end);
  const exact = timed.filter(({ start }) => start === window.start);
  return exact.length
    ? exact
    : timed.filter(({ start, end }) => start < window.start && end > window.start);
}

function candidates(
  words: string[],
  when: When | undefined,
  context: CalendarContext,
): Occurrence[] {
  const wanted = (event: CalendarEvent) => !words.length || mayHold(event, words);
  const named = (found: Occurrence[]) =>
    found.filter((occurrence) => holdsWords(namesOf(occurrence), words));
  const list = (range: Interval) =>
    named(context.calendar.between(range, context.zone, wanted).occurrences);
  const now = context.now.epochMilliseconds;
  const window = when && windowOf(when, context.zone);
  if (when && window && !when.hasDay && when.hasTime && !when.limit && !when.end) {
    // "My 3pm" is the next event at that time, today or not.
    const clocks = [
      window.start,
      ...when.doubts.map(({ other }) => other.toZonedDateTime(context.zone).epochMilliseconds),
    ].map((at) => localIso(at, context.zone).slice(11));
    return list({ start: now, end: now + 7 * DAY })
      .filter(({ start }) => clocks.includes(localIso(start, context.zone).slice(11)))
      .slice(0, 1);
  }
  const openEnded = when?.limit === "after" && !when.hasTime;
  if (when && window && !openEnded)
    return inWindow(
      when,
      list({ start: window.start, end: window.end + (window.end > window.start ? 0 : 1) }),
      window,
    );
  if (!words.length && !window) return list({ start: now, end: now + 62 * DAY });
  const from = window?.start ?? now;
  const ahead = named(
    [...context.calendar.events()]
      .filter(wanted)
      .flatMap((event) => nextOf(event, context, from) ?? []),
  );
  // What ended earlier today can still be meant, when nothing like it is to come.
  return ahead.length || window
    ? ahead.sort(byStart)
    : list(dayInterval(context.now.toPlainDate(), context.zone));
}

function choose(
  found: Occurrence[],
  words: string[],
  cues: string,
  when: When | undefined,
  context: CalendarContext,
): EventMatches {
  const titled = found.filter(
    ({ title }) =>
      wordsIn(title)
        .filter((word) => !SMALL_WORDS.has(word) && !KIND_WORDS.test(word))
        .join("") === words.join(""),
  );
  let matches = words.length && titled.length && !/\bwith\b|[和与跟]/i.test(cues) ? titled : found;
  const timed = matches.filter(({ allDay }) => !allDay);
  const ordered = timed.length ? timed : matches;
  const all = asksForAll(cues);
  // "My upcoming call" is one, and "all my upcoming calls" is every one to come.
  const ahead = all && SAYS.next.test(cues.replace(/\bnext\b|下一?[个次场]/i, ""));
  const next = !ahead && SAYS.next.test(cues);
  const onward =
    SAYS.following.test(cues) || (ahead && !when) || (when?.limit === "after" && !when.hasTime);
  const [nth = ""] = SAYS.nth.exec(cues) ?? [];
  const place = ORDINALS.findIndex((ordinal) => ordinal.test(nth)) + 1;
  const picksOne = SAYS.first.test(cues) || next || SAYS.last.test(cues) || place > 0;
  if (place) matches = ordered.slice(place, place + 1);
  else if (SAYS.last.test(cues)) matches = ordered.slice(-1);
  else if (SAYS.first.test(cues)) matches = ordered.slice(0, 1);
  else if (next)
    matches = ordered.filter(({ start }) => start >= context.now.epochMilliseconds).slice(0, 1);
  // "All my meetings on Friday" is one date of each series; "Monday's standup" could be either.
  const severalDates =
    when && matches.length > 1 && matches.every(({ uid }) => uid === matches[0]?.uid);
  const single = SAYS.one.test(cues) || picksOne || severalDates || (all && when !== undefined);
  const scope = onward ? "following" : single ? "this" : SAYS.all.test(cues) ? "all" : undefined;
  return { matches, all, scope };
}

/** Finds what an id or the user's own words refer to: "my first meeting with Sam on Friday". */
export function findEvents(written: string, context: CalendarContext): EventMatches {
  const identified = byId(written, context);
  if (identified.length) return { matches: identified, all: false };
  // "My first Dec 4 meeting" is not on the first of December.
  const text = written.replace(
    /\bfirst(?= [a-z]{3,9}\.? \d\d?(?:st|nd|rd|th)? (?![ap]m))/i,
    "earliest",
  );
  const when = readWhens(text, context).find(isMoment);
  // A title can hold a time word: "Friday drinks", "Year-end review".
  const tries = when
    ? [
        { when, rest: withoutWhens(text, [when]) },
        { when: undefined, rest: text },
      ]
    : [{ when, rest: text }];
  for (const attempt of tries) {
    for (const { words, cues } of readings(attempt.rest)) {
      // "Yoga on the 2nd" is not the second yoga.
      const dropsTime = when && !attempt.when && holdsWords(withoutWhens(text, [when]), words);
      const found =
        attempt.when?.impossible || dropsTime ? [] : candidates(words, attempt.when, context);
      if (found.length) return choose(found, words, cues, attempt.when, context);
    }
  }
  return { matches: [], all: false };
}
