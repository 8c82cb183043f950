// `training/messages.md` says what each of these means.

export const KINDS = [
  ...["event", "list", "trip", "offer", "availability", "change", "cancel", "none"],
] as const;
export type Kind = (typeof KINDS)[number];

export const SECTIONS = ["body", "header", "signature", "footer", "quoted"] as const;
export type Section = (typeof SECTIONS)[number];

/** What a date or time is. "moved" is "Monday to Tuesday" as old and new, and "word" is no time at all. */
export const ROLES = [
  ...["when", "end", "old", "moved", "repeat", "term", "skip", "sent", "past", "hours"],
  ...["deadline", "detail", "dropped", "aside", "word"],
] as const;
export type Role = (typeof ROLES)[number];

export const LABELS = [
  ...["title", "place", "who", "length", "repeat", "zone", "number", "from", "to", "stay"],
] as const;
export type Label = (typeof LABELS)[number];
