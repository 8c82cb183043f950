import { defineTool } from "../lib/agent/tool";
import { faultsOf, Problem } from "../lib/base/problem";
import { z } from "../lib/base/schema";
import { nameOfAttendee, readSpokenAttendees } from "../lib/calendar/people/attendees";
import { Fact } from "../lib/calendar/storage/memory";
import { placeArgument } from "../lib/time/arguments";
import { weeklyArgument } from "../lib/time/weekly";

export const remember = defineTool({
  name: "remember",
  description: "Keep a standing rule, or where a person is.",
  parameters: {
    person: z.string().optional(),
    place: z.string().optional(),
    keep_free: z.string().optional().describe("Weekly days or hours"),
    title: z.string().optional(),
    gap_minutes: z.number().optional().describe("Between meetings"),
  },
  propose({ person, place, keep_free, title, gap_minutes }, context) {
    if (!person !== !place) throw new Problem("Give person and place together.", "bad-call");
    const zone = place && placeArgument(place, context).zone;
    const { data: facts, error } = z.array(Fact).safeParse([
      ...readSpokenAttendees(person).map((each) => ({
        kind: "person",
        name: nameOfAttendee(each),
        zone,
      })),
      ...(keep_free ? weeklyArgument(keep_free, context) : []).map((time) => ({
        kind: "reserved",
        ...time,
        title,
      })),
      ...(gap_minutes === undefined ? [] : [{ kind: "gap", minutes: gap_minutes }]),
    ]);
    if (!facts?.length)
      throw new Problem(
        faultsOf(error) || "Give person and place, keep_free or gap_minutes.",
        "bad-call",
      );
    return { items: [], facts };
  },
});
