import { FORMAT_VERSION } from "../../base/migrations";
import { z } from "../../base/schema";
import { pack, unpack } from "../../base/storage";
import { t } from "../../base/translate";
import { CalendarEvent } from "../event";

export interface Shard {
  events: Map<string, CalendarEvent>;
  /** Records that failed to parse. They are written back as they were. */
  unreadable: unknown[];
  /** One of its events did not pass the schema when it was written. */
  doubtful?: boolean;
}

// Checking each event against the schema is most of a cold start. So a shard of checked events ends in a checksum,
// and is checked again only if that no longer fits.
const CHECKSUM = ',"checksum":';

async function endingOf(body: string) {
  const sum = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(body));
  return `${CHECKSUM}${new DataView(sum).getUint32(0)}}`;
}

async function isChecked(stored: string) {
  const at = stored.lastIndexOf(CHECKSUM);
  return (
    stored.startsWith(`{"version":${FORMAT_VERSION},`) &&
    stored.slice(at) === (await endingOf(stored.slice(0, at)))
  );
}

export async function packShard({ events, unreadable, doubtful }: Shard) {
  const packed = pack([...events.values(), ...unreadable]);
  const body = packed.slice(0, -1);
  return doubtful || unreadable.length ? packed : body + (await endingOf(body));
}

export async function readShard(key: string, stored: unknown): Promise<Shard> {
  const shard: Shard = { events: new Map(), unreadable: [] };
  const checked = await isChecked(String(stored));
  for (const record of unpack(key, stored, z.array(z.unknown()), t`Part of the calendar`)) {
    const event = checked ? (record as CalendarEvent) : CalendarEvent.safeParse(record).data;
    if (event) shard.events.set(event.uid, event);
    else shard.unreadable.push(record);
  }
  return shard;
}
