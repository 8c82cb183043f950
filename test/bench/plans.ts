import { readFileSync } from "node:fs";
import { reviewedCard } from "../../lib/agent/card/reviewed-card";
import { CalendarIndex } from "../../lib/calendar/calendar";
import { contextOf } from "../../lib/calendar/context";
import { readIcs } from "../../lib/calendar/ics/read";
import { Preferences } from "../../lib/calendar/storage/preferences";
import { dayInterval } from "../../lib/time/zones";
import { planTime } from "../../tools/plan-time";
import { compare, median, timed } from "./figures";

const ZONE = "Europe/Berlin";
const system = { now: Date.now, zone: () => ZONE, locale: "en" };

/** From the call to the reviewed card. Each side gets weeks that have not been listed before. */
export async function plans({ small, large }) {
  for (const [size, file] of Object.entries({ "10,000": small, "100,000": large })) {
    // Few events are busy, or there would be no room to plan in.
    const events = (await readIcs(readFileSync(file, "utf8"))).events.map((event, at) => ({
      ...event,
      free: at % Math.ceil(Number(size.replace(",", "")) / 200) > 0,
    }));
    const context = contextOf(new CalendarIndex(events), Preferences.parse({}), system);
    const [planning, listing, blocks] = [[], [], []];
    for (let turn = 0; turn < 9; turn++) {
      const [first, other] = [1, 3].map((weeks) =>
        context.now.toPlainDate().add({ weeks: weeks + 4 * turn }),
      );
      const input = {
        title: "Report",
        minutes: 360,
        when: `${first} to ${first.add({ days: 6 })}`,
      };
      listing.push(await timed(() => context.calendar.between(dayInterval(other, ZONE, 7), ZONE)));
      planning.push(
        await timed(async () => {
          const { items, remarks } = await planTime.propose(
            { arguments: JSON.stringify(input) },
            context,
          );
          blocks.push(
            reviewedCard(
              items.map((item) => ({ ...item, call: "", chosen: true })),
              { remarks },
              context,
            ).items.length,
          );
        }),
      );
    }
    compare(
      `Planning a week (${median(blocks)} blocks) among ${size} events`,
      median(planning),
      "listing it",
      median(listing),
    );
  }
}
