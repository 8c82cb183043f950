import { resolveTargets } from "../lib/agent/targets";
import { defineTool } from "../lib/agent/tool";
import { Problem } from "../lib/base/problem";
import { z } from "../lib/base/schema";
import { isSelf, organizerOver } from "../lib/calendar/people/self";

const ANSWERS = { accept: "accepted", decline: "declined", maybe: "tentative" } as const;

export const answerInvitation = defineTool({
  name: "answer_invitation",
  description: "Answer someone's invitation.",
  parameters: {
    event: z.string(),
    answer: z.enum(["accept", "decline", "maybe"]),
  },
  propose(input, context) {
    const { targets, pick } = resolveTargets(input, context);
    const invitations = targets.filter(({ occurrence }) => organizerOver(occurrence, context));
    const title = targets[0]?.occurrence.title ?? "";
    if (!invitations.length)
      throw new Problem(
        `${JSON.stringify(title)} is no invitation to the user. Tell them.`,
        "no-invitation",
        title,
      );
    const items = invitations.map(({ occurrence: { uid, attendees = [] }, target, corrects }) => {
      const answered = attendees.map((each) =>
        isSelf(each, uid, context) ? { ...each, answer: ANSWERS[input.answer] } : each,
      );
      const patch = { attendees: answered };
      const change = { op: "update" as const, ...target, patch, splitUid: crypto.randomUUID() };
      return { change, notes: [], corrects };
    });
    return { items, pick: pick && (items.length > 1 || targets.length === 1) };
  },
});
