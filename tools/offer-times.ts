import { defineTool } from "../lib/agent/tool";
import { isChinese } from "../lib/base/chinese";
import { shortId } from "../lib/base/ids";
import { Problem } from "../lib/base/problem";
import { z } from "../lib/base/schema";
import { t } from "../lib/base/translate";
import { creating } from "../lib/calendar/change";
import { nameOfAttendee, readSpokenAttendees } from "../lib/calendar/people/attendees";
import { intervalOf, timingOf } from "../lib/calendar/timing";
import { alternativesIn } from "../lib/scheduling/offers";
import { busyTimesOf, withAddresses, zonesOfPeople } from "../lib/scheduling/people";
import { HELD_FOR } from "../lib/scheduling/plans/holds";
import { resolveTiming } from "../lib/scheduling/resolve-timing";
import { searchFor } from "../lib/scheduling/search";
import { offeredSlots } from "../lib/scheduling/slots";
import { placeArgument } from "../lib/time/arguments";
import { readWhen } from "../lib/time/when";
import { DAY, type Interval } from "../lib/time/zones";

const MAX_TIMES = 10;

export const offerTimes = defineTool({
  name: "offer_times",
  description: "Hold times to offer someone.",
  parameters: {
    with: z.string().optional(),
    when: z.string().optional(),
    count: z.number().optional(),
    minutes: z.number().optional(),
    title: z.string().optional(),
    timezone: z.string().optional().describe("Theirs"),
  },
  async propose(input, context) {
    const [count, minutes] = [input.count || 3, input.minutes || context.preferences.minutes];
    if (count < 1 || count > MAX_TIMES) throw new Problem(t`Offer from 1 to ${MAX_TIMES} times.`);
    if (minutes < 5 || minutes > 1440)
      throw new Problem("minutes must be from 5 to 1440. An hour is 60.", "bad-length", "5–1440");
    const { people } = withAddresses(readSpokenAttendees(input.with), context);
    const zones = input.timezone
      ? [placeArgument(input.timezone, context).zone]
      : zonesOfPeople(people, context);
    const named = alternativesIn(input.when ?? "", context);

    async function found(words: string) {
      const { when, ...search } = searchFor(words, context, true);
      // Nobody can answer in time for a slot today.
      if (!when?.hasDay) search.range.start += DAY;
      const { busy } = await busyTimesOf(people, search.range, context);
      return offeredSlots(
        { ...search, zones, busy: [...busy, ...(search.busy ?? [])] },
        minutes,
        count,
        context,
        1,
      ).slots;
    }
    /** Each of the named days has its turn. */
    const inTurn = (lists: Interval[][]) =>
      lists
        .flatMap((list) => list.map((slot, turn) => ({ slot, turn })))
        .sort((a, b) => a.turn - b.turn)
        .slice(0, count)
        .map(({ slot }) => slot)
        .sort((a, b) => a.start - b.start);
    const exact =
      named.length <= MAX_TIMES &&
      named.every((words) => {
        const when = readWhen(words, context);
        return when?.hasTime && when.hasDay && !when.limit && !when.end;
      });
    const slots = exact
      ? named.map((start) =>
          intervalOf(resolveTiming({ start, minutes }, context).timing, context.zone),
        )
      : inTurn(await Promise.all(named.map(found)));
    if (!slots.length)
      throw new Problem(
        `There is no free slot of ${minutes} minutes then. Ask the user for other days.`,
        "no-slot",
      );

    const names = people.map(nameOfAttendee).join(", ");
    // A title is in the language of its own words, whatever the browser's is.
    const chinese = isChinese(`${input.title} ${names}`);
    const what = input.title ?? (chinese ? "会面" : "Meeting");
    const title =
      !names || what.includes(names)
        ? what
        : chinese
          ? `和${names}${what}`
          : `${what} with ${names}`;
    const planned = {
      kind: "hold" as const,
      offer: shortId(),
      title,
      person: input.with ?? "",
      zone: zones[0] ?? context.zone,
      lapses: context.now.epochMilliseconds + HELD_FOR,
    };
    const items = slots.map((slot) => ({
      change: creating(
        {
          title: chinese ? `暂留：${title}` : `Hold: ${title}`,
          timing: timingOf(slot, context.zone),
          tentative: true,
          planned,
        },
        context.calendarList.defaultId,
      ),
      notes: [],
    }));
    return {
      items,
      remarks:
        !exact && slots.length < count ? [{ kind: "fewer" as const, count: slots.length }] : [],
    };
  },
});
