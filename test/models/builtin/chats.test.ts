import { expect, test } from "vitest";
import { localIso } from "../../../lib/time/format";
import { having } from "../../fakes/week";

async function chat(texts) {
  const user = await having();
  for (const text of texts.split(" | ")) await user.say(text);
  return user.look();
}

async function cardAfter(texts) {
  const { card } = await chat(texts);
  const items = card?.state === "waiting" ? card.items.filter(({ chosen }) => chosen) : [];
  return items.map(({ change, review }) => {
    const { start, title } = review.after ?? review.before;
    return `${change.op} ${localIso(start, "Europe/Berlin").slice(5)} ${title}`;
  });
}

test.each([
  ["book a haircut | what's on Saturday? | 2pm then", ["create 01-16T14:00 Haircut"]],
  ["Gym every Monday | make it Tuesday | 7am", ["create 01-19T07:00 Gym"]],
  [
    "cancel the dentist and book a walk at that time",
    ["delete 01-15T14:00 Dentist", "create 01-15T14:00 Walk"],
  ],
  ["Halloween party at 8pm", []],
  [
    "book a Valentine's Day dinner with Ola at 7pm",
    [expect.stringContaining("create 02-14T19:00")],
  ],
  ["那天中午十二点吃饭", []],
  ["cancel everything tomorrow before the dentist", ["delete 01-15T09:00 Standup"]],
  ["cancel everything tomorrow | I meant just the morning", ["delete 01-15T09:00 Standup"]],
  ["cancel everything on Monday | sorry, Wednesday", ["delete 01-20T10:00 Flight to Oslo"]],
  ["cancel everything next week that isn't recurring", []],
  ["what's on tomorrow? | cancel the morning ones", ["delete 01-15T09:00 Standup"]],
  [
    "when is the dentist? | cancel everything else that day",
    ["delete 01-15T09:00 Standup", "delete 01-15T14:30 Workshop"],
  ],
  ["cancel the dentist | yes | cancel the rest", []],
  ["cancel tomorrow's standup | yes | cancel the rest", ["delete 01-18T09:00 Standup"]],
  [
    "cancel everything tomorrow | except the dentist",
    ["delete 01-15T09:00 Standup", "delete 01-15T14:30 Workshop"],
  ],
  [
    "what's on tomorrow? | cancel the second one | no, the third one",
    ["delete 01-15T14:30 Workshop"],
  ],
  [
    "cancel the dentist and move the workshop to 11 | make that 10:30",
    ["delete 01-15T14:00 Dentist", "update 01-15T10:30 Workshop"],
  ],
  [
    "move the dentist to Monday | forget that, book a swim on Sunday at 9",
    ["create 01-17T09:00 Swim"],
  ],
  ["French on Tuesday at 12 | yes | same again on Thursday", ["create 01-21T12:00 French"]],
  [
    "pilates tomorrow at 6pm | yes | undo | book it for Saturday instead",
    ["create 01-16T18:00 Pilates"],
  ],
  [
    "find two hours on Monday for the report | take the first | actually the second",
    ["create 01-18T11:30 Report"],
  ],
  ["where is the dentist? | make it start 30 minutes later", ["update 01-15T14:30 Dentist"]],
  ["2月9号我请一天假", ["create 02-09T00:00 请一天假"]],
  ["choir on Friday at 5pm | yes | cancel Friday evening's choir", ["delete 01-15T17:00 Choir"]],
  [
    "picnic on 30 Jan at 2pm | yes | and could it be 1pm rather than 2",
    ["update 01-30T13:00 Picnic"],
  ],
  [
    "site visit on the second of February at 9am | no, the fourth",
    ["create 02-04T09:00 Site visit"],
  ],
  ["The day before my flight, at 11am, remind me to pack", ["create 01-19T11:00 Reminder: Pack"]],
  ["删掉18号的Standup | 不是18号，是22号那次", ["delete 01-22T09:00 Standup"]],
  ["we need no more workshops, cancel all future ones", ["delete 01-15T14:30 Workshop"]],
  ["I'm taking Wednesday off so cancel everything that day", ["delete 01-20T10:00 Flight to Oslo"]],
])("“%s” proposes %j", async (texts, lines) => expect(await cardAfter(texts)).toEqual(lines));

test.each([
  ["stretch every day at 7am | not at weekends", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"],
  ["swim Mondays and Fridays at 7am, starting next week", "FREQ=WEEKLY;BYDAY=MO,FR"],
  ["下周开始每天早上七点跑步", "FREQ=DAILY"],
  ["gym every mon and wed 6:30am for 45 min starting jan 18", "FREQ=WEEKLY;BYDAY=MO,WE"],
  ["swim every Monday at 7am | and Thursdays too", "FREQ=WEEKLY;BYDAY=MO,TH"],
])("“%s” repeats as %s", async (texts, rule) =>
  expect((await chat(texts)).item.review.after.rules).toEqual([rule]),
);

test.each([
  ["also remind me a day before", [15, 1440]],
  ["make the reminder an hour before", [60]],
])("at a card with a reminder, “%s” leaves %j", async (text, leads) => {
  const { item } = await chat(`vet on Monday at 3pm, remind me 15 minutes before | ${text}`);
  expect(item.review.after.reminders.toSorted((a, b) => a - b)).toEqual(leads);
});

test("other times for a dinner on the card are that day's evening", async () => {
  const { calls, card } = await chat("dinner with Ola on Monday at 7pm | any other times?");
  const starts = calls
    .at(-1)
    .result.view.slots.map(({ start }) => localIso(start, "Europe/Berlin"));
  expect([card.state, starts[0]]).toEqual(["waiting", "2027-01-18T19:00"]);
});

test("a question about clashes at a new card is about its time", async () => {
  const { last, card } = await chat("vet tomorrow at 2pm | does that clash with anything?");
  expect([card.state, last.text]).toEqual(["waiting", expect.stringContaining("Dentist")]);
});

test("a receipt says that a change reached the whole series", async () =>
  expect((await chat("cancel all my standups | yes")).last.text).toContain("whole series"));

test("a change to a whole series can be narrowed to its first date", async () => {
  const { item } = await chat("move all my standups to 10am | sorry, only the one on Jan 15");
  expect(item.change.scope).toBe("this");
});

test.each([
  ["what time is it in St. Louis?", "America/Chicago"],
  ["what time is it in London, Ontario?", "America/Toronto"],
  ["what time is it in Taipei | how about LA", "America/Los_Angeles"],
])("“%s” tells the time of %s", async (texts, zone) =>
  expect((await chat(texts)).calls.at(-1).result.view.clocks[0].zone).toBe(zone),
);

test("a length in a remark is not added to the one that is asked for", async () => {
  const { item } = await chat("Half an hour won't be enough, make the standup a full hour");
  expect(item.review.after.timing.seconds).toBe(3600);
});
