import { hostPattern } from "../base/hosts";
import { z } from "../base/schema";
import { pack, readRecord, type Storage, write } from "../base/storage";
import { t } from "../base/translate";
import { BROWSER, BUILTIN } from "./presets";

/** The set-up in use. */
export const SETUP_KEY = "model";
export const SAVED_KEY = "models";
/** Apart from the settings, so that nothing which copies those can carry a key or a consent along. */
const KEYS_KEY = "secret:keys";
const CONSENTS_KEY = "consents";

export const BaseURL = z
  .string()
  .trim()
  .overwrite((url) => url.replace(/(?:\/chat\/completions)?\/*$/, ""));

export const ModelSettings = z
  .object({
    provider: z.string().default(BUILTIN),
    baseURL: BaseURL.default(""),
    model: z.string().trim().default(""),
    /** "auto" starts with native tool calls, and moves on if the endpoint refuses them. */
    protocol: z.enum(["auto", "text", "responses"]).default("auto"),
    maxTurns: z.int().min(1).max(25).default(5),
    /** In tokens. Left out, the preset's holds. */
    context: z.int().min(2048).optional(),
    hideTitles: z.boolean().optional(),
    /** The built-in engine answers what it is sure of. */
    quickFirst: z.boolean().optional(),
    workspace: z
      .string()
      .trim()
      .regex(/^[\w-]*$/, { error: () => t`may hold only letters, digits, - and _` })
      .optional(),
  })
  .refine(
    ({ provider, baseURL }) => provider === BUILTIN || provider === BROWSER || hostPattern(baseURL),
    {
      path: ["baseURL"],
      error: () => t`must be an http:// or https:// address, with no password in it`,
    },
  )
  .refine(({ provider, model }) => provider === BUILTIN || model, {
    path: ["model"],
    error: () => t`is empty`,
  });
export type ModelSettings = z.infer<typeof ModelSettings>;

export type Endpoint = Pick<ModelSettings, "baseURL" | "model"> &
  Partial<ModelSettings> & { key?: string };

export const nameOf = ({ baseURL, model }: Endpoint) => `${baseURL} ${model}`;

export const ApiKey = z
  .string()
  .trim()
  .regex(/^[\x21-\x7e]*$/, { error: () => t`has a space or a character that no key has` });

export const readSetup = async (storage: Storage) =>
  (await readRecord(storage, SETUP_KEY, ModelSettings, t`Your model settings record`)) ??
  ModelSettings.parse({});

export const readSaved = async (storage: Storage) =>
  (await readRecord(storage, SAVED_KEY, z.array(ModelSettings), t`Your model settings record`)) ??
  [];

/** By base URL, so that a key goes only to the endpoint that it was entered for. */
export const readKeys = async (storage: Storage) =>
  (await readRecord(storage, KEYS_KEY, z.record(z.string(), z.string()), t`Your API key record`)) ??
  {};

/** The base URLs that the user has agreed to send chats to. */
export const readConsents = async (storage: Storage) =>
  (await readRecord(storage, CONSENTS_KEY, z.array(z.string()), t`Your consent record`)) ?? [];

export const saveConsent = async (storage: Storage, baseURL: string) =>
  write(storage, { [CONSENTS_KEY]: pack([...(await readConsents(storage)), baseURL]) });

/** Saves a set-up and puts it to use. @param key left out, the endpoint keeps the key that it has. */
export async function saveSetup(storage: Storage, setup: ModelSettings, key?: string) {
  const records = { [SETUP_KEY]: pack(setup) } as Record<string, string>;
  if (setup.provider !== BUILTIN) {
    const all = new Map([...(await readSaved(storage)), setup].map((each) => [nameOf(each), each]));
    records[SAVED_KEY] = pack([...all.values()]);
  }
  await write(storage, {
    ...records,
    ...(key !== undefined && (await withKey(storage, setup.baseURL, key))),
  });
}

const withKey = async (storage: Storage, baseURL: string, key: string) => ({
  [KEYS_KEY]: pack({ ...(await readKeys(storage)), [baseURL]: key || undefined }),
});

/** An empty key removes the one that is stored. */
export const saveKey = async (storage: Storage, baseURL: string, key: string) =>
  write(storage, await withKey(storage, baseURL, key));

/** The key and the consent go with an endpoint's last set-up. */
export async function removeSetup(storage: Storage, setup: ModelSettings) {
  const left = (await readSaved(storage)).filter((each) => nameOf(each) !== nameOf(setup));
  const stays = (url: string) => url !== setup.baseURL || left.some((each) => each.baseURL === url);
  const keys = Object.entries(await readKeys(storage)).filter(([url]) => stays(url));
  const current = await readSetup(storage);
  await write(storage, {
    [SAVED_KEY]: pack(left),
    [SETUP_KEY]: pack(nameOf(current) === nameOf(setup) ? ModelSettings.parse({}) : current),
    [KEYS_KEY]: pack(Object.fromEntries(keys)),
    [CONSENTS_KEY]: pack((await readConsents(storage)).filter(stays)),
  });
}
