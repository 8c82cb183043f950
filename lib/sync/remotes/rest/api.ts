import { type Fetch, hostOf } from "../../../base/hosts";
import { Problem } from "../../../base/problem";
import { z } from "../../../base/schema";
import { t } from "../../../base/translate";
import type { RemoteCalendar } from "../../../calendar/storage/calendar-list";
import { SignInRefused, Throttled } from "../../remote";

// The JSON APIs of Google and Microsoft.

const Failure = z.object({
  error: z.object({
    code: z.union([z.string(), z.number()]),
    message: z.string().default(""),
    errors: z.array(z.object({ reason: z.string() })).optional(),
    "@event.existingEventId": z.string().optional(),
  }),
});

/** The service itself said no. */
export class Refusal extends Problem {
  constructor(
    host: string,
    readonly status: number,
    readonly reason: string,
    readonly details: z.infer<typeof Failure>["error"],
  ) {
    super(t`${host} refused a request (error ${status}): ${details.message.slice(0, 200)}`);
  }
}

export const refusedWith = (error: unknown, ...statuses: number[]): error is Refusal =>
  error instanceof Refusal && statuses.includes(error.status);

/** For `catch`: what is not there gives nothing. */
export function ifThere(error: unknown): undefined {
  if (!refusedWith(error, 404, 410)) throw error;
}

interface Request {
  method?: "POST" | "PATCH" | "DELETE";
  query?: Record<string, string | undefined>;
  body?: object;
  etag?: string;
}

function failureOf(host: string, status: number, error: z.infer<typeof Failure>["error"]) {
  const reason = error.errors?.[0]?.reason ?? String(error.code);
  if (/rateLimitExceeded|quotaExceeded/i.test(reason)) return new Throttled(host);
  if (reason === "insufficientPermissions")
    return new SignInRefused(
      t`Pencil In needs to see your calendars and to edit events. Sign in again, and allow both.`,
    );
  if (reason === "accessNotConfigured")
    return new Problem(
      t`The Google Calendar API is not enabled in your client's project. Enable it there, and try again.`,
    );
  return new Refusal(host, status, reason, error);
}

/** @param prefer a header for every request. */
export function restApi(fetch: Fetch, prefer?: string) {
  return async <Reply>(
    url: string,
    schema: z.ZodType<Reply>,
    { method, query = {}, body, etag }: Request = {},
  ) => {
    const given = Object.entries(query).flatMap(([name, value]) =>
      value ? `${name}=${encodeURIComponent(value)}` : [],
    );
    const response = await fetch(given.length ? `${url}?${given.join("&")}` : url, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(etag && { "If-Match": etag }),
        ...(prefer && { Prefer: prefer }),
      },
    });
    const empty = response.status === 202 || response.status === 204;
    const json: unknown = empty ? {} : await response.json().catch(() => undefined);
    const reply = schema.safeParse(json);
    if (response.ok && reply.success) return reply.data;
    const { error } = Failure.safeParse(json).data ?? {};
    if (error) throw failureOf(hostOf(url), response.status, error);
    // A hotel's sign-in page must not pass for an empty calendar, or for a missing event.
    throw new Problem(
      t`${hostOf(url)} sent something other than a calendar. The network may want you to sign in.`,
    );
  };
}

export type RestApi = ReturnType<typeof restApi>;
export const Anything = z.object({});

/** The fields that differ, which is all that a PATCH should carry. */
export const changedIn = <Wire extends object>(before: Wire, after: Wire) =>
  Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name as keyof Wire]),
    ),
  ) as Partial<Wire>;

const HUES = {
  red: 0,
  orange: 35,
  green: 135,
  teal: 182,
  blue: 220,
  purple: 275,
  pink: 325,
} as const;

/** The one of our colours that is nearest to "#9fe1e7". */
export function colourOf(hex?: string | null): RemoteCalendar["colour"] {
  if (!hex || !/^#[\da-f]{6}$/i.test(hex)) return undefined;
  const [r = 0, g = 0, b = 0] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  if (Math.max(r, g, b) - Math.min(r, g, b) < 24) return "grey";
  const hue = (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
  const away = (name: keyof typeof HUES) => Math.abs(((hue - HUES[name] + 540) % 360) - 180);
  return (Object.keys(HUES) as (keyof typeof HUES)[]).sort(
    (one, other) => away(one) - away(other),
  )[0];
}
