import type { Attendee, Details } from "../event";

// Attendees as people read and type them: `"Smith, John" <john@example.org>, Sam`.

export const nameOfAttendee = ({ name, address }: Attendee) => name || address || "";

export const peopleOf = ({ attendees = [] }: Pick<Details, "attendees">) =>
  attendees.map(nameOfAttendee);

export function printAttendees(attendees: Attendee[] = []): string {
  const printed = attendees.map(({ name, address }) => {
    const safe = name && /[,;、，；"<>@\\]/.test(name) ? JSON.stringify(name) : name;
    return safe && address ? `${safe} <${address}>` : (safe ?? address);
  });
  return printed.join(", ");
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const LIST_MARK = "[,;、，；]";
/** In a sentence, "and" also parts two people. In the editor it can be part of a name. */
const SPOKEN_MARK = String.raw`${LIST_MARK}|&(?!\S*@)|\sand\s|(?<=\S)[和与跟](?=.)`;

function readAttendee(text: string): Attendee {
  const [, written = text, bracketed] = /^(.*?)\s*<([^<>]+)>$/s.exec(text) ?? [];
  if (!bracketed && /^[^\s"@]+@[^\s"@]+$/.test(text)) return { address: text };
  const name = /^".*"$/s.test(written) ? written.slice(1, -1).replace(/\\(.)/g, "$1") : written;
  return { name: name || undefined, address: bracketed };
}

function readList(text: string, mark: string): Attendee[] {
  const entries = text.replace(
    new RegExp(`(${QUOTED}|<[^<>]*>)|${mark}`, "g"),
    (_, whole) => whole ?? "\0",
  );
  return entries.split("\0").flatMap((entry) => (entry.trim() ? readAttendee(entry.trim()) : []));
}

export const readAttendees = (text: string) => readList(text, LIST_MARK);

export const readSpokenAttendees = (text = "") => readList(text, SPOKEN_MARK);

export const isSameAddress = (one?: string, other?: string) =>
  one !== undefined && one.toLowerCase() === other?.toLowerCase();

/** The wanted list, in which everyone who is already known keeps what is known of them. */
export function reconciled(wanted: Attendee[], known: Attendee[] = []): Attendee[] {
  return wanted.map((each) => {
    const old = known.find((other) =>
      each.address
        ? isSameAddress(each.address, other.address)
        : each.name === nameOfAttendee(other),
    );
    if (!old || (each.invited && !old.invited)) return each;
    const name = each.address ? (each.name ?? old.name) : old.name;
    return { ...old, name, answer: each.answer ?? old.answer };
  });
}
