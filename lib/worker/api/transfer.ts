import { Problem } from "../../base/problem";
import { z } from "../../base/schema";
import { readRecord } from "../../base/storage";
import { t } from "../../base/translate";
import { writeIcs } from "../../calendar/ics/write";
import { asGuest, ownAddress } from "../../calendar/people/invitations";
import { calendarIdOf, plainUid } from "../../calendar/uid";
import { type Contents, writeBackup } from "../backup/backup";
import { applyImport, previewOf, readImport } from "../backup/import";
import { request } from "./request";
import type { Services } from "./services";

/** A calendar link that the menu was used on, until the panel has dealt with it. */
export const LINK_KEY = "link";

const source = {
  url: z.string(),
  kind: z.enum(["ics", "backup"]),
  replace: z.boolean().optional(),
};
const ticket = z.string();

export function transferApi({ workspace, platform }: Services) {
  /** Saves reading the file twice. If the worker has restarted since the preview, it is read again. */
  let previewed: { url: string; contents: Contents } | undefined;
  const read = async (url: string, kind: "ics" | "backup") =>
    previewed?.url === url
      ? previewed.contents
      : readImport(await platform.readFile(url), kind, (share) =>
          platform.announce({ kind: "progress", share }),
        );

  return {
    link: request({}, () => readRecord(workspace.storage, LINK_KEY, z.string(), t`The link`)),
    dropLink: request({}, () => workspace.storage.remove([LINK_KEY])),
    previewImport: request(source, ({ url, kind, replace }) =>
      platform.awakeDuring(async () => {
        previewed = { url, contents: await read(url, kind) };
        return previewOf(previewed.contents, await workspace.context(), replace);
      }),
    ),
    applyImport: request(source, ({ url, kind, replace }) =>
      platform.awakeDuring(async () => {
        await applyImport(await read(url, kind), workspace, replace);
        previewed = undefined;
      }),
    ),
    /** One event, one calendar, or else all of them, with each UID once. */
    exportIcs: request(
      { ticket, uid: z.string().optional(), calendar: z.string().optional() },
      async (input) => {
        const events = [...(await workspace.store()).calendar.events()].filter(
          ({ uid }) =>
            uid === (input.uid ?? uid) &&
            calendarIdOf(uid) === (input.calendar ?? calendarIdOf(uid)),
        );
        if (!events.length) throw new Problem(t`There is no event to export.`);
        const distinct = new Map(events.map((event) => [plainUid(event.uid), event]));
        platform.sendFile(
          input.ticket,
          writeIcs(distinct.values(), workspace.system.now()),
          "text/calendar",
        );
      },
    ),
    /** A request for the user to mail by hand. */
    exportInvitation: request(
      { ticket, uid: z.string(), withheld: z.array(z.string()) },
      async (input) => {
        const context = await workspace.context();
        const event = context.calendar.get(input.uid);
        if (!event) throw new Problem(t`There is no event to export.`);
        const attendees = event.attendees?.flatMap((each) =>
          each.address && !input.withheld.includes(each.address) ? asGuest(each) : [],
        );
        // A request must have an organiser, and this is what Outlook writes for one with no address.
        const organizer = { address: ownAddress(event.uid, context) ?? "invalid:nomail" };
        const request = { ...event, attendees, organizer, reminders: undefined };
        platform.sendFile(
          input.ticket,
          writeIcs([request], workspace.system.now(), "REQUEST"),
          "text/calendar",
        );
      },
    ),
    backUp: request({ ticket }, async (input) => {
      const { text, problems } = await workspace.lock(() => writeBackup(workspace));
      platform.sendFile(input.ticket, text, "application/json");
      return problems;
    }),
  };
}
