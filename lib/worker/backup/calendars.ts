import { type CalendarList, CalendarSettings } from "../../calendar/storage/calendar-list";
import { LOCAL } from "../../calendar/uid";
import { isSamePath } from "../../sync/found";

/** The list as a backup holds it. It has no password or feed address, so each account asks for its own. */
export const withoutSyncState = ({
  calendars,
  accounts,
  defaultId,
}: CalendarList): CalendarList => ({
  calendars: calendars.map(({ status, ...info }) => info),
  accounts: accounts.map((account) => ({ ...account, signedOut: true })),
  defaultId,
});

/** The backup's names and colours, and those of its accounts that are not here. `added` are their calendars. */
export function restoredList(here: CalendarList, backup: CalendarList) {
  const saved = withoutSyncState(backup);
  const accountHere = (id?: string) => {
    const { kind, host, user } = saved.accounts.find((each) => each.id === id) ?? {};
    const feed = saved.calendars.find(({ account }) => account === id)?.name;
    const isFeed = (other: string) =>
      here.calendars.some(({ account, name }) => account === other && name === feed);
    return here.accounts.find(
      (each) =>
        each.id === id ||
        (each.kind === kind && each.host === host && (user ? each.user === user : isFeed(each.id))),
    );
  };
  const twins = new Map(
    here.calendars.map((info) => [
      info,
      saved.calendars.find(({ id, account, url }) =>
        account
          ? info.account && accountHere(account)?.id === info.account && isSamePath(url, info.url)
          : id === info.id,
      ),
    ]),
  );
  const accounts = saved.accounts.filter(({ id }) => !accountHere(id));
  const added = saved.calendars.filter(
    ({ id, account }) => id !== LOCAL && accounts.some((each) => each.id === account),
  );
  const calendars = [...twins].map(([info, twin]) => ({
    ...info,
    ...(twin && CalendarSettings.parse(twin)),
  }));
  const wanted =
    [...twins].find(([, twin]) => twin?.id === saved.defaultId)?.[0] ??
    added.find(({ id }) => id === saved.defaultId);
  return {
    added,
    calendarList: {
      calendars: [...calendars, ...added],
      accounts: [...here.accounts, ...accounts],
      defaultId: wanted?.id ?? here.defaultId,
    },
  };
}
