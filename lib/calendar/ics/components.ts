import ICAL from "ical.js";

/** A BEGIN…END block, with its lines unfolded but not yet parsed. */
export interface Component {
  name: string;
  lines: string[];
  children: Component[];
  /** Its END was missing, as in a download that was cut short. */
  unfinished?: boolean;
}

export interface Property {
  name: string;
  parameters: Partial<Record<string, string>>;
  value: string;
  line: string;
}

/** These never stand inside one another, so the next one closes any that was left open. */
const TOP_LEVEL = /^(?:VEVENT|VTODO|VJOURNAL|VFREEBUSY|VTIMEZONE|VCALENDAR)$/;
const MAX_DEPTH = 8;

/** The blocks of a file, one at a time. `ICAL.parse` would refuse them all for one bad line. */
export function* componentsOf(text: string): Generator<{ component: Component; read: number }> {
  const unfolded = text.replace(/\r+\n?/g, "\n").replace(/\n[ \t]/g, "");
  const open: Component[] = [];
  for (const { 0: line, index } of unfolded.matchAll(/[^\n]+/g)) {
    const [, edge, block] = /^(BEGIN|END):([\w-]+)\s*$/i.exec(line) ?? [];
    const name = block?.toUpperCase();
    if (!name) {
      open.at(-1)?.lines.push(line);
      continue;
    }
    const begins = edge?.length === 5;
    const [top] = open;
    if (top && TOP_LEVEL.test(name)) {
      open.length = 0;
      yield {
        component: { ...top, unfinished: begins || name !== top.name },
        read: index / unfolded.length,
      };
    }
    if (!begins) {
      if (open.at(-1)?.name === name) open.pop();
    } else if (name !== "VCALENDAR" && open.length < MAX_DEPTH) {
      const component = { name, lines: [], children: [] };
      open.at(-1)?.children.push(component);
      open.push(component);
    }
  }
  if (open[0]) yield { component: { ...open[0], unfinished: true }, read: 1 };
}

// With no value types, ical.js leaves values as written. It mangles a date that lacks VALUE=DATE.
const RAW = { ...ICAL.design.icalendar, value: {}, property: {}, param: {} };

export function propertyOf(line: string): Property | undefined {
  try {
    const [name, parameters, , value] = ICAL.parse.property(line, RAW) as [
      string,
      Property["parameters"],
      string,
      string,
    ];
    return { name: name.trim(), parameters, value, line };
  } catch {
    return undefined;
  }
}

export const readText = (value: string): string => ICAL.design.icalendar.value.text.fromICAL(value);

export const linesOf = ({ name, lines, children }: Component): string[] => [
  `BEGIN:${name}`,
  ...lines,
  ...children.flatMap(linesOf),
  `END:${name}`,
];
