import { FROM_1 } from "./from-1";

/** Rewrites a record's data for the next format, by the kind of record. A kind with no entry stays as it is. */
export type Migration = Partial<Record<string, (data: unknown) => unknown>>;

/** The first takes format 1 to format 2. A released one is never edited. */
const MIGRATIONS: Migration[] = [FROM_1];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** @param kind the record's storage key, up to any colon. */
export const migrated = (kind: string, version: number, data: unknown) =>
  MIGRATIONS.slice(version - 1).reduce((old, migration) => migration[kind]?.(old) ?? old, data);
