import { defineTool } from "../lib/agent/tool";
import { Problem } from "../lib/base/problem";
import { z } from "../lib/base/schema";
import { type Change, creating } from "../lib/calendar/change";
import { readSpokenAttendees } from "../lib/calendar/people/attendees";
import { calendarIdOf } from "../lib/calendar/uid";
import { withAddresses } from "../lib/scheduling/people";
import { offersTo, timesMeant } from "../lib/scheduling/plans/holds";

export const settleOffer = defineTool({
  name: "settle_offer",
  description: "Book the held time that someone took, and free the rest.",
  parameters: {
    with: z.string().optional(),
    took: z.string().describe('Their time, or "none"'),
  },
  propose(input, context) {
    const offers = offersTo(input.with, context);
    if (!offers.length)
      throw new Problem("No times are held for them. Tell the user.", "no-hold", input.with);
    const none = /^none$/i.test(input.took);
    const taken = none
      ? []
      : offers.flatMap((offer) =>
          timesMeant(input.took, offer, context).map((time) => ({ offer, time })),
        );
    const [only, other] = taken;
    if (!none && (!only || other))
      throw new Problem(
        `“${input.took}” is not one of the held times. Ask the user which is meant.`,
        "which-hold",
        input.took,
      );
    const changes = (only ? [only.offer] : offers)
      .flatMap(({ times }) => times)
      .map(({ uid, revision }): Change => ({ op: "delete", uid, revision, scope: "all" }));
    const items = changes.map((change) => ({ change, notes: [] }));
    if (!only) return { items, remarks: [] };
    const { people, notes } = withAddresses(
      readSpokenAttendees(only.offer.person || (input.with === only.offer.offer ? "" : input.with)),
      context,
    );
    const { timing, location, notes: text, uid } = only.time;
    const { reminder } = context.preferences;
    const meeting = {
      title: only.offer.title,
      timing,
      location,
      notes: text,
      attendees: people.length ? people : undefined,
      reminders: reminder === null ? undefined : [reminder],
    };
    return {
      items: [{ change: creating(meeting, calendarIdOf(uid)), notes }, ...items],
      remarks: [],
    };
  },
});
