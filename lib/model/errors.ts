import { APIConnectionError, APIError } from "openai/core/error";
import { messageOf, Problem } from "../problem";

export interface Endpoint {
  baseURL: string;
  model: string;
  key?: string;
}

const NO_TOOLS =
  /does not support (?:tools|function)|support tool use|--jinja|tool.{0,30}not supported|unsupported.{0,20}tool|enable-auto-tool-choice|(?:unknown|unrecognized).{0,40}\btools\b/i;
const MAX_DETAIL = 240;

export const refusesTools = (error: unknown) =>
  error instanceof APIError && NO_TOOLS.test(error.message);

export const lacksV1 = ({ baseURL }: Endpoint) =>
  /\/v\d/.test(baseURL) ? "" : ` The base URL may need /v1 at its end: ${baseURL}/v1.`;

/** One sentence on what went wrong and what to do. Some servers quote the key back; it is removed. */
export function explain(error: unknown, endpoint: Endpoint): Problem {
  if (error instanceof Problem) return error;
  const { host } = new URL(endpoint.baseURL);
  const said = endpoint.key ? messageOf(error).replaceAll(endpoint.key, "[key]") : messageOf(error);
  const detail = said.slice(0, MAX_DETAIL);
  if (error instanceof APIConnectionError)
    return new Problem(
      `Could not reach ${host}. Check that it is running and that the base URL in Settings is right.`,
    );
  if (!(error instanceof APIError))
    return new Problem(`The reply from ${host} broke off (${detail}). Try again.`);
  if (error.status === 401)
    return new Problem(`${host} did not accept the API key. Check it in Settings.`);
  if (error.status === 403)
    return new Problem(
      `${host} refused the request (${detail}). Check the API key, and save Settings again to allow this host.`,
    );
  if (error.status === 404)
    return new Problem(
      `${host} has no such model or address (${detail}). Check “${endpoint.model}” in Settings.${lacksV1(endpoint)}`,
    );
  if (error.status === 429)
    return new Problem(
      `${host} is limiting requests (${detail}). Wait a moment, or check your credit.`,
    );
  return new Problem(`${host} reported an error: ${detail}`);
}
