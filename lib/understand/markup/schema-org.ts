import type { PageEvent } from "../page-event";

// JSON-LD and microdata say the same things, so microdata is first put into JSON-LD's shape.

type Thing = Record<string, unknown>;

const EVENT_TYPE = /Event(?:Series)?$|Festival$|Hackathon$|CourseInstance$/;
const STOPS = ["Airport", "Station", "BusStop", "BoatTerminal"];
const MAX_DEPTH = 12;
const MAX_FIELD = 1000;

const isThing = (value: unknown): value is Thing => typeof value === "object" && value !== null;
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
export const squeezed = (text: string) => text.replace(/\s+/g, " ").trim().slice(0, MAX_FIELD);

function textOf(value: unknown): string {
  const [first] = listOf(value);
  const text = isThing(first)
    ? (first["@value"] ?? first.name ?? first.iataCode ?? first["@id"])
    : first;
  return typeof text === "string" ? squeezed(text) : "";
}

function placeOf(value: unknown): string {
  if (!isThing(value)) return textOf(value);
  const { address } = value;
  const street = isThing(address)
    ? [address.streetAddress, address.addressLocality, address.addressRegion]
    : [address];
  const parts = [value.name, ...street].map(textOf).filter(Boolean);
  return /Virtual/.test(textOf(value["@type"]))
    ? textOf(value.url)
    : [...new Set(parts)].join(", ");
}

/** Sites write "2027-1-5 19:00:00 +0100" for what should be ISO. */
export const isoOf = (text: string) =>
  text
    .replace(
      /^(\d{4})-(\d\d?)-(\d\d?)(?!\d)/,
      (_, year, month, day) => `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`,
    )
    .replace(
      /^(.{10})[T ](\d\d?)(:[\d:.]+) ?(?=Z|[+-]|$)/,
      (_, day, hour, rest) => `${day}T${hour.padStart(2, "0")}${rest}`,
    )
    .replace(
      /(T.*[+-])(\d\d?)(?::?(\d\d))?$/,
      (_, time, hours, minutes = "00") => `${time}${hours.padStart(2, "0")}:${minutes}`,
    );

function eventOf(thing: Thing, parent: string): PageEvent[] {
  const isEvent = listOf(thing["@type"]).some((type) => EVENT_TYPE.test(String(type)));
  const journey = thing.departureTime !== undefined;
  const start = isoOf(textOf(journey ? thing.departureTime : thing.startDate));
  if (!start || !(isEvent || journey)) return [];
  const [from, to] = ["departure", "arrival"].map((side) =>
    textOf(STOPS.map((stop) => thing[side + stop]).find(Boolean)),
  );
  const places = listOf(thing.location).map(placeOf).filter(Boolean);
  const [, hours = 0, minutes = 0] = /^PT(?:(\d+)H)?(?:(\d+)M)?/.exec(textOf(thing.duration)) ?? [];
  const end = isoOf(textOf(thing.endDate ?? thing.arrivalTime)) || undefined;
  return [
    {
      title:
        textOf(thing.name) || (journey ? `${from} → ${to}` : textOf(thing.workPerformed) || parent),
      start,
      end,
      minutes: (!end && Number(hours) * 60 + Number(minutes)) || undefined,
      place: places.join(", ") || from || undefined,
      notes: textOf(thing.description) || undefined,
      cancelled: /Cancell?ed/.test(textOf(thing.eventStatus)) || undefined,
    },
  ];
}

/** A booked room, table, car or seat. One for an event or a journey has its times there, and not here. */
function reservationOf(thing: Thing): PageEvent[] {
  const time = (...names: string[]) =>
    isoOf(textOf(names.map((name) => thing[name]).find(Boolean)));
  const stays = time("checkinTime", "checkinDate") || (thing.dropoffTime && time("pickupTime"));
  const start = time("checkinTime", "checkinDate", "pickupTime", "startTime");
  if (!start || !/Reservation$/.test(textOf(thing["@type"]))) return [];
  const { reservationFor, pickupLocation, provider } = thing;
  const [booked, seller] = [
    textOf(reservationFor),
    textOf(
      provider ??
        (isThing(reservationFor) && (reservationFor.rentalCompany ?? reservationFor.provider)),
    ),
  ];
  const vehicle = textOf(thing["@type"])
    .replace(/^.*\/|Reservation$/g, "")
    .replace("RentalCar", "Rental car");
  return [
    {
      title: pickupLocation
        ? [vehicle, [seller, booked].filter(Boolean).join(", ")].filter(Boolean).join(": ")
        : booked,
      start,
      end: time("checkoutTime", "checkoutDate", "dropoffTime", "endTime") || undefined,
      place: placeOf(listOf(pickupLocation ?? reservationFor)[0]) || undefined,
      free: Boolean(stays) || undefined,
      cancelled: /Cancell?ed/.test(textOf(thing.reservationStatus)) || undefined,
    },
  ];
}

function eventsWithin(value: unknown, parent = "", depth = 0): PageEvent[] {
  if (!isThing(value) || depth > MAX_DEPTH) return [];
  const name = textOf(value.name) || parent;
  const inner = Object.entries(value).flatMap(([key, child]) =>
    key === "superEvent" ? [] : eventsWithin(child, name, depth + 1),
  );
  return [...eventOf(value, parent), ...(inner.length ? inner : reservationOf(value))];
}

function jsonLd(script: Element): unknown {
  try {
    // Line breaks inside strings are a common slip.
    return JSON.parse((script.textContent ?? "").replace(/\s+/g, " "));
  } catch {
    return undefined;
  }
}

/** Microdata and RDFa Lite differ in the names of their attributes. */
const VOCABULARIES = [
  { scope: "itemscope", type: "itemtype", property: "itemprop" },
  { scope: "typeof", type: "typeof", property: "property" },
];

function itemsIn(
  document: Document,
  { scope, type, property }: (typeof VOCABULARIES)[number],
): Thing[] {
  const items = new Map<Element, Thing>();
  for (const element of document.querySelectorAll(`[${scope}]`))
    items.set(element, { "@type": element.getAttribute(type)?.trim().split(/\s+/) });
  const nested = new Set<Thing>();
  for (const element of document.querySelectorAll(`[${property}]`)) {
    const owner = items.get(
      element.parentElement?.closest(`[${scope}]`) ?? document.documentElement,
    );
    const item = items.get(element);
    if (!owner || owner === item) continue;
    for (const name of element.getAttribute(property)?.trim().split(/\s+/) ?? []) {
      const attribute = ["content", "datetime", ...(name === "name" ? [] : ["href"])].find((each) =>
        element.hasAttribute(each),
      );
      // Several items may share a name, and each needs a key of its own.
      if (item) owner[name in owner ? `${name} ${nested.size}` : name] = item;
      else owner[name] ??= attribute ? element.getAttribute(attribute) : element.textContent;
    }
    if (item) nested.add(item);
  }
  return [...items.values()].filter((item) => !nested.has(item));
}

export function schemaEvents(document: Document): PageEvent[] {
  const scripts = [...document.querySelectorAll('script[type="application/ld+json"]')].map(jsonLd);
  return eventsWithin([
    scripts,
    ...VOCABULARIES.map((vocabulary) => itemsIn(document, vocabulary)),
  ]);
}
