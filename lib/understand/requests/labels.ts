// `training/README.md` says what each of these means.

export const INTENTS = [
  ...["book", "change", "cancel", "swap", "keep", "free", "agenda"],
  ...["agenda.when", "agenda.end", "agenda.where", "agenda.who", "agenda.length", "agenda.until"],
  ...["agenda.last", "agenda.count", "agenda.hours", "agenda.clashes", "agenda.busiest"],
  ...["agenda.quietest", "time", "time.date", "convert", "more", "yes", "no", "undo", "thanks"],
  ...[
    "undo.correction",
    "help",
    "other",
    "rsvp.yes",
    "rsvp.no",
    "rsvp.maybe",
    "plan",
    "replan",
    "replan.late",
  ],
  ...[
    "hold",
    "hold.take",
    "hold.free",
    "remember.zone",
    "remember.avoid",
    "remember.gap",
    "forget",
  ],
] as const;
export type Intent = (typeof INTENTS)[number];

export const LABELS = [
  ...["title", "name", "event", "old", "when", "anchor", "end", "length", "later", "earlier"],
  ...["longer", "shorter", "repeat", "once", "following", "series", "except", "choice", "who"],
  ...["without", "place", "zone", "to", "remind", "note", "clear", "slot", "iffree", "unless"],
  ...["condition", "only", "video", "count", "each"],
] as const;
export type Label = (typeof LABELS)[number];

export type Kind = Exclude<Intent, `${string}.${string}`> | "rsvp" | "remember";

/** An intent without the question that it asks: "agenda" for "agenda.where". */
export const kindOf = (intent: Intent) => intent.split(".", 1)[0] as Kind;
