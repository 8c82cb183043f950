import { FORMAT_VERSION, migrated } from "./migrations";
import { messageOf, Problem } from "./problem";
import { z } from "./schema";
import { t } from "./translate";

/** The part of `browser.storage.local` that the product uses. One `set` is all or nothing. */
export interface Storage {
  getKeys(): Promise<string[]>;
  get(keys: string[]): Promise<Record<string, unknown>>;
  set(items: Record<string, unknown>): Promise<void>;
  remove(keys: string[]): Promise<void>;
}

export class NewerFormat extends Problem {}

const Envelope = z.object({ version: z.int().min(1), data: z.unknown() });

/** Records are JSON strings, which storage reads and writes faster than objects. */
export const pack = (data: unknown) => JSON.stringify({ version: FORMAT_VERSION, data });

/**
 * Reads a record of any format so far. It is stored in today's when it next changes.
 * @param what names the record in the error, as in "This chat".
 */
export function unpack<T>(key: string, stored: unknown, schema: z.ZodType<T>, what: string): T {
  let version: number | undefined;
  try {
    const envelope = Envelope.parse(JSON.parse(String(stored)));
    version = envelope.version;
    if (version <= FORMAT_VERSION)
      return schema.parse(migrated(key.replace(/:.*/s, ""), version, envelope.data));
  } catch {
    throw new Problem(t`${what} is damaged and cannot be read. It has been kept as it is.`);
  }
  throw new NewerFormat(
    t`${what} was saved by a newer Pencil In (format ${version}). Update to open it.`,
  );
}

export async function readByPrefix(storage: Storage, prefix: string) {
  const keys = await storage.getKeys();
  return Object.entries(await storage.get(keys.filter((key) => key.startsWith(prefix))));
}

export async function write(storage: Storage, items: Record<string, unknown>): Promise<void> {
  try {
    await storage.set(items);
  } catch (error) {
    const full = /quota|no.space/i.test(messageOf(error));
    const cause = full
      ? t`Storage is full. Free some disk space`
      : t`Storage failed (${messageOf(error)})`;
    throw new Problem(t`Nothing was saved. ${cause}, then try again.`);
  }
}

export function memoryStorage(items = new Map<string, unknown>()): Storage {
  return {
    getKeys: async () => [...items.keys()],
    get: async (keys) =>
      Object.fromEntries(keys.filter((key) => items.has(key)).map((key) => [key, items.get(key)])),
    async set(values) {
      for (const [key, value] of Object.entries(values)) items.set(key, value);
    },
    async remove(keys) {
      for (const key of keys) items.delete(key);
    },
  };
}

export type Lock = <T>(work: () => Promise<T>) => Promise<T>;

/** Runs work one piece at a time. The worker is the only writer, so this is the only lock. */
export function createLock(): Lock {
  let tail: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = tail.then(work);
    tail = result.catch(() => {});
    return result;
  };
}

export async function readRecord<T>(
  storage: Storage,
  key: string,
  schema: z.ZodType<T>,
  what: string,
) {
  const { [key]: stored } = await storage.get([key]);
  return stored === undefined ? undefined : unpack(key, stored, schema, what);
}
