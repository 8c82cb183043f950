import { digest } from "../../base/ids";
import { DAY, HOUR, parseWall } from "../../time/zones";
import { compact } from "../recurrence/rule-text";
import type { Version } from "./read-event";

// A UID should name one event, but some feeds give the same one to every date.

const MARK = "~";

/** The UID that an event shared with others in its file. */
export const sharedUid = (uid: string) => uid.replace(/~\d{8}[\w-]*$/, "");

/** When it was last changed. Some feeds put the event's own date there, which says nothing. */
const changedAt = ({ stamp, part }: Version) =>
  Math.abs(stamp - parseWall(part.timing.start)) > DAY ? stamp : Number.NaN;

/**
 * Sorts the VEVENTs of one UID into events. A lower SEQUENCE is an earlier revision. So is a much
 * older stamp, but as that is less sure, those are given back as `outdated`.
 */
export function eventsAmong(uid: string, versions: Version[]) {
  const masters = versions.filter(({ replaces }) => !replaces);
  if (masters.length < 2) return { groups: new Map([[uid, versions]]), outdated: [] };
  const sequence = masters.reduce(
    (top, each) => Math.max(top, each.sequence),
    Number.NEGATIVE_INFINITY,
  );
  const top = masters.filter((each) => each.sequence === sequence);
  const newest = top.reduce((last, each) => Math.max(last, changedAt(each) || 0), 0);
  const isOutdated = (version: Version) => changedAt(version) < newest - HOUR;
  const nameOf = ({ part }: Version) => `${compact(part.timing.start)}-${digest(part.title)}`;
  const distinct = new Map(
    top.filter((each) => !isOutdated(each)).map((each) => [nameOf(each), each]),
  );
  const series =
    [...distinct.values()].find(({ rules }) => rules.length) ?? [...distinct.values()][0];
  const groups = new Map(
    [...distinct].map(([name, master]) => [
      distinct.size > 1 ? uid + MARK + name : uid,
      master === series ? [master, ...versions.filter(({ replaces }) => replaces)] : [master],
    ]),
  );
  return {
    groups,
    outdated: top.filter((each) => isOutdated(each) && !distinct.has(nameOf(each))),
  };
}
