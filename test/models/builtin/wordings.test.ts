import { expect, test } from "vitest";
import { world } from "../../fakes/world";

const [PIANO, BUDGET, LATER] = [
  "01-15T09:00 Piano with Noor",
  "01-15T14:00 Budget talk",
  "01-19T09:00 Piano with Noor",
];

/** @param clicks takes the first reading, if the engine asks. */
async function agendaAfter(text, clicks = false) {
  const user = world();
  await user.book(
    "Piano with Noor tomorrow at 9am",
    "Budget talk tomorrow at 2pm",
    "Piano with Noor on Tuesday at 9am",
  );
  const [choice] = (await user.say(text)).last.choices ?? [];
  const { card } = await (clicks && choice ? user.say(choice.label) : user.look());
  if (card?.state === "waiting") await user.press("confirm");
  return user.agenda();
}

test.each([
  ["Take the budget talk off my calendar", [PIANO, LATER]],
  ["The budget talk isn't happening", [PIANO, LATER]],
  ["The budget talk is off, please remove it", [PIANO, LATER]],
  ["budget talk - delete the next one", [PIANO, LATER]],
  ["Nobody needs the budget talk after all. Call it off.", [PIANO, LATER]],
  ["budget talk - ditch it", [PIANO, LATER]],
  ["Would you mind cancelling the last thing on Friday?", [PIANO, LATER]],
  ["Could the budget talk be removed?", [PIANO, LATER]],
  ["Friday: cancel my first meeting", [BUDGET, LATER]],
  ["Cancel my first Jan 19 meeting", [PIANO, BUDGET]],
  ["Cancel my upcoming meeting with Noor", [BUDGET, LATER]],
  ["Cancel all my upcoming meetings with Noor", [BUDGET]],
  ["Noor is away, so wipe all our meetings", [BUDGET]],
  ["piano: drop all upcoming ones", [BUDGET]],
  ["Change of plans for Friday: all my meetings have to go", [LATER]],
])("“%s” cancels just that", async (text, left) => expect(await agendaAfter(text)).toEqual(left));

test.each([
  ["The budget talk should be called Costs", "01-15T14:00 Costs"],
  ["New name for the budget talk: Costs", "01-15T14:00 Costs"],
  ["budget talk: change its title to Costs", "01-15T14:00 Costs"],
  ["The budget talk needs to start an hour later", "01-15T15:00 Budget talk"],
  ["Could the budget talk be moved to 4pm?", "01-15T16:00 Budget talk"],
  ["Do you mind postponing the budget talk by 30 minutes?", "01-15T14:30 Budget talk"],
  ["My last meeting on Friday could do with a nicer room", BUDGET],
])("“%s” books nothing new", async (text, line) =>
  expect(await agendaAfter(text)).toEqual([PIANO, line, LATER]),
);

test.each([
  ["Book a 'Recital' in my first opening on Monday, unless I meet Noor on Friday", []],
  [
    "Book a 'Recital' in my first opening on Monday, unless I met Noor in the past 3 days",
    ["01-18T09:00 Recital"],
  ],
  ["On Monday at 3pm I'd like an hour with Noor. Call it Recital.", ["01-18T15:00 Recital"]],
  ["Put New Year party in my calendar on Monday at 7pm", ["01-18T19:00 New Year party"]],
])("“%s” books what it says", async (text, added) =>
  expect(await agendaAfter(text)).toEqual([PIANO, BUDGET, ...added, LATER]),
);

test.each([
  ["Cancel my second meeting tomorrow", [PIANO, LATER]],
  ["Cancel my 1st meeting tomorrow", [BUDGET, LATER]],
  ["取消明天的第二个会议", [PIANO, LATER]],
  ["Cancel my third meeting tomorrow", [PIANO, BUDGET, LATER]],
  ["Cancel piano on the 2nd", [PIANO, BUDGET, LATER]],
])("“%s” counts events, and not days", async (text, left) => {
  expect(await agendaAfter(text)).toEqual(left);
});

test.each([
  [
    "Good morning, I'd be grateful if you could cancel the budget talk. Many thanks.",
    [PIANO, LATER],
  ],
  ["Whatever is before noon on Tuesday needs to be cancelled", [PIANO, BUDGET]],
  ["Anything I've got at 2pm tomorrow should be moved", [PIANO, BUDGET, LATER]],
  ["I won't make the budget talk, so drop it", [PIANO, LATER]],
  ["Let's call the budget talk 'Costs' instead", [PIANO, "01-15T14:00 Costs", LATER]],
])("“%s” books nothing", async (text, left) => {
  expect(await agendaAfter(text, true)).toEqual(left);
});

test("an event that fits only by its time is offered to tick, and not cancelled", async () => {
  const user = world();
  await user.book("Piano with Noor on Tuesday at 9am");
  const { card } = await user.say("Bad news, lessons at 9am on Tuesday have to be cancelled");
  expect(card.items).toMatchObject([{ chosen: false, change: { op: "delete" } }]);
});
