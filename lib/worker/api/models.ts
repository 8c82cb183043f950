import { INSTRUCTIONS } from "../../agent/prompt";
import { z } from "../../base/schema";
import { checkEndpoint } from "../../models/openai/check";
import { listModels, listOffered } from "../../models/openai/connection";
import { explain } from "../../models/openai/errors";
import { toolsAsText } from "../../models/openai/text-protocol";
import { OPENROUTER, openRouterKey } from "../../models/openrouter";
import { PRESETS } from "../../models/presets";
import {
  ApiKey,
  BaseURL,
  type Endpoint,
  ModelSettings,
  readKeys,
  readSaved,
  readSetup,
  removeSetup,
  saveConsent,
  saveKey,
  saveSetup,
} from "../../models/settings";
import { request } from "./request";
import type { Services } from "./services";

/** Left out, it is the key that is stored for the endpoint. */
const key = ApiKey.optional();

export function modelApi({ workspace: { storage, lock, context }, tools, platform }: Services) {
  const specs = tools.map(({ spec }) => spec);
  const keyed = async (endpoint: Endpoint): Promise<Endpoint> => ({
    ...endpoint,
    key: endpoint.key ?? (await readKeys(storage))[endpoint.baseURL],
  });
  const offeredAt = async (server: { provider: string; baseURL: string }) =>
    (await listOffered(await keyed({ ...server, model: "" }), platform.fetchModel)).map((each) => ({
      ...server,
      ...each,
    }));
  return {
    setup: request({}, () => readSetup(storage)),
    savedSetups: request({}, () => readSaved(storage)),
    // A key is never handed back to a page, only the fact that there is one.
    endpointsWithKeys: request({}, async () => Object.keys(await readKeys(storage))),
    saveSetup: request({ setup: ModelSettings, key }, (input) =>
      lock(() => saveSetup(storage, input.setup, input.key)),
    ),
    removeSetup: request({ setup: ModelSettings }, ({ setup }) =>
      lock(() => removeSetup(storage, setup)),
    ),
    removeKey: request({ baseURL: BaseURL }, ({ baseURL }) =>
      lock(() => saveKey(storage, baseURL, "")),
    ),
    /** The models of Ollama and LM Studio, on their usual ports. */
    findLocalModels: request({}, async () => {
      const servers = ["ollama", "lmstudio"].map((provider) => ({
        provider,
        baseURL: PRESETS[provider]?.baseURL ?? "",
      }));
      return (await Promise.all(servers.map((server) => offeredAt(server).catch(() => [])))).flat();
    }),
    signInToOpenRouter: request({}, () =>
      platform.awakeDuring(async () => {
        const given = await openRouterKey(platform.identity, platform.fetchModel);
        await lock(() => saveKey(storage, OPENROUTER, given));
        const server = { provider: "openrouter", baseURL: OPENROUTER };
        return offeredAt(server).catch((error) =>
          Promise.reject(explain(error, { ...server, model: "", key: given })),
        );
      }),
    ),
    consent: request({ baseURL: BaseURL }, ({ baseURL }) =>
      lock(() => saveConsent(storage, baseURL)),
    ),
    listModels: request(
      { provider: z.string(), baseURL: BaseURL, key, workspace: z.string().optional() },
      async (input) => {
        const endpoint = await keyed({ ...input, model: "" });
        return listModels(endpoint, platform.fetchModel).catch((error) =>
          Promise.reject(explain(error, endpoint)),
        );
      },
    ),
    checkEndpoint: request({ setup: ModelSettings, key }, (input) =>
      platform.awakeDuring(async () =>
        checkEndpoint(
          await keyed({ ...input.setup, key: input.key }),
          { instructions: INSTRUCTIONS, tools: specs, context: await context() },
          platform.fetchModel,
        ),
      ),
    ),
    tools: request({}, () => ({ specs, asText: toolsAsText(specs) })),
  };
}
