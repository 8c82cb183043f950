import ICAL from "ical.js";

// It shares no code with today's records, so that it keeps meaning the same when they change.

type Fields = Record<string, unknown>;

/** Applies `change` to every object within a value, innermost first. */
function everywhere(value: unknown, change: (fields: Fields) => Fields): unknown {
  if (Array.isArray(value)) return value.map((each) => everywhere(each, change));
  if (typeof value !== "object" || !value) return value;
  const entries = Object.entries(value).map(([key, each]) => [key, everywhere(each, change)]);
  return change(Object.fromEntries(entries));
}

const renamed = (fields: Fields, names: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [
      Object.hasOwn(names, key) ? names[key] : key,
      value,
    ]),
  );

const ROLES: Fields = {
  CHAIR: "chair",
  "REQ-PARTICIPANT": "required",
  "OPT-PARTICIPANT": "optional",
  "NON-PARTICIPANT": "informed",
};
const ANSWERS: Fields = {
  "NEEDS-ACTION": "pending",
  ACCEPTED: "accepted",
  DECLINED: "declined",
  TENTATIVE: "tentative",
  DELEGATED: "delegated",
};

function personOn(line: string) {
  const [, { cn, ...parameters }, , value] = ICAL.parse.property(line);
  const role = ROLES[parameters.role?.toUpperCase()];
  const answer = ANSWERS[parameters.partstat?.toUpperCase()];
  if (role) delete parameters.role;
  if (answer) delete parameters.partstat;
  return {
    name: cn?.trim() || undefined,
    address: value.trim().replace(/^mailto:/i, ""),
    role,
    answer,
    parameters: Object.keys(parameters).length ? parameters : undefined,
  };
}

/** Format 1 had names in `people`, and kept ATTENDEE, ORGANIZER and STATUS as unread lines in `extra`. */
function withAttendees(fields: Fields): Fields {
  const { people, extra, ...rest } = fields;
  if (!Array.isArray(people) && !(typeof extra === "string" && fields.timing)) return fields;
  const guests: ReturnType<typeof personOn>[] = [];
  let depth = 0;
  const kept = (typeof extra === "string" ? extra.split("\n") : []).filter((line) => {
    depth += /^BEGIN:/i.test(line) ? 1 : /^END:/i.test(line) ? -1 : 0;
    // An e-mail alarm has attendees of its own.
    if (depth) return true;
    if (/^ATTENDEE[;:]/i.test(line)) guests.push(personOn(line));
    else if (/^ORGANIZER[;:]/i.test(line)) rest.organizer = personOn(line);
    else if (/^STATUS:TENTATIVE/i.test(line)) rest.tentative = true;
    else return true;
    return false;
  });
  // A guest who is not in `people` had been removed.
  const attendees = (Array.isArray(people) ? people : undefined)?.map((name) => {
    const at = guests.findIndex((guest) => (guest.name ?? guest.address) === name);
    return at < 0 ? { name } : { ...guests.splice(at, 1)[0], invited: true };
  });
  return { ...rest, attendees, extra: kept.join("\n") || undefined };
}

/** Format 1 could run a call with other arguments than the model's. Those that were run are kept. */
const asRun = ({ mended, ...call }: Fields) => (mended ? { ...call, arguments: mended } : call);

const events = (data: unknown) => everywhere(data, withAttendees);

export const FROM_1 = {
  // Most events have nothing to change, and a large calendar must still open quickly.
  calendar: (records: unknown) =>
    Array.isArray(records)
      ? records.map((each) =>
          each?.people || each?.extra || each?.overrides || each?.phases ? events(each) : each,
        )
      : records,
  undo: events,
  thread: (data: unknown) =>
    everywhere(data, (fields) => renamed(asRun(withAttendees(fields)), { byRules: "builtin" })),
  links: (data: unknown) =>
    everywhere(events(data), (fields) =>
      renamed(fields, { rival: "conflict", print: "fingerprint" }),
    ),
  calendars: (data: unknown) => renamed(data as Fields, { usual: "defaultId" }),
};
