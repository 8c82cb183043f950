import { expect, test } from "vitest";
import { localIso } from "../../../lib/time/format";
import { instant, world } from "../../fakes/world";

const STORED = ["01-19T09:00 90 Boiler service", "01-19T19:00 120 Pub quiz @The Swan"];
const [BOILER, QUIZ] = STORED;

async function chat(texts) {
  const user = world();
  await user.make({ title: "Boiler service", start: "2027-01-19T09:00", minutes: 90 });
  await user.make({
    title: "Pub quiz",
    start: "2027-01-19T19:00",
    minutes: 120,
    place: "The Swan",
  });
  for (const text of texts.split(" | ")) await user.say(text);
  return user;
}

/** The calendar once the last card, if one waits, is confirmed. */
async function after(texts) {
  const user = await chat(texts);
  if ((await user.look()).card?.state === "waiting") await user.press("confirm");
  const { calendar, zone } = await user.workspace.context();
  const range = { start: instant("2027-01-14"), end: instant("2027-02-15") };
  return calendar
    .between(range, zone)
    .occurrences.map(
      ({ start, end, allDay, title, location }) =>
        `${localIso(start, zone, allDay).slice(5)} ${(end - start) / 60_000} ${title}${location ? ` @${location}` : ""}`,
    )
    .sort();
}

const weekly = (clock, title, ...days) => days.map((day) => `${day}T${clock} 30 ${title}`);

test.each([
  [
    "rowing on the 25th at 5pm for an hour | yes | same again a week later",
    ["01-25T17:00 60 Rowing", "02-01T17:00 60 Rowing"],
  ],
  [
    "1月25号下午五点划船，一小时 | 确认 | 隔一周同一时间再来一次",
    ["01-25T17:00 60 划船", "02-01T17:00 60 划船"],
  ],
  ["am I free tomorrow from 1 to 3pm? | great, book marking then", ["01-15T13:00 120 Marking"]],
  ["when's the pub quiz? | book supper right after it", ["01-19T21:00 30 Supper"]],
  ["pub quiz几点 | 在那之前一个小时加个取蛋糕", ["01-19T18:00 30 取蛋糕"]],
  ["call with Ines on Monday at 11 | not Ines, Omar", ["01-18T11:00 30 Call with Omar"]],
  [
    "squash on Monday at 9am | make it 10 | go back to what I said first",
    ["01-18T09:00 30 Squash"],
  ],
  ["squash on Monday at 11am | sorry, half past", ["01-18T11:30 30 Squash"]],
  ["2月8号全天搬家 | 9号也要", ["02-08 2880 搬家"]],
  ["retreat on 8 Feb, all day | make that through the 10th", ["02-08 4320 Retreat"]],
  [
    "choir every Friday at 6pm | only for three weeks",
    weekly("18:00", "Choir", "01-15", "01-22", "01-29"),
  ],
  ["每周五晚上六点练琴 | 先排两次", weekly("18:00", "练琴", "01-15", "01-22")],
  [
    "choir every Wednesday at 6pm | make it every Monday",
    weekly("18:00", "Choir", "01-18", "01-25", "02-01", "02-08"),
  ],
  [
    "22号早上九点洗车 | 确认 | 24号下午三点包饺子 | 确认 | 车那个改到十点",
    ["01-22T10:00 30 洗车", "01-24T15:00 30 包饺子"],
  ],
])("“%s” adds %j", async (texts, lines) =>
  expect(await after(texts)).toEqual([...STORED, ...lines].sort()),
);

test.each([
  ["what's on Tuesday? | cancel the evening one", [BOILER]],
  ["what's on Tuesday? | cancel both of them", []],
  ["what's on Tuesday? | cancel the first one | yes | cancel the other one too", []],
  ["what's on Tuesday? | cancel the first one | sorry, cancel the second one", [BOILER]],
  ["what's on Tuesday? | cancel all but the last one", [QUIZ]],
  ["what's on Tuesday? | cancel everything but the first one", [BOILER]],
  [
    "push the pub quiz back 30 minutes | push it 15 minutes more",
    [BOILER, "01-19T19:45 120 Pub quiz @The Swan"],
  ],
  [
    "when's the pub quiz? | swim on Friday at 7am | yes | when's the pub quiz? | move the swim to the day after that",
    [BOILER, QUIZ, "01-20T07:00 30 Swim"],
  ],
  ["cancel the pub quiz | sorry, I meant the boiler service", [QUIZ]],
  ["I need to cancel something | the pub quiz", [BOILER]],
  ["please don't cancel the pub quiz on Tuesday", STORED],
  ["别取消周二的pub quiz", STORED],
  [
    "when's the boiler service? | and the pub quiz? | move the first one to 2pm",
    ["01-19T14:00 90 Boiler service", QUIZ],
  ],
  [
    "push the pub quiz back 30 minutes | actually push it back an hour",
    [BOILER, "01-19T20:00 120 Pub quiz @The Swan"],
  ],
  ["move the pub quiz to Friday evening", [BOILER, "01-22T19:00 120 Pub quiz @The Swan"]],
  [
    "move the boiler service to Thursday 21st at 3pm | yes | put a swim in its old slot",
    ["01-19T09:00 30 Swim", QUIZ, "01-21T15:00 90 Boiler service"],
  ],
])("“%s” leaves %j", async (texts, lines) => expect(await after(texts)).toEqual(lines));

test.each([
  ["what's on 26 January? | and Friday?", "Fri 29 Jan"],
  ["when's the pub quiz? | what's that in Tokyo?", "03:00"],
  ["when's the pub quiz? | am I free on Friday at 3pm? | where is it?", "The Swan"],
])("“%s” is answered with %s", async (texts, words) =>
  expect((await (await chat(texts)).look()).last.text).toContain(words),
);

test("a list of dates that says its month once cancels only those dates", async () => {
  const texts = "choir every Wednesday at 6pm | yes | cancel choir on both 3 and 10 February";
  expect(await after(texts)).toEqual([...STORED, ...weekly("18:00", "Choir", "01-20", "01-27")]);
});

test("a card for one date of a series can be widened in words", async () => {
  const texts =
    "choir every Wednesday at 6pm | yes | move choir on the 3rd of February to 7pm | all of them from then on";
  expect((await after(texts)).slice(2)).toEqual([
    ...weekly("18:00", "Choir", "01-20", "01-27"),
    ...weekly("19:00", "Choir", "02-03", "02-10"),
  ]);
});

const CHOIR = "choir every Monday and Wednesday at 6pm | yes";

test.each([
  "I need to move the pub quiz | never mind, cancel that",
  "when's the pub quiz? | when is my yoga class? | cancel it",
  "when's the pub quiz? | am I free on Sunday at 5pm? | cancel that",
  "what's on Tuesday? | cancel all three",
  "what's on Tuesday? | swim on Friday at 7am | yes | cancel the other one",
  "I need to cancel something | Tuesday",
  "cancel the pub quiz | rename it to boiler service",
  `${CHOIR} | cancel choir on Monday | move it to Wednesday`,
  `${CHOIR} | cancel choir on Monday | yes | cancel the dentist the week after`,
])("“%s” ticks no cancellation", async (texts) => {
  const { card } = await (await chat(texts)).look();
  const items = card?.state === "waiting" ? card.items : [];
  expect(items.filter(({ chosen, change }) => chosen && change.op === "delete")).toEqual([]);
});

test.each(["does it happen every week?", "will that delete all of them?", "no, not all of them"])(
  "“%s” does not widen a cancellation to the series",
  async (text) => {
    const { card } = await (await chat(`${CHOIR} | cancel choir on Monday | ${text}`)).look();
    expect(card.items.map(({ change }) => change.scope)).toEqual(["this"]);
  },
);

test.each([
  ["那周五下午4点安排面试", "01-15T16:00"],
  ["book drinks on the Friday next week at 8pm", "01-22T20:00"],
  ["另外下午3点也要给妈妈打电话", "01-14T15:00"],
  ["move the pub quiz to Thursday 21st at its original time", "01-21T19:00"],
  ["ok then, schedule a call with Peter", undefined],
  ["My exam is on Friday. Book revision the day before at 6pm", undefined],
])("“%s” takes no time from the chat before it", async (text, start) => {
  const user = await chat(`move the boiler service to 9 February at 2pm | yes | ${text}`);
  const { card } = await user.look();
  const event = card?.state === "waiting" ? card.items[0].review.after : undefined;
  expect(event && localIso(event.start, "Europe/Berlin").slice(5)).toBe(start);
});

test.each([
  ["book a call with her tomorrow at 4pm", true],
  ["my aunt is visiting, book dinner with her on Sunday at 7pm", false],
])("after lunch with Ines, whether “%s” is with her is %s", async (text, hers) => {
  const { item } = await (await chat(`lunch with Ines on Monday at noon | yes | ${text}`)).look();
  expect(item.review.after.title.includes("Ines")).toBe(hers);
});

test("a second wish counts from the first one's day", async () =>
  expect(await after("move the pub quiz to 26 Jan at 8pm and book a taxi that day at 7pm")).toEqual(
    [BOILER, "01-26T19:00 30 Taxi", "01-26T20:00 120 Pub quiz @The Swan"],
  ));

test.each([
  "not Ines, Omar | go back to what I said first",
  "make it 10 | yes | same again a fortnight later",
])("after a call with Ines, “%s” has her in its title and its people", async (texts) => {
  const { item } = await (await chat(`call with Ines on Monday at 11 | ${texts}`)).look();
  expect(item.review.after).toMatchObject({
    title: "Call with Ines",
    attendees: [{ name: "Ines" }],
  });
});
