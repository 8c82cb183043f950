import { eventLine, plainFormat, withStale } from "../lib/agent/prompt";
import { defineTool } from "../lib/agent/tool";
import { Problem } from "../lib/base/problem";
import { z } from "../lib/base/schema";
import { readSpokenAttendees } from "../lib/calendar/people/attendees";
import { anchorIn } from "../lib/scheduling/finding/anchors";
import { busyTimesOf, withAddresses, zonesOfPeople } from "../lib/scheduling/people";
import { atUsualHours, searchFor } from "../lib/scheduling/search";
import { blocks, offeredSlots } from "../lib/scheduling/slots";
import { placesArgument, rangeArgument, whenArgument } from "../lib/time/arguments";
import { formatRange, formatSpan, formatTime, zoneName } from "../lib/time/format";
import { typicalHourOf } from "../lib/time/typical-hours";
import { DAY, HOUR, type Interval } from "../lib/time/zones";

const MAX_SLOTS = 6;

export const findFreeSlots = defineTool({
  name: "find_free_slots",
  description: "Suggest free times within working hours. Books nothing.",
  parameters: {
    when: z.string().optional().describe("Day or range, as the user said it"),
    minutes: z.number().optional(),
    title: z.string().optional().describe("What it is for"),
    until: z.string().optional().describe("Last day"),
    places: z.string().optional().describe("Where other attendees are"),
    with: z.string().optional().describe("People who must be free"),
    busy: z.array(z.string()).optional().describe("Other time ranges to avoid"),
  },
  async run(input, context) {
    const [wanted = "", ...excepted] = input.when?.split(/(?=\bexcept )/i) ?? [];
    const anchor = /^except /i.test(wanted) ? undefined : anchorIn(wanted, context);
    const words = [anchor?.range ?? wanted, ...excepted].join(" ");
    const { when, ...search } = searchFor(words || (input.until && "today"), context);
    // Models write 0 for a length that nobody gave.
    const minutes = input.minutes || when?.minutes || context.preferences.minutes;
    if (minutes < 5 || minutes > 1440)
      throw new Problem("minutes must be from 5 to 1440. An hour is 60.", "bad-length", "5–1440");
    const named = when && rangeArgument(when, input.until, context);
    if (named && input.until) Object.assign(search, { range: named, hours: undefined });
    const { people } = withAddresses(readSpokenAttendees(input.with), context);
    const zones = input.places
      ? placesArgument(input.places, context).map(({ zone }) => zone)
      : [...new Set(zonesOfPeople(people, context))];
    const busy = input.busy?.map((block) => {
      const taken = whenArgument(block, context);
      if (!taken.end)
        throw new Problem(`The busy time “${block}” needs an end.`, "unreadable-time", block);
      return rangeArgument(taken, undefined, context);
    });
    const { seen, unseen, ...others } = await busyTimesOf(people, search.range, context);
    const hour = when?.hasTime || when?.part ? undefined : typicalHourOf(input.title ?? "");
    const { slots, stretch } = offeredSlots(
      {
        ...atUsualHours(search, hour),
        zones,
        busy: [...(busy ?? []), ...(search.busy ?? []), ...others.busy],
      },
      minutes,
      MAX_SLOTS,
      context,
    );

    const style = plainFormat(context.zone);
    const abroad = zones.filter((zone) => zone !== context.zone);
    const elsewhere = ({ start }: Interval) =>
      abroad
        .map((zone) => ` (${formatTime(start, plainFormat(zone))} in ${zoneName(zone, "en")})`)
        .join("");
    const text = slots.length
      ? `Free slots (${context.zone})${stretch ? ", partly outside working hours, which do not overlap" : ""}:\n${slots.map((slot) => `- ${formatSpan(slot, style)}${elsewhere(slot)}`).join("\n")}\nNothing is booked yet. To book one, call make_appointment.`
      : `No free slot of ${minutes} minutes in ${formatRange(search.range, style)} within working hours.`;
    const { range } = search;
    const asksIfFree =
      when &&
      range.end - range.start <= DAY + HOUR &&
      !(input.minutes || input.title || input.with);
    const events = asksIfFree
      ? context.calendar
          .between(range, context.zone)
          .occurrences.filter((event) => blocks(event, context))
      : [];
    const few = events.length <= MAX_SLOTS ? events : [];
    const lines = [
      ...few.map((event) => `Booked then: ${eventLine(event, context.zone)}`),
      text,
      unseen.length &&
        `Tell the user that you could not see the calendar of ${JSON.stringify(unseen.join(", "))}.`,
    ];
    return withStale(
      lines.filter(Boolean).join("\n"),
      {
        kind: "slots",
        range,
        minutes,
        slots,
        events: few.length ? few : undefined,
        zones: abroad,
        stretch: stretch || undefined,
        ...(people.length && { seen, unseen }),
      },
      context,
    );
  },
});
