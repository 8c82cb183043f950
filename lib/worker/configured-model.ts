import type { Model, UserMessage } from "../agent/model";
import { Problem } from "../base/problem";
import { t } from "../base/translate";
import { browserModel } from "../models/browser/model";
import { promptApi } from "../models/browser/prompt-api";
import { BUILTIN_MODEL } from "../models/builtin/engine";
import { endpointModel } from "../models/openai/endpoint";
import { BROWSER, BUILTIN, destinationOf, runsHere } from "../models/presets";
import { quickFirst } from "../models/quick-first";
import { type ModelSettings, readConsents, readKeys, readSetup } from "../models/settings";
import type { Platform } from "./platform";

/** One that runs on another computer needs the user's consent before anything goes to it. */
const consenting = (setup: ModelSettings, { storage, fetchModel }: Platform): Model => ({
  async reply(request) {
    const { baseURL } = setup;
    if (!runsHere(setup) && !(await readConsents(storage)).includes(baseURL)) {
      const host = destinationOf(setup);
      throw new Problem(
        setup.hideTitles
          ? t`This chat is about to go to ${host}: what you type or select, today's date, your time zone, and the busy times that the model looks up, without titles.`
          : t`This chat is about to go to ${host}: what you type or select, today's date, your time zone, and the titles, times, people and places of events that the model looks up.`,
        "consent",
        baseURL,
      );
    }
    const key = (await readKeys(storage))[baseURL];
    return endpointModel({ ...setup, key }, fetchModel).reply(request);
  },
});

/** The model that Settings name. */
export async function configuredModel(platform: Platform, request?: UserMessage) {
  const setup = await readSetup(platform.storage);
  if (setup.provider === BUILTIN) return BUILTIN_MODEL;
  const model =
    setup.provider === BROWSER ? browserModel(promptApi()) : consenting(setup, platform);
  const quick = setup.quickFirst && request?.builtin !== false;
  return { model: quick ? quickFirst(model) : model, maxTurns: setup.maxTurns };
}
