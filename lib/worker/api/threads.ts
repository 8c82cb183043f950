import { SCHEDULE_THIS } from "../../agent/assistant";
import { Adjustment } from "../../agent/card/adjustments";
import { currentThread, readSent, showThread } from "../../agent/thread-store";
import { z } from "../../base/schema";
import { textOfIcs } from "../../calendar/ics/file";
import { readIcs } from "../../calendar/ics/read";
import { idOf } from "../../scheduling/finding/event-ids";
import { markedEvents } from "../../understand/events";
import { pageEventOf } from "../../understand/files/calendar";
import { MAX_EVENTS } from "../../understand/messages/read";
import { PageEvent } from "../../understand/page-event";
import { preview } from "../preview";
import { request } from "./request";
import type { Services } from "./services";

const threadId = z.string().max(64);
const card = { threadId, version: z.string() };

export function threadApi({
  assistant,
  workspace: { storage, context },
  tools,
  platform,
}: Services) {
  /** Nothing, if only an import can take all that the file holds. */
  async function eventsInFile(url: string) {
    const { events, skipped } = await readIcs(await textOfIcs(await platform.readFile(url)));
    const { zone } = await context();
    const all =
      events.length > MAX_EVENTS ? [] : events.flatMap((event) => pageEventOf(event, zone) ?? []);
    return all.length && all.length === events.length + skipped.length ? all : undefined;
  }

  return {
    currentThread: request({}, () => currentThread(storage)),
    showThread: request({ threadId }, (input) => showThread(storage, input.threadId)),
    listThreads: request({}, assistant.list),
    openThread: request({ threadId }, (input) => assistant.open(input.threadId)),
    deleteThread: request({ threadId }, (input) => assistant.remove(input.threadId)),
    send: request({ threadId, text: z.string() }, (input) =>
      assistant.send(input.threadId, input.text),
    ),
    /** For a file or a picture that a page has read. False is for a calendar file that needs an import. */
    schedule: request(
      {
        threadId,
        title: z.string(),
        text: z.string().default(""),
        marked: z.array(PageEvent).default([]),
        image: z.string().startsWith("data:image/jpeg;base64,").optional(),
        calendar: z.string().optional(),
      },
      async ({ threadId: id, title, text, marked, image, calendar }) => {
        const events = calendar ? await eventsInFile(calendar) : undefined;
        if (calendar && !events) return false;
        const kind = events?.length === 1 && events[0]?.cancelled ? ("cancel" as const) : undefined;
        const found = events ? { events, kind } : markedEvents(marked, title, await context());
        await assistant.send(id, SCHEDULE_THIS, {
          title,
          url: "",
          text: found ? "" : text,
          image,
          ...found,
        });
        return true;
      },
    ),
    answer: request(
      {
        threadId,
        text: z.string(),
        uid: z.string(),
        key: z.string().optional(),
        answer: z.enum(["accept", "decline", "maybe"]),
      },
      ({ threadId: id, text, answer, ...event }) =>
        assistant.click(id, text, "answer_invitation", { event: idOf(event), answer }),
    ),
    /** A button that stands for a call. Like any call, it can only propose. */
    click: request(
      { threadId, text: z.string(), name: z.string(), input: z.record(z.string(), z.unknown()) },
      ({ threadId: id, text, name, input }) => assistant.click(id, text, name, input),
    ),
    addLeftOut: request({ threadId, at: z.int() }, (input) =>
      assistant.addLeftOut(input.threadId, input.at),
    ),
    preview: request({ threadId, text: z.string().max(1000) }, async (input) =>
      input.text.trim()
        ? preview(
            (await assistant.open(input.threadId)).thread,
            input.text.trim(),
            tools,
            await context(),
          )
        : undefined,
    ),
    stop: request({ threadId }, (input) => assistant.stop(input.threadId)),
    proceed: request({ threadId, builtin: z.boolean().optional() }, (input) =>
      assistant.proceed(input.threadId, input.builtin),
    ),
    sent: request({ threadId }, (input) => readSent(storage, input.threadId)),
    confirm: request(card, (input) => assistant.confirm(input.threadId, input.version)),
    decline: request(card, (input) => assistant.decline(input.threadId, input.version)),
    undo: request(card, (input) => assistant.undo(input.threadId, input.version)),
    adjust: request({ ...card, adjustment: Adjustment }, (input) =>
      assistant.adjust(input.threadId, input.version, input.adjustment),
    ),
  };
}
