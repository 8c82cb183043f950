import { hostPattern } from "../../base/hosts";
import { Problem } from "../../base/problem";
import { z } from "../../base/schema";
import { t } from "../../base/translate";
import { Reversal } from "../../calendar/change";
import { CalendarSettings, readCalendarList } from "../../calendar/storage/calendar-list";
import { calendarIdOf } from "../../calendar/uid";
import { Client } from "../../sync/logins";
import { decide, deliveryOf, outboxOf, Resolution } from "../../sync/outbox";
import { isExposed } from "../../sync/remotes/caldav/services";
import { versionsOf } from "../../sync/versions";
import { MINUTE } from "../../time/zones";
import { request } from "./request";
import type { Services } from "./services";

const id = z.string();
const provider = z.enum(["google", "outlook"]);
const address = {
  url: z.string().refine(hostPattern, {
    error: () => t`must be an http:// or https:// address, with no password in it`,
  }),
  /** The user has been warned that it is plain HTTP. */
  exposed: z.boolean(),
};
const filled = z
  .string()
  .min(1, { error: () => t`is empty` })
  .max(1000);

function checkExposure({ url, exposed }: { url: string; exposed: boolean }) {
  if (isExposed(url) && !exposed)
    throw new Problem(t`That address is not encrypted. Use https, or accept the risk first.`);
}

export function syncApi({ workspace, sync, platform }: Services) {
  const syncNew = () =>
    void sync.syncNow(({ status }) => !status?.synced || Boolean(status.failures));
  return {
    calendars: request({}, () => readCalendarList(workspace.storage)),
    changeCalendar: request({ id, look: CalendarSettings.partial() }, (input) =>
      sync.changeCalendar(input.id, () => input.look),
    ),
    chooseDefault: request({ id }, (input) =>
      sync.changeCalendarList((calendarList) => ({ ...calendarList, defaultId: input.id })),
    ),
    subscribe: request({ ...address, id: id.optional() }, (input) => {
      checkExposure(input);
      return platform.awakeDuring(() => sync.subscribe(input.url, input.id)).then(syncNew);
    }),
    connect: request(
      { ...address, user: filled, password: filled },
      async ({ exposed, ...login }) => {
        checkExposure({ ...login, exposed });
        await platform.awakeDuring(() => sync.connect(login));
        void sync.syncNow(({ url }) => Boolean(url));
      },
    ),
    /** What the form for a sign-in shows. */
    signInSetup: request({ provider, id: id.optional() }, async (input) => ({
      hasClient: Boolean(await sync.clientFor(input.provider, input.id)),
      redirectUrl: platform.identity.redirectUrl(input.provider),
    })),
    signIn: request({ provider, client: Client.optional(), id: id.optional() }, async (input) => {
      await platform.awakeDuring(() => sync.signIn(input.provider, input.client, input.id));
      void sync.syncNow(({ url }) => Boolean(url));
    }),
    chooseCalendar: request({ id, url: z.string(), wanted: z.boolean() }, (input) =>
      sync.choose(input.id, input.url, input.wanted).then(syncNew),
    ),
    removeAccount: request({ id }, (input) => sync.remove(input.id).finally(syncNew)),
    syncNow: request({ id: id.optional() }, (input) =>
      sync.syncNow(({ account }) => !input.id || account === input.id, true),
    ),
    /** A page has opened, and the user is about to rely on the calendar. */
    freshen: request({}, () => sync.catchUp(4 * MINUTE)),
    outbox: request({}, async () => (await outboxOf(workspace, sync)).map(({ uid }) => ({ uid }))),
    delivery: request({ writes: z.array(Reversal.omit({ restore: true })) }, async ({ writes }) => {
      const states = await Promise.all(writes.map((write) => deliveryOf(write, sync)));
      return states.find((state) => state !== "sent") ?? "sent";
    }),
    conflicts: request({}, async () => {
      const conflicts = (await outboxOf(workspace, sync)).filter(({ link }) => link?.conflict);
      if (!conflicts.length) return [];
      const zone = await workspace.zone();
      return conflicts.map(({ uid, event, link }) => {
        const theirs = link?.conflict?.event;
        return { uid, seen: theirs?.revision, versions: versionsOf(event, theirs, zone) };
      });
    }),
    decide: request(Resolution.shape, async (resolution) => {
      await decide(resolution, workspace, sync);
      void sync.syncNow((info) => info.id === calendarIdOf(resolution.uid));
    }),
  };
}
