import { z } from "../base/schema";
import { readRecord, type Storage } from "../base/storage";
import { t } from "../base/translate";

/** Apart from the list of calendars, which pages read. */
export const LOGINS_KEY = "secret:logins";

export const Client = z.object({ id: z.string(), secret: z.string().optional() });
export type Client = z.infer<typeof Client>;

const Grant = z.object({
  client: Client,
  access: z.string(),
  refresh: z.string(),
  expires: z.number(),
});
/** What a sign-in with Google or Microsoft gave. */
export type Grant = z.infer<typeof Grant>;

const Login = z.object({
  url: z.string(),
  user: z.string(),
  password: z.string(),
  grant: Grant.optional(),
});
export type Login = z.infer<typeof Login>;
const Logins = z.record(z.string(), Login);

export const readLogins = async (storage: Storage) =>
  (await readRecord(storage, LOGINS_KEY, Logins, t`Your calendar password record`)) ?? {};
