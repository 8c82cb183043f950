import { isChinese } from "../../base/chinese";
import type { Change } from "../../calendar/change";
import type { CalendarContext } from "../../calendar/context";
import type { Details, Timing } from "../../calendar/event";
import { meetingLinkIn } from "../../calendar/links";
import { isSameAddress, peopleOf } from "../../calendar/people/attendees";
import { occurrenceAt } from "../../calendar/recurrence/series";
import { allTextOf, holdsWords, wordsIn } from "../../calendar/search";
import { intervalOf, isAllDay } from "../../calendar/timing";
import { asksForAll } from "../../scheduling/finding/find-event";
import type { Note } from "../../scheduling/note";
import { offerOf } from "../../scheduling/offer-reply";
import { offerNote } from "../../scheduling/offers";
import { namesakesOf } from "../../scheduling/people";
import { localIso } from "../../time/format";
import { readRepeat } from "../../time/repeats";
import { readWhens, type When, windowOf } from "../../time/when";
import { dayInterval, overlaps } from "../../time/zones";
import type { PageEvent } from "../../understand/page-event";
import type { Selection } from "../../understand/selection";
import { argumentsOf, type Call } from "../model";
import { currentReplies, lastRequest, messagesOf, selectionOf, type Thread } from "../thread";
import type { Proposal, ProposedChange } from "../tool";
import { secondReading } from "./second-reading";

// The one place that compares a call with the conversation. It adds notes, and alters no change.

/** How many of the user's messages a value can have come from. */
const RECALL = 4;
const SAYS_CANCELLED = /\bcancell?ed\b|已取消|【取消】/i;

interface Conversation {
  /** The user's own recent words, and any text that they selected. */
  said: string;
  /** The words that they typed. */
  typed: string;
  /** What tools have reported since. */
  seen: string;
  selection?: Selection;
}

function conversationOf(thread: Thread): Conversation {
  const messages = messagesOf(thread);
  const requests = messages.filter((message) => message.role === "user").slice(-RECALL);
  // A result of the latest reply was not there when the model wrote that reply's calls.
  const earlier = messages.slice(requests[0] ? messages.indexOf(requests[0]) : 0, -1);
  const results = earlier
    .flatMap((message) => (message.role === "assistant" ? message.calls : []))
    .flatMap(({ result }) => (result?.view?.kind === "problem" ? [] : result?.text));
  const said = requests.flatMap(({ text, selection }) => [
    text,
    selection?.text,
    ...(selection?.events ?? []).map(
      (event) => `${event.start} to ${event.end ?? ""}, ${event.with ?? ""}`,
    ),
  ]);
  return {
    said: said.join("\n"),
    typed: requests.flatMap(({ text, adds }) => (adds ? [] : text)).join("\n"),
    seen: results.join("\n"),
    selection: selectionOf(thread),
  };
}

/** The people whom a change adds, and whom nobody has named. */
function strangersIn(
  change: Change,
  { said, seen }: Conversation,
  context: CalendarContext,
): Note[] {
  if (change.op === "delete") return [];
  const stored = change.op === "update" && context.calendar.get(change.uid);
  const known = stored ? peopleOf(occurrenceAt(stored, change.key, context.zone)) : [];
  return peopleOf(change.op === "create" ? change.event : change.patch)
    .filter((name) => !known.includes(name) && !holdsWords(`${said} ${seen}`, wordsIn(name)))
    .map((name) => ({ kind: "stranger", name }));
}

/** Only someone whom the user typed is invited without a tick. */
function guestNotes(
  change: Change,
  { said, typed }: Conversation,
  context: CalendarContext,
): Note[] {
  if (change.op === "delete") return [];
  const stored = change.op === "update" && context.calendar.get(change.uid);
  const known = stored ? (occurrenceAt(stored, change.key, context.zone).attendees ?? []) : [];
  const { attendees = [] } = change.op === "create" ? change.event : change.patch;
  const words = new Set(typed.toLowerCase().match(/[\w.+'-]+@[\w.-]*\w/g));
  return attendees.flatMap(({ name = "", address, invited }): Note[] => {
    const old = known.find((each) => isSameAddress(each.address, address));
    if (!address || old?.invited || (old && !invited) || words.has(address.toLowerCase()))
      return [];
    // A page or a model may put any address behind a name that the user gave.
    const [only, namesake] =
      name && holdsWords(typed, wordsIn(name)) ? namesakesOf(name, context) : [];
    if (!namesake && isSameAddress(only?.address, address)) return [];
    const onPage = said.includes(address) || (name && holdsWords(said, wordsIn(name)) && !only);
    return [{ kind: "guest", address, ticked: false, from: onPage ? "page" : "model" }];
  });
}

const assumed = (what: "day" | "time" | "length"): Note => ({ kind: "assumed", what });

/** Whether the words allow this start, in any zone that they name. */
function allowsDay(when: When, start: number, zone: string): boolean {
  if (when.limit || when.place) return true;
  const others = when.doubts.map(({ other }) => dayInterval(other.toPlainDate(), zone));
  const days = when.hasTime ? dayInterval(when.start.toPlainDate(), zone) : windowOf(when, zone);
  return [days, ...others].some((day) => overlaps(day, { start, end: start + 1 }));
}

/** A new event's notes, with the day, time or length that the conversation does not contain. */
function withAssumptions(
  { notes, foundSlot }: ProposedChange,
  timing: Timing,
  { said, seen }: Conversation,
  context: CalendarContext,
): Note[] {
  const { zone } = context;
  const whens = readWhens(said, context);
  const { start } = intervalOf(timing, zone);
  const days = whens.filter((when) => when.hasDay);
  const repeats = readRepeat(said, context) !== undefined;
  const anchored = notes.some(({ kind }) => kind === "anchor");
  const missing: Note[] = [];
  if (
    !repeats &&
    !anchored &&
    !days.some((when) => allowsDay(when, start, timing.zone ?? zone)) &&
    (days.length || !foundSlot)
  )
    missing.push(assumed("day"));
  if (!isAllDay(timing)) {
    if (
      !foundSlot &&
      !anchored &&
      !whens.some((when) => when.hasTime) &&
      !seen.includes(localIso(start, zone).slice(11))
    )
      missing.push(assumed("time"));
    if (timing.seconds && !whens.some((when) => when.minutes || (when.hasTime && when.end)))
      missing.push(assumed("length"));
  }
  // A series' own words give its first day.
  const kept = notes.filter((note) => !(repeats && note.kind === "assumed" && note.what === "day"));
  const known = new Set(kept.map((note) => JSON.stringify(note)));
  return [...kept, ...missing.filter((note) => !known.has(JSON.stringify(note)))];
}

/** What code found in the selection, if the call is for that. */
function findingFor(
  call: Call,
  timing: Timing,
  { events = [], leftOut = [], kind }: Selection,
  zone: string,
) {
  const { start } = intervalOf(timing, zone);
  const given = argumentsOf(call);
  const found = [
    ...events.map((event) => ({ event, line: event.line, leftOut: undefined })),
    ...leftOut.flatMap(({ event, line }, at) => (event ? { event, line, leftOut: at } : [])),
  ];
  const fits: ((event: PageEvent) => unknown)[] = [
    (event) => event.start === given?.start && event.title === given.title,
    ({ span }) => span?.start === start,
    ({ span }) => kind === "offer" && span && span.start <= start && start < span.end,
  ];
  return fits.map((fit) => found.find(({ event }) => fit(event))).find(Boolean);
}

/** The notes on a new event that is for what the user selected. Nothing that the text gave is marked as assumed. */
function pageNotes(
  item: ProposedChange,
  event: Details,
  call: Call,
  conversation: Conversation,
  context: CalendarContext,
): Note[] {
  const { selection } = conversation;
  const finding = selection && findingFor(call, event.timing, selection, context.zone);
  if (!selection || !finding) return withAssumptions(item, event.timing, conversation, context);
  const { line, leftOut, event: found } = finding;
  const notes = [...item.notes];
  const lasts = found.end ?? found.minutes ?? (found.span && found.span.end > found.span.start);
  if (
    !lasts &&
    event.timing.seconds &&
    !notes.some((note) => note.kind === "assumed" && note.what === "length")
  )
    notes.push(assumed("length"));
  if (line) notes.push({ kind: "source", line, leftOut });
  if (found.cancelled || selection.kind === "cancel" || SAYS_CANCELLED.test(event.title))
    notes.push({ kind: "cancelled" });
  const url = meetingLinkIn(`${found.place} ${found.notes}`);
  if (url && !meetingLinkIn(allTextOf(event))) notes.push({ kind: "link", url });
  if (selection.kind === "offer" && leftOut === undefined && !offerOf(notes))
    notes.push(offerNote(`${found.start} ${found.timezone ?? ""}`, event.timing, context));
  return notes;
}

/** The proposal, with a note on whatever in it the conversation does not bear out. */
export function questioned(
  proposal: Proposal,
  call: Call,
  thread: Thread,
  context: CalendarContext,
): Proposal {
  const conversation = conversationOf(thread);
  const { said, selection } = conversation;
  const reply = currentReplies(thread).at(-1);
  const widened = reply?.by && proposal.items.length > 1 && !proposal.pick && !asksForAll(said);
  const alone = reply?.by && !selection && reply.calls.length === 1 && proposal.items.length === 1;

  function meant({ change }: ProposedChange): Note[] {
    const timing =
      change.op === "create" ? change.event.timing : change.op === "update" && change.patch.timing;
    if (!alone || !timing || proposal.remarks) return [];
    const proposed = occurrenceAt(
      { uid: "", revision: "", title: "", timing },
      undefined,
      context.zone,
    );
    return secondReading(lastRequest(thread)?.text ?? "", proposed, context);
  }

  function notesOn(item: ProposedChange, at: number): Note[] {
    const { change } = item;
    const guests = guestNotes(change, conversation, context);
    // Nobody can see what a model read in a picture, and code chose a plan's times.
    if (selection?.image || proposal.remarks) return [...item.notes, ...guests];
    const strangers = [...strangersIn(change, conversation, context), ...guests];
    if (change.op !== "create")
      return [
        ...item.notes,
        ...strangers,
        ...(widened && !at ? [{ kind: "several" } as const] : []),
      ];
    const { event } = change;
    const notes = [...pageNotes(item, event, call, conversation, context), ...strangers];
    const chinese = isChinese(selection?.text || said);
    return notes.map((note) => (note.kind === "offer" ? { ...note, chinese } : note));
  }
  return {
    ...proposal,
    items: proposal.items.map((item, at) => ({
      ...item,
      notes: [...meant(item), ...notesOn(item, at)],
    })),
  };
}
