import { t } from "../base/translate";
import type { SyncStatus } from "../calendar/storage/calendar-list";
import { titleOf } from "../calendar/views/words";
import type { Ledger } from "./ledger";

/** What the user should know after a sync that went through. */
export async function statusOf(ledger: Ledger, sent: string[]): Promise<SyncStatus> {
  const links = ledger.links().map(([, link]) => link);
  const conflicts = links.filter(({ conflict }) => conflict).length;
  const refused = (await ledger.pairsOf(sent)).find(
    ({ pair }) => pair.unsent && pair.link?.refused,
  )?.pair;
  if (refused) {
    const title = titleOf(refused.event ?? { title: t`a cancelled event` });
    return {
      conflicts,
      problem: t`The server refused a change to “${title}” (error ${refused.link?.refused}). It is kept here.`,
    };
  }
  const unreadable = links.flatMap(({ foreign = [] }) => foreign);
  const [first] = unreadable;
  return {
    conflicts,
    problem:
      first &&
      t`{${unreadable.length}, plural, one {# event} other {# events}} could not be read, such as “${titleOf(first)}”: ${first.reason}. Where there is an earlier copy, that is shown.`,
  };
}
