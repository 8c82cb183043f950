import { findCard } from "../../lib/agent/thread";
import { memoryStorage } from "../../lib/base/storage";
import { writesFor } from "../../lib/calendar/change";
import { builtinEngine } from "../../lib/models/builtin/engine";
import { localIso } from "../../lib/time/format";
import { createWorker } from "../../lib/worker/worker";
import { nodePlatform } from "../../scripts/probe/platform";
import { tools as allTools } from "../../tools";
import { makeAppointment } from "../../tools/make-appointment";

export const THREAD = "chat";
/** A Thursday. */
export const NOW = "2027-01-14T12:00";

export const instant = (wall, zone = "Europe/Berlin") =>
  Temporal.PlainDateTime.from(wall).toZonedDateTime(zone).epochMilliseconds;

export const hereIn = (zone = "Europe/Berlin", locale = "en-US") => ({
  now: Temporal.PlainDateTime.from(NOW).toZonedDateTime(zone),
  locale,
  weekStart: 1,
});

/** A language model, which signs its replies as an endpoint does, that gives these replies in turn: a text, one call or a list of calls. */
export function scripted(...replies) {
  const requests = [];
  async function reply(request) {
    const next = replies[requests.push(request) - 1] ?? "Done.";
    if (typeof next === "string") return { text: next, calls: [], by: "scripted" };
    return {
      text: "",
      by: "scripted",
      calls: [next].flat().map(({ name, input }) => ({
        id: "",
        name,
        arguments: typeof input === "string" ? input : JSON.stringify(input),
      })),
    };
  }
  return { requests, reply };
}

/** The worker's whole logic on storage in memory and a clock that stands still. */
export function world({
  zone = "Europe/Berlin",
  locale = "en-GB",
  model = builtinEngine,
  storage = memoryStorage(),
  tools = allTools,
  maxTurns = 5,
  now = NOW,
  platform = {},
} = {}) {
  const clock = { now: instant(now, zone) };
  const system = { now: () => clock.now, zone: () => zone, locale };
  const worker = createWorker(
    { ...nodePlatform(system, storage), ...platform },
    tools,
    async () => ({
      model,
      maxTurns,
    }),
  );
  const { workspace, assistant } = worker;

  async function look(threadId = THREAD) {
    await assistant.rest();
    const { thread } = await assistant.open(threadId);
    const card = findCard(thread, () => true)?.card;
    const calls = thread.entries.flatMap((entry) => entry.calls ?? []);
    return {
      thread,
      card,
      item: card?.items[0],
      calls,
      result: calls.at(-1)?.result?.text,
      last: thread.entries.at(-1),
    };
  }
  async function say(text, selection?) {
    await assistant.send(THREAD, text, selection);
    return look();
  }
  async function press(action, ...rest) {
    await assistant[action](THREAD, (await look()).card.version, ...rest);
    return look();
  }
  async function book(...texts) {
    for (const text of texts) {
      await say(text);
      await press("confirm");
    }
  }
  /** Stores an event by the arguments of `make_appointment`, outside any chat. */
  async function make(input) {
    const context = await workspace.context();
    const call = { id: "", name: "", arguments: JSON.stringify(input) };
    const { items } = await makeAppointment.propose(call, context);
    await workspace.commit(writesFor([items[0].change], context.calendar));
  }
  const events = async () => [...(await workspace.store()).calendar.events()];
  /** Occurrences as "01-15T10:00 Call". */
  async function agenda(from = "2027-01-01", to = "2027-04-01") {
    const { occurrences } = (await workspace.store()).calendar.between(
      { start: instant(from, zone), end: instant(to, zone) },
      zone,
    );
    return occurrences.map(
      ({ start, title, allDay }) => `${localIso(start, zone, allDay).slice(5)} ${title}`,
    );
  }
  return { ...worker, storage, clock, look, say, press, book, make, events, agenda };
}
