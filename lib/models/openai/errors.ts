import { APIConnectionError, APIError } from "openai/core/error";
import { hostOf } from "../../base/hosts";
import { messageOf, Problem } from "../../base/problem";
import { t } from "../../base/translate";
import { PRESETS, presetOf } from "../presets";
import type { Endpoint } from "../settings";

/** What providers write when each thing is wrong. Their status codes do not agree. */
const SIGNS = {
  noTools:
    /does not support (?:tools|function)|support tool use|--jinja|tool.{0,30}not supported|unsupported.{0,20}tool|enable-auto-tool-choice|(?:unknown|unrecognized).{0,40}\btools\b/i,
  needsResponses: /\/v1\/responses|reasoning_effort/i,
  slipped: /tool_use_failed|failed_generation/i,
  noCredit: /insufficient.(?:quota|balance|credit)|credit.balance|(?:spend|usage)_limit_exceeded/i,
  noAllowance: /\blimit: 0\b/,
  noWorkspace: /anthropic-workspace-id/i,
  tooLarge: /request too large/i,
  overflow:
    /context.length|context window|prompt is too long|input token count|reduce the length|context size|range of input length/i,
  badKey: /api.key.{0,20}(?:invalid|not valid)|(?:invalid|incorrect).{0,3}api.key/i,
  noImages: /image|vision|multimodal|mmproj|content.{0,40}\bstring/i,
  loading: /loading model/i,
};
const MAX_DETAIL = 240;

export const shows = (error: unknown, sign: keyof typeof SIGNS) =>
  error instanceof APIError && SIGNS[sign].test(error.message + JSON.stringify(error.error));

/** A 429 that waiting does not cure. */
export const isHopeless = (body: string, endpoint: Endpoint) =>
  (SIGNS.noCredit.test(body) && !presetOf(endpoint).quotaIsRate) ||
  SIGNS.tooLarge.test(body) ||
  SIGNS.noAllowance.test(body);

/** Retry-After is seconds, or a date. */
function secondsToWait({ headers }: APIError) {
  const after = headers?.get("retry-after") ?? "";
  return Math.ceil(Number(after) || (Date.parse(after) - Date.now()) / 1000);
}

export const cutOff = () => new Problem(t`The model's reply was cut off; try again.`);

export const tooLong = () =>
  new Problem(
    t`This message does not fit the model's context; shorten it, or raise the context size on the server and in Settings.`,
  );

export const cannotSee = () =>
  new Problem(
    t`This model does not accept images. Choose one that does, or paste the text in a new chat.`,
  );

export const lacksV1 = ({ baseURL }: Endpoint) =>
  /\/v\d/.test(baseURL) || presetOf({ baseURL }) === PRESETS.deepseek
    ? undefined
    : t`There is no chat API at that address; try ${`${baseURL}/v1`} as the base URL in Settings.`;

function sentenceFor(error: APIError, endpoint: Endpoint, detail: string): string {
  const host = hostOf(endpoint.baseURL);
  // An error that follows a 200 carries its status inside.
  const status = error.status ?? Number(error.code);
  if (status === 401 || shows(error, "badKey"))
    return t`${host} did not accept the API key; check it in Settings.`;
  if (shows(error, "noWorkspace")) return t`This key needs a workspace id; enter it in Settings.`;
  if (shows(error, "noAllowance"))
    return t`Your plan at ${host} allows no requests to this model; choose another model, or change the plan.`;
  if (
    status === 402 ||
    (shows(error, "noCredit") && !(status === 429 && presetOf(endpoint).quotaIsRate))
  )
    return t`Your account at ${host} is out of credit; add some there, or switch to another model.`;
  if (status === 413 || shows(error, "tooLarge"))
    return t`This request is larger than your plan at ${host} allows; start a new chat, or lower the context size in Settings.`;
  if (shows(error, "overflow")) return tooLong().message;
  const seconds = secondsToWait(error);
  if (status === 429 && seconds > 0)
    return t`${host} is limiting requests; wait {${seconds}, plural, one {# second} other {# seconds}}, then retry.`;
  if (status === 429) return t`${host} is limiting requests; wait a minute, then retry.`;
  if (status === 403 && /no body/.test(error.message))
    return t`${host} refuses requests from extensions; save Settings again to allow this host, or set OLLAMA_ORIGINS to chrome-extension://*,moz-extension://* and restart Ollama.`;
  if (status === 403)
    return t`${host} refused the request (${detail}); check what your API key may use.`;
  if (status === 404 || status === 405)
    return (
      (/model/i.test(detail) ? undefined : lacksV1(endpoint)) ??
      t`${host} has no such model or address (${detail}); check the model and the base URL in Settings.`
    );
  if (shows(error, "loading"))
    return t`${host} is still loading the model; wait a moment, then retry.`;
  if (shows(error, "noTools") || shows(error, "slipped"))
    return t`This model cannot make tool calls at ${host}; choose the text protocol or another model in Settings.`;
  return t`${host} reported an error (${detail}); retry, or switch to another model.`;
}

/** One sentence on what went wrong and what to do. Some servers quote the key back; it is removed. */
export function explain(error: unknown, endpoint: Endpoint): Problem {
  if (error instanceof Problem) return error;
  const host = hostOf(endpoint.baseURL);
  const said = endpoint.key ? messageOf(error).replaceAll(endpoint.key, "[key]") : messageOf(error);
  // A gateway answers with a web page, of which only the status says anything.
  const page = error instanceof APIError && /<(?:!doctype|html|body)\b/i.test(said);
  const detail = page ? `${error.status}` : said.slice(0, MAX_DETAIL).replace(/\.$/, "");
  // A connection that dies in the middle of a reply fails as `fetch` does.
  const dead = error instanceof TypeError && /fetch|network|terminated|input stream/i.test(said);
  if (error instanceof APIConnectionError || dead)
    return new Problem(
      t`Could not reach ${host}; check that it is running and that the base URL in Settings is right.`,
    );
  return new Problem(
    error instanceof APIError
      ? sentenceFor(error, endpoint, detail)
      : t`The reply from ${host} broke off (${detail}); try again.`,
  );
}
