import { z } from "../base/schema";
import { readRecord, type Storage } from "../base/storage";
import { t } from "../base/translate";

/** Apart from the list of calendars, which pages read. */
export const LOGINS_KEY = "secret:logins";
const Logins = z.record(
  z.string(),
  z.object({ url: z.string(), user: z.string(), password: z.string() }),
);

export const readLogins = async (storage: Storage) =>
  (await readRecord(storage, LOGINS_KEY, Logins, t`Your calendar password record`)) ?? {};
