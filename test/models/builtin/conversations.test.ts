import { describe, expect, test } from "vitest";
import { draftOf } from "../../../lib/calendar/editing/draft";
import { world } from "../../fakes/world";

const [DENTIST, REVIEW] = ["01-15T14:00 Dentist", "01-15T16:00 Design review"];

async function after(...texts) {
  const user = world();
  await user.book("Dentist tomorrow at 2pm", "Design review tomorrow at 4pm");
  for (const text of texts) await user.say(text);
  return user;
}
const added = async (user) =>
  (await user.agenda("2027-01-14", "2027-01-27")).filter(
    (line) => ![DENTIST, REVIEW].includes(line),
  );

describe("a waiting card", () => {
  test.each([
    [["change the time to 4pm"], ["01-18T16:00 Call Jo"]],
    [["change to 4pm"], ["01-18T16:00 Call Jo"]],
    [["Let's do 5pm"], ["01-18T17:00 Call Jo"]],
    [["时间改成四点"], ["01-18T16:00 Call Jo"]],
    [["make it weekly"], ["01-18T15:00 Call Jo", "01-25T15:00 Call Jo"]],
    [["what time is it in Tokyo?"], ["01-18T15:00 Call Jo"]],
    [["what's on Tuesday?", "make it Tuesday"], ["01-19T15:00 Call Jo"]],
    [["also squash on Sunday at 3pm"], ["01-17T15:00 Squash", "01-18T15:00 Call Jo"]],
    [["取消吧"], []],
    [["forget it"], []],
    [["never mind, he can't make it"], []],
    [["what's on tomorrow?", "Jo那个改到十一点"], ["01-18T11:00 Call Jo"]],
  ])("takes %j", async (texts, lines) => {
    expect(await added(await after("Call Jo on Monday at 3pm", ...texts, "yes"))).toEqual(lines);
  });

  test("takes two corrections in one message", async () => {
    const { item } = await (
      await after("Call Jo on Monday at 3pm", "make it 4pm in room 3")
    ).look();
    expect(item.change.event).toMatchObject({
      location: "room 3",
      timing: { start: "2027-01-18T16:00:00" },
    });
  });

  test("ends at the first such hour after its start", async () => {
    const { item } = await (await after("Auditions on Monday at 6pm", "till 8")).look();
    expect(item.change.event.timing.seconds).toBe(7200);
  });

  test("is corrected as it stands after Edit", async () => {
    const user = await after("Call Jo on Monday at 3pm");
    const draft = {
      ...draftOf((await user.look()).item.review.after, "Europe/Berlin"),
      title: "Pitch",
    };
    await user.press("adjust", { item: 0, draft });
    await user.book("make it 4pm");
    expect(await added(user)).toEqual(["01-18T16:00 Pitch"]);
  });

  test("keeps its other events when one is corrected", async () => {
    const user = await after(
      "Swim on Monday at 7am and piano on Tuesday at 6pm",
      "move the piano to 7pm",
      "yes",
    );
    expect(await added(user)).toEqual(["01-18T07:00 Swim", "01-19T19:00 Piano"]);
  });

  test("keeps the day of a move when its time is corrected", async () => {
    const user = await after("Move the dentist to Tuesday at 9am", "make it 11", "yes");
    expect(await added(user)).toEqual(["01-19T11:00 Dentist"]);
  });

  test("closes at the end of the chat after a question", async () => {
    const { last } = await (
      await after("Call Jo on Monday at 3pm", "what's on Tuesday?", "yes")
    ).look();
    expect(last.text).toMatch(/^Booked “Call Jo”/);
  });
});

test.each([
  [["the second one"], "01-19T09:30 Meeting"],
  [["11am"], "01-19T11:00 Meeting"],
  [["only afternoons", "the first one"], "01-19T12:00 Meeting"],
  [["what about Wednesday?", "book lunch with Sam at 1"], "01-20T13:00 Lunch with Sam"],
])("after Tuesday's slots, %j books %s", async (texts, line) => {
  expect(await added(await after("When am I free on Tuesday?", ...texts, "yes"))).toEqual([line]);
});

test.each([
  [
    ["What's on tomorrow?", "move the last one to 5", "yes"],
    [DENTIST, "01-15T17:00 Design review"],
  ],
  [["What's on tomorrow?", "cancel it", "the dentist", "yes"], [REVIEW]],
  [["Cancel the dentist", "no, I meant the design review", "yes"], [DENTIST]],
  [
    ["Check if I'm free on Thursday and book an appointment with Alice", "yes"],
    [DENTIST, REVIEW, "01-21T09:00 Appointment with Alice"],
  ],
  [["undo"], [DENTIST]],
  [["Please clear everything on Friday", "yes"], []],
  [["撤销", "撤销", "撤销", "yes"], []],
  [
    ["Gym on Monday at 7pm", "no", "取消吧", "yes"],
    [DENTIST, REVIEW],
  ],
  [
    ["Move the dentist", "Monday at 9", "yes"],
    [REVIEW, "01-18T09:00 Dentist"],
  ],
  [
    ["Put something in for Monday at 11am", "Budget prep", "yes"],
    [DENTIST, REVIEW, "01-18T11:00 Budget prep"],
  ],
  [
    ["Book a meeting with Bob on Monday", "3pm", "yes"],
    [DENTIST, REVIEW, "01-18T15:00 Meeting with Bob"],
  ],
  [
    ["Coffee with Liam on Monday at 9am", "yes", "same again on Wednesday", "yes"],
    [DENTIST, REVIEW, "01-18T09:00 Coffee with Liam", "01-20T09:00 Coffee with Liam"],
  ],
  [
    ["Find me an hour on Monday afternoon for the grant application", "2pm works", "yes"],
    [DENTIST, REVIEW, "01-18T14:00 Grant application"],
  ],
  [
    [
      "Swim every Monday at 7am, 2 times",
      "yes",
      "cancel all my swims",
      "actually only the one on 25 Jan",
      "yes",
    ],
    [DENTIST, REVIEW, "01-18T07:00 Swim"],
  ],
  [
    ["1月24号起每周日上午十点学钢琴，先上两次，一次45分钟", "yes"],
    [DENTIST, REVIEW, "01-24T10:00 学钢琴", "01-31T10:00 学钢琴"],
  ],
  [["Cancel the dentist", "yes", "and the design review too", "yes"], []],
  [
    [
      "Swim every Monday at 7am, 2 times",
      "yes",
      "cancel swim on the 18th",
      "sorry I meant the 25th",
      "yes",
    ],
    [DENTIST, REVIEW, "01-18T07:00 Swim"],
  ],
  [
    ["I might move the dentist, not sure", "Monday at 9am", "yes"],
    [REVIEW, "01-18T09:00 Dentist"],
  ],
  [
    ["Drinks on the same day as the dentist at 6pm", "yes"],
    [DENTIST, REVIEW, "01-15T18:00 Drinks"],
  ],
  [
    ["Book 30 minutes for expenses tomorrow between 2pm and 4pm", "yes"],
    [DENTIST, "01-15T14:30 Expenses", REVIEW],
  ],
  [
    ["Spin on Monday at 6pm", "repeat it weekly, 2 weeks in total", "yes"],
    [DENTIST, REVIEW, "01-18T18:00 Spin", "01-25T18:00 Spin"],
  ],
  [
    ["When is the dentist?", "make it the day after, same time", "yes"],
    [REVIEW, "01-16T14:00 Dentist"],
  ],
  [
    ["Site visit Monday 1-2pm", "yes", "then 30 min right after to write notes", "yes"],
    [DENTIST, REVIEW, "01-18T13:00 Site visit", "01-18T14:00 Write notes"],
  ],
  [
    [
      "Swim every Monday at 7am, 2 times",
      "yes",
      "Move swim on 2027-01-25 to 8am, only this one",
      "yes",
    ],
    [DENTIST, REVIEW, "01-18T07:00 Swim", "01-25T08:00 Swim"],
  ],
  [
    ["Swap the dentist and the design review", "yes"],
    ["01-15T14:00 Design review", "01-15T16:00 Dentist"],
  ],
])("%j leaves %j", async (texts, lines) => {
  expect(await (await after(...texts)).agenda()).toEqual(lines);
});

test("an event's time can be asked for in another zone", async () => {
  const { last } = await (await after("What time is the design review in Tokyo?")).look();
  expect(last.text).toContain("**00:00** on Sat 16 Jan in Tokyo");
});

test("a range of hours on each weekday of one week ends with that week", async () => {
  const user = await after("Walk the dog 6:30-7am every weekday next week", "yes");
  expect(await added(user)).toHaveLength(5);
});

test("a new hour for a rule keeps its “before”", async () => {
  const { card } = await (await after("No meetings before 10", "make it 9:30")).look();
  expect(card.facts).toMatchObject([{ fact: { from: "00:00", to: "09:30" } }]);
});

test("a cancellation that fits no event does not become part of a title", async () => {
  const { item } = await (await after("周一下午三点开会，再把跳伞课取消")).look();
  expect(item.change.event.title).toBe("开会");
});

test("a small move does not offer the other half of the day", async () => {
  const { item } = await (await after("Reading on Monday at 6pm", "yes", "make it 6:30")).look();
  expect(item.notes.filter(({ kind }) => kind === "doubt")).toEqual([]);
});

test("a receipt can be corrected", async () => {
  const { item } = await (await after("actually make it 45 minutes")).look();
  expect(item.review.after).toMatchObject({ title: "Design review", timing: { seconds: 2700 } });
});

test.each([[[]], [["yes"]]])(
  "“make it Tuesday” moves a new series' rule, after %j",
  async (texts) => {
    const user = await after("Gym every Monday at 7pm", ...texts, "make it Tuesday", "yes");
    expect(await added(user)).toEqual(["01-19T19:00 Gym", "01-26T19:00 Gym"]);
  },
);

test("after Undo, nothing says that the event is booked", async () => {
  const { thread, last } = await (await after("undo")).look();
  expect(last.text).toBe("Undone.");
  expect(thread.entries.filter(({ text }) => /Booked “Design/.test(text))).toEqual([]);
});

test("a condition that cannot be weighed is asked about, and a click goes ahead", async () => {
  const user = await after("If it doesn't rain, book a picnic on Saturday at 1pm");
  const { last } = await user.look();
  expect(last.text).toContain("I can't check “If it doesn't rain”");
  await user.book(last.choices[0].label);
  expect(await added(user)).toEqual(["01-16T13:00 Picnic"]);
});

test("a time that was not used is named", async () => {
  const { last } = await (
    await after("I land at 4pm so put dinner with Noor on Monday at 8pm")
  ).look();
  expect(last.text).toBe("I left out “at 4pm”.");
});
