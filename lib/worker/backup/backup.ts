import { Thread } from "../../agent/thread";
import { listThreads, loadThread } from "../../agent/thread-store";
import { FORMAT_VERSION, migrated } from "../../base/migrations";
import { faultsOf, messageOf, Problem } from "../../base/problem";
import { z } from "../../base/schema";
import { pack } from "../../base/storage";
import { t } from "../../base/translate";
import { CalendarEvent } from "../../calendar/event";
import type { IcsContents } from "../../calendar/ics/read";
import {
  CALENDAR_LIST_KEY,
  CalendarList,
  readCalendarList,
} from "../../calendar/storage/calendar-list";
import { Preferences } from "../../calendar/storage/preferences";
import { PREFERENCES_KEY, type Workspace } from "../../calendar/storage/workspace";
import { calendarIdOf, LOCAL } from "../../calendar/uid";
import { BUILTIN } from "../../models/presets";
import { ModelSettings, readSaved, readSetup, SAVED_KEY, SETUP_KEY } from "../../models/settings";
import { markedIn } from "../../sync/ledger";
import { withoutSyncState } from "./calendars";

const FORMAT = "pencil-in-backup";
const Header = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
/** Each part is checked on its own, so that one damaged record costs nothing else. */
const Backup = z.object({
  events: z.array(z.unknown()),
  chats: z.array(z.unknown()),
  preferences: z.unknown().optional(),
  model: z.unknown().optional(),
  models: z.unknown().optional(),
  calendars: z.unknown().optional(),
});
const SavedThread = z.object({ updated: z.number(), thread: Thread });
type SavedThread = z.infer<typeof SavedThread>;

/** Events, chats and settings. Keys, passwords and feed addresses are in records that this never reads. */
export async function writeBackup({ storage, store, preferences }: Workspace) {
  const { calendar } = await store();
  const left = [...calendar.damage];
  const readable = <T>(record: Promise<T>) =>
    record.catch((error) => void left.push(messageOf(error)));
  const chats = [];
  for (const { id, updated } of await listThreads(storage)) {
    const thread = await readable(loadThread(storage, id));
    if (thread) chats.push({ updated, thread });
  }
  const settings = {
    preferences: await readable(preferences()),
    model: await readable(readSetup(storage)),
    models: await readable(readSaved(storage)),
    calendars: await readable(readCalendarList(storage).then(withoutSyncState)),
  };
  const unsent = new Set(await markedIn(storage));
  const text = JSON.stringify({
    format: FORMAT,
    version: FORMAT_VERSION,
    ...settings,
    chats,
    // A server has its own events, but for the changes that it has not got yet.
    events: [...calendar.events()].filter(
      ({ uid }) => calendarIdOf(uid) === LOCAL || unsent.has(uid),
    ),
  });
  return { text, problems: left };
}

export interface Contents extends IcsContents {
  /** For a backup: its chats, and its settings ready to store. */
  rest?: {
    records: Record<string, string>;
    chats: SavedThread[];
    calendarList?: CalendarList;
    settings: boolean;
    endpoint?: string;
  };
}

function parse(text: string) {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    if (/^\s*BEGIN:VCALENDAR/i.test(text))
      throw new Problem(t`That is a calendar file, not a backup. Import it in the Calendar tab.`);
    throw new Problem(
      text.slice(0, 200).includes(FORMAT)
        ? t`That backup is cut short or damaged, so nothing in it can be trusted.`
        : t`That is not a Pencil In backup. A backup is a .json file made in Settings.`,
    );
  }
  const version = Header.safeParse(json).data?.version;
  if (version === undefined)
    throw new Problem(
      t`That is not a Pencil In backup. A backup is a .json file made in Settings.`,
    );
  if (version > FORMAT_VERSION)
    throw new Problem(
      t`That backup is from a newer Pencil In (format ${version}). Update to restore it.`,
    );
  const { data, error } = Backup.safeParse(json);
  if (!data) throw new Problem(t`That backup is damaged (${faultsOf(error)}).`);
  const today = (kind: string, record: unknown) => migrated(kind, version, record);
  return {
    events: today("calendar", data.events) as unknown[],
    chats: data.chats.map((saved) => today("thread", saved)),
    preferences: today(PREFERENCES_KEY, data.preferences),
    model: today(SETUP_KEY, data.model),
    models: today(SAVED_KEY, data.models),
    calendars: data.calendars && today(CALENDAR_LIST_KEY, data.calendars),
  };
}

export function readBackup(text: string): Contents {
  const backup = parse(text);
  const skipped: Contents["skipped"] = [];
  function checked<T>(schema: z.ZodType<T>, record: unknown, name: string): T[] {
    const { data, error } = schema.safeParse(record);
    if (data) return [data];
    const title = z.object({ title: z.string() }).safeParse(record).data?.title ?? name;
    if (record !== undefined)
      skipped.push({ title, reason: t`it is damaged (${faultsOf(error).slice(0, 120)})` });
    return [];
  }
  const events = backup.events.flatMap((event) => checked(CalendarEvent, event, t`An event`));
  const chats = backup.chats.flatMap((saved) => checked(SavedThread, saved, t`A chat`));
  const [preferences] = checked(Preferences, backup.preferences, t`Calendar settings`);
  const [model] = checked(ModelSettings, backup.model, t`Model settings`);
  const records: Record<string, string> = {};
  if (preferences) records[PREFERENCES_KEY] = pack(preferences);
  if (model) records[SETUP_KEY] = pack(model);
  for (const models of checked(z.array(ModelSettings), backup.models, t`Model settings`))
    records[SAVED_KEY] = pack(models);
  const endpoint = (model?.provider !== BUILTIN && model?.baseURL) || undefined;
  const [calendarList] = checked(CalendarList, backup.calendars, t`Your list of calendars`);
  const rest = { records, chats, calendarList, settings: Boolean(preferences ?? model), endpoint };
  return {
    events: [...new Map(events.map((event) => [event.uid, event])).values()],
    skipped,
    rest,
  };
}
