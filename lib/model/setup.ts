import { z } from "../schema";
import { pack, readRecord, type Storage, write } from "../storage";
import { BUILTIN, hostPattern } from "./presets";

export const SETUP_KEY = "model";
/** Apart from the settings, so that nothing which copies those can carry a key along. */
const KEYS_KEY = "secret:keys";

export const Setup = z
  .object({
    provider: z.string().default(BUILTIN),
    baseURL: z
      .string()
      .trim()
      .overwrite((url) => url.replace(/(?:\/chat\/completions)?\/*$/, ""))
      .default(""),
    model: z.string().trim().default(""),
    /** "auto" is native tool calls, then text if the endpoint refuses them. */
    protocol: z.enum(["auto", "text"]).default("auto"),
    maxTurns: z.int().min(1).max(25).default(5),
  })
  .refine(({ provider, baseURL }) => provider === BUILTIN || hostPattern(baseURL), {
    path: ["baseURL"],
    error: "must be an http:// or https:// address, with no password in it",
  })
  .refine(({ provider, model }) => provider === BUILTIN || model, {
    path: ["model"],
    error: "is empty",
  });
export type Setup = z.infer<typeof Setup>;

export const ApiKey = z
  .string()
  .trim()
  .regex(/^[\x21-\x7e]*$/, "has a space or a character that no key has");

export const readSetup = async (storage: Storage) =>
  (await readRecord(storage, SETUP_KEY, Setup, "Your model settings record")) ?? Setup.parse({});

/** By base URL, so that a key goes only to the endpoint that it was entered for. */
export const readKeys = async (storage: Storage) =>
  (await readRecord(storage, KEYS_KEY, z.record(z.string(), z.string()), "Your API key record")) ??
  {};

/** @param key left out, the endpoint keeps the key that it has. */
export async function saveSetup(storage: Storage, setup: Setup, key?: string) {
  const keys =
    key === undefined
      ? {}
      : { [KEYS_KEY]: pack({ ...(await readKeys(storage)), [setup.baseURL]: key || undefined }) };
  await write(storage, { [SETUP_KEY]: pack(setup), ...keys });
}
