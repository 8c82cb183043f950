import { argumentsOf } from "../../lib/agent/model";
import { findCard } from "../../lib/agent/thread";
import { Problem } from "../../lib/base/problem";
import type { Occurrence } from "../../lib/calendar/event";
import { peopleOf } from "../../lib/calendar/people/attendees";
import { localIso } from "../../lib/time/format";
import type { Interval } from "../../lib/time/zones";
import type { Worker } from "../../lib/worker/worker";

const THREAD = "probe";
const MAX_CARDS = 10;

const printed = ({ uid, title, start, end, allDay }: Occurrence, zone: string) => ({
  uid,
  title,
  start: localIso(start, zone, allDay),
  end: localIso(end, zone, allDay),
});

export async function eventsBetween(range: Interval, { workspace }: Worker) {
  const { calendar, zone } = await workspace.context();
  const { occurrences, omitted } = calendar.between(range, zone);
  if (omitted[0])
    throw new Problem(`“${omitted[0].title}” repeats too often to list in that range.`);
  return occurrences.map((event) => ({
    ...printed(event, zone),
    location: event.location || undefined,
    tentative: event.tentative || undefined,
  }));
}

/** Sends the messages, and confirms every card that waits after the last. One that needs a choice is left. */
export async function ask(text: string, before: string[], { assistant, workspace }: Worker) {
  const settled = async () => {
    await assistant.rest();
    return (await assistant.open(THREAD)).thread;
  };
  for (const message of [...before, text]) {
    await assistant.send(THREAD, message);
    await assistant.rest();
  }
  let question: string | undefined;
  for (let count = 0; count < MAX_CARDS && !question; count++) {
    const waiting = findCard(await settled(), ({ state }) => state === "waiting");
    if (!waiting) break;
    await assistant.confirm(THREAD, waiting.card.version).catch((error) => {
      if (!(error instanceof Problem)) throw error;
      question = error.message;
    });
  }
  const { entries } = await settled();
  const last = entries.findLast(({ role }) => role !== "user");

  const replies = entries.filter((entry) => entry.role === "assistant");
  const confirmed = replies.flatMap(({ card }) =>
    card?.state === "confirmed" ? card.items.filter((item) => item.chosen) : [],
  );
  const changes = confirmed.flatMap(({ change, review }) => {
    const event = review.after ?? review.before;
    if (!event) return [];
    return {
      op: change.op,
      ...printed(event, workspace.system.zone()),
      people: peopleOf(event),
    };
  });
  const calls = replies
    .flatMap((reply) => reply.calls)
    .map((call) => ({ name: call.name, arguments: argumentsOf(call) ?? call.arguments }));
  if (last?.role === "notice" && last.kind === "error" && !changes.length)
    throw new Problem(last.text);
  return { calls, changes, reply: question ?? last?.text ?? "" };
}
