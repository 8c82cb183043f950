import { createAssistant } from "../../lib/agent/assistant";
import { argumentsOf, type Model } from "../../lib/agent/model";
import { findCard } from "../../lib/agent/thread";
import { Problem } from "../../lib/base/problem";
import type { Workspace } from "../../lib/calendar/storage/workspace";
import { ModelSettings } from "../../lib/models/settings";
import { localIso } from "../../lib/time/format";
import { tools } from "../../tools";

const THREAD = "probe";
const MAX_CARDS = 10;

/** Sends one message and confirms every card. A card that needs a choice is left waiting. */
export async function ask(text: string, workspace: Workspace, model: Model) {
  const { maxTurns } = ModelSettings.parse({});
  const assistant = createAssistant({ workspace, tools, model: async () => ({ model, maxTurns }) });
  const settled = async () => {
    await assistant.rest();
    return (await assistant.open(THREAD)).thread;
  };
  await assistant.send(THREAD, text);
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
  const last = entries.at(-1);

  const replies = entries.filter((entry) => entry.role === "assistant");
  const confirmed = replies.flatMap(({ card }) =>
    card?.state === "confirmed" ? card.items.filter((item) => item.chosen) : [],
  );
  const changes = confirmed.flatMap(({ change, review }) => {
    const event = review.after ?? review.before;
    if (!event) return [];
    const [start, end] = [event.start, event.end].map((instant) =>
      localIso(instant, workspace.system.zone(), event.allDay),
    );
    return [
      { op: change.op, uid: event.uid, title: event.title, start, end, people: event.people ?? [] },
    ];
  });
  const calls = replies
    .flatMap((reply) => reply.calls)
    .map((call) => ({ name: call.name, arguments: argumentsOf(call) ?? call.arguments }));
  if (last?.role === "notice" && last.kind === "error" && !changes.length)
    throw new Problem(last.text);
  return { calls, changes, reply: question ?? last?.text ?? "" };
}
