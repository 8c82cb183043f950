import { messageOf } from "../../../base/problem";
import { t } from "../../../base/translate";
import type { CalendarEvent } from "../../../calendar/event";
import { readIcs } from "../../../calendar/ics/read";
import { writeIcs } from "../../../calendar/ics/write";
import type { Item } from "../../remote";

// Other programs keep a property that they do not know, so it shows which upload an edit began from.
const UPLOAD = "X-PENCIL-IN-UPLOAD";
const UPLOAD_LINES = new RegExp(`^${UPLOAD}[^:\\n]*:(\\w*)\\r?\\n`, "gim");

export async function readItem(etag: string, text: string): Promise<Item> {
  const upload = [...text.matchAll(UPLOAD_LINES)][0]?.[1];
  const { events, skipped } = await readIcs(text.replace(UPLOAD_LINES, "")).catch((error) => ({
    events: [],
    skipped: [{ title: "", reason: messageOf(error) }],
  }));
  const [event, ...others] = events;
  const unreadable = [
    ...skipped.map(({ title, reason }) => ({ title, reason })),
    ...others.map(({ title }) => ({ title, reason: t`the server keeps it together with another` })),
  ];
  return { etag, event, unreadable, upload };
}

export const writeItem = (event: CalendarEvent, upload: string, now: number) =>
  writeIcs([event], now).replace(/^BEGIN:VEVENT\r\n/m, `$&${UPLOAD}:${upload}\r\n`);
