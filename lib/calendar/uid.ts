import { shortId } from "../base/ids";

// An event's uid says which calendar holds it, so one UID can be in several calendars at once.

export const LOCAL = "local";
const PREFIX = /^(cal_[A-Za-z\d]{9})\//;

export const newCalendarId = () => `cal_${shortId()}`;

export const calendarIdOf = (uid: string) => PREFIX.exec(uid)?.[1] ?? LOCAL;

/** The UID as files and servers know it. */
export const plainUid = (uid: string) => uid.replace(PREFIX, "");

export const uidIn = (calendar: string, plain: string) =>
  calendar === LOCAL ? plain : `${calendar}/${plain}`;

export const COLOURS = [
  "blue",
  "green",
  "orange",
  "purple",
  "red",
  "teal",
  "pink",
  "grey",
] as const;
