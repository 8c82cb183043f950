import ICAL from "ical.js";
import type { Attendee } from "../event";
import { propertyOf, readText } from "./components";

/** People who are named without being invited. An ATTENDEE line would make servers send mail. */
export const WITH = "x-pencil-in-with";

const ROLES = {
  chair: "CHAIR",
  required: "REQ-PARTICIPANT",
  optional: "OPT-PARTICIPANT",
  informed: "NON-PARTICIPANT",
};
const ANSWERS = {
  pending: "NEEDS-ACTION",
  accepted: "ACCEPTED",
  declined: "DECLINED",
  tentative: "TENTATIVE",
  delegated: "DELEGATED",
};

const nameIn = <Name extends string>(table: Record<Name, string>, value?: string) =>
  (Object.keys(table) as Name[]).find((name) => table[name] === value?.toUpperCase());

/** An ATTENDEE or ORGANIZER line. A role or an answer that we have no name for stays a parameter. */
export function readAddressed(line: string): Attendee {
  // ical.js misreads a line whose name has a backslash, as in “CORP\nancy”.
  const [, { cn, ...parameters }] = ICAL.parse.property(line);
  const { value = "", parameters: written = {} } = propertyOf(line) ?? {};
  const [role, answer] = [nameIn(ROLES, parameters.role), nameIn(ANSWERS, parameters.partstat)];
  if (role) delete parameters.role;
  if (answer) delete parameters.partstat;
  return {
    name: (cn && written.cn?.replace(/\\([,;])/g, "$1").trim()) || undefined,
    address: value.trim().replace(/^mailto:/i, ""),
    role,
    answer,
    parameters: Object.keys(parameters).length ? parameters : undefined,
  };
}

export function readNamed(value: string, address?: string): Attendee {
  const name = readText(value);
  return { name: name === address ? undefined : name, address };
}

function printLine(name: string, parameters: object, type: string, value: string): string {
  const given = Object.entries(parameters).filter(([, each]) => each !== undefined);
  return ICAL.stringify
    .property([name, Object.fromEntries(given), type, value], ICAL.design.icalendar, true)
    .replace(";VALUE=TEXT:", ":");
}

export function printAddressed(property: "attendee" | "organizer", attendee: Attendee): string {
  const { name, address = "", role, answer, parameters } = attendee;
  const known = { cn: name, role: role && ROLES[role], partstat: answer && ANSWERS[answer] };
  const uri = /^[a-z][\w+.-]*:|^[^@]*$/i.test(address) ? address : `mailto:${address}`;
  return printLine(property, { ...known, ...parameters }, "cal-address", uri);
}

export const printAttendee = (attendee: Attendee) =>
  attendee.invited
    ? printAddressed("attendee", attendee)
    : printLine(WITH, { email: attendee.address }, "text", attendee.name ?? attendee.address ?? "");
