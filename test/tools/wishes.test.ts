import { expect, test } from "vitest";
import { localIso } from "../../lib/time/format";
import { call } from "../fakes/endpoint";
import { use } from "../fakes/week";
import { scripted, world } from "../fakes/world";

const book = async (input, options?) =>
  (await use("make_appointment", { title: "X", ...input }, options)).item;
const rows = ({ card }) =>
  card.items.map(
    ({ change, review, chosen }) =>
      `${chosen ? "" : "? "}${review.before.timing.start.slice(5, 10)} ${review.before.title} ${change.scope}`,
  );

test.each([
  ["30 minutes before my dentist", "2027-01-15T13:30"],
  ["an hour before my 2pm", "2027-01-15T13:00"],
  ["right before the flight", "2027-01-20T09:30"],
  ["after Monday's standup", "2027-01-18T09:15"],
  ["the evening before the flight", "2027-01-19T17:00"],
  ["the day after the flight at 7pm", "2027-01-21T19:00"],
  ["15 minutes after the flight starts", "2027-01-20T10:15"],
  ["ending 10 minutes before the flight", "2027-01-20T09:20"],
  ["周会结束前十分钟", "2027-01-19T10:50"],
  ["周会结束后", "2027-01-19T11:00"],
  ["周会前半小时", "2027-01-19T09:30"],
  ["on the last day of March", "2027-03-31"],
  ["三月的最后一天", "2027-03-31"],
  ["下个月第一个周三下午三点", "2027-02-03T15:00"],
  ["Good Friday", "2027-03-26"],
  ["除夕晚上八点", "2027-02-05T20:00"],
  ["农历八月十五", "2027-09-15"],
  ["the day after Thanksgiving", "2027-11-26"],
  ["firday half four", "2027-01-15T16:30"],
])("“%s” is %s", async (start, wall) => {
  expect((await book({ start })).review.after.timing.start.slice(0, 16)).toBe(wall);
});

test.each([
  ["Mother's Day", "Europe/London", "2027-03-07"],
  ["Mother's Day", "America/Chicago", "2027-05-09"],
  ["Thanksgiving", "America/Toronto", "2027-10-11"],
  ["Labor Day", "America/Chicago", "2027-09-06"],
])("%s in %s is %s", async (start, zone, day) => {
  expect((await book({ start }, { zone })).review.after.timing.start).toBe(day);
});

test.each([
  [{ title: "Ana's birthday", start: "3 March" }, { rules: ["FREQ=YEARLY"] }],
  [{ title: "奶奶生日", start: "农历八月初三" }, { rules: undefined }],
  [{ title: "Birthday party", start: "3 March" }, { rules: undefined }],
  [{ start: "Monday 6pm", repeat: "fortnightly" }, { rules: ["FREQ=WEEKLY;INTERVAL=2"] }],
  [{ start: "6pm", repeat: "the next 3 Mondays" }, { rules: ["FREQ=WEEKLY;BYDAY=MO;COUNT=3"] }],
  [{ start: "Tuesday between 10 and 12" }, { timing: { seconds: 7200 } }],
  [{ start: "Monday 6pm", reminders: [1440, 60] }, { reminders: [1440, 60] }],
  [{ title: "School run", start: "Monday 7:45" }, { timing: { start: "2027-01-18T07:45:00" } }],
  [{ title: "Dinner", start: "Monday 7:45" }, { timing: { start: "2027-01-18T19:45:00" } }],
  [{ start: "Monday 9am", timezone: "London, Ontario" }, { timing: { zone: "America/Toronto" } }],
])("booking %j gives %j", async (input, { rules, ...rest }) => {
  const { after } = (await book(input)).review;
  expect(after).toMatchObject(rest);
  expect(after.rules).toEqual(rules);
});

test("a dinner's other times are evenings", async () => {
  const { otherTimes } = (await book({ title: "Dinner", start: "Monday 7pm" })).review;
  expect(otherTimes.map(({ start }) => localIso(start, "Europe/Berlin").slice(11))).toEqual([
    "18:00",
    "18:30",
    "19:30",
  ]);
});

test.each([
  [
    { event: "everything tomorrow except the dentist" },
    ["01-15 Standup this", "01-15 Workshop all"],
  ],
  [{ event: "明天的安排，除了Dentist" }, ["01-15 Standup this", "01-15 Workshop all"]],
  [{ event: "everything on Monday except the vet" }, ["? 01-18 Standup this"]],
  [{ event: "all my standups except tomorrow's" }, ["01-18 Standup following"]],
  [{ event: "all my standups except Monday's" }, ["? 01-15 Standup all"]],
  [
    { event: "everything else tomorrow except the dentist" },
    ["01-15 Standup this", "01-15 Workshop all"],
  ],
  [{ event: "everything before the dentist" }, ["01-15 Standup this"]],
  [{ event: "everything tomorrow after the standup" }, ["01-15 Dentist all", "01-15 Workshop all"]],
  [{ event: "everything during the dentist" }, ["01-15 Workshop all"]],
  [{ event: "所有 Dentist之前的" }, ["01-15 Standup this"]],
  [{ event: "all my standups" }, ["01-15 Standup all"]],
  [{ event: "standup", scope: "all" }, ["01-15 Standup all"]],
  [{ event: "Monday's standup" }, ["01-18 Standup this"]],
  [{ event: "Monday's standup, this and the following" }, ["01-18 Standup following"]],
  [{ event: "my dental checkup" }, ["01-15 Dentist all"]],
  [{ event: "the wkshop" }, ["01-15 Workshop all"]],
  [{ event: "the wrokshop" }, ["01-15 Workshop all"]],
  [{ event: "the workshop with Sam" }, ["? 01-15 Workshop all"]],
])("cancelling %j offers %j", async (input, lines) => {
  expect(rows(await use("delete_appointment", input))).toEqual(lines);
});

test.each([
  [
    { event: "Friday's workshop", start: "2 to 4pm" },
    { timing: { start: "2027-01-15T14:00:00", seconds: 7200 } },
  ],
  [{ event: "dentist", extend_minutes: -15 }, { timing: { seconds: 2700 } }],
  [{ event: "dentist", clear: ["place"] }, { location: "" }],
  [{ event: "dentist", start: "all day" }, { timing: { start: "2027-01-15", days: 1 } }],
  [{ event: "flight", start: "Friday" }, { timing: { start: "2027-01-22T10:00:00" } }],
  [{ event: "standup", start: "Monday at 10" }, { key: "2027-01-18T09:00:00" }],
])("changing %j gives %j", async (input, after) => {
  expect((await use("update_appointment", input)).item.review.after).toMatchObject(after);
});

test("a model's call that the words do not bear out is questioned, and stays as it was made", async () => {
  const model = scripted(call("make_appointment", { title: "Gym", start: "Monday 7pm" }));
  const { item } = await world({ model }).say("Book the gym on Tuesday at 7pm");
  expect(item.change.event.timing.start).toBe("2027-01-18T19:00:00");
  expect(item.notes[0]).toMatchObject({
    kind: "meant",
    other: { timing: { start: "2027-01-19T19:00:00" } },
  });
});

test("a model can correct the waiting card", async () => {
  const model = scripted(
    call("make_appointment", { title: "Gym", start: "Monday 7pm", place: "Annex" }),
    call("update_appointment", { event: "card 1", start: "8pm" }),
  );
  const user = world({ model });
  await user.say("Gym on Monday at 7pm at the Annex");
  const { item } = await user.say("make it 8pm");
  expect(model.requests[1].messages[1].calls[0].result.text).toContain("card 1: create");
  expect(item.change.event).toMatchObject({
    location: "Annex",
    timing: { start: "2027-01-18T20:00:00" },
  });
});

test.each([
  ["replan", { late_minutes: 20, except: "dentist" }],
  ["update_appointment", { event: "dentist", minutes: 30, extend_minutes: 15 }],
])("%s refuses arguments of which it would drop one", async (name, input) => {
  const { card, calls } = await use(name, input);
  expect([card, calls[0].result.view.problem]).toEqual([undefined, "bad-call"]);
});

test("a monthly plan made in February owes its hours once", async () => {
  const input = { title: "Report", minutes: 120, per: "month" };
  const { card } = await use("plan_time", input, { now: "2027-02-10T08:00" });
  expect(card.items).toHaveLength(1);
});

test("an all-day event gains one day when the clocks go back", async () => {
  const app = world({
    model: scripted(call("update_appointment", { event: "fair", extend_minutes: 1440 })),
  });
  await app.make({ title: "Fair", start: "2027-10-31 all day" });
  expect((await app.say("A day longer")).item.review.after.timing.days).toBe(2);
});

test.each([
  ["every day except weekends", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"],
  ["every weekday but not Wednesday", "FREQ=WEEKLY;BYDAY=MO,TU,TH,FR"],
  ["every Monday plus Thursday", "FREQ=WEEKLY;BYDAY=MO,TH"],
  ["每天，除了周日", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA"],
  ["双周一次", "FREQ=WEEKLY;INTERVAL=2"],
])("the repeat “%s” is %s", async (repeat, rule) => {
  expect((await book({ start: "Monday 9am", repeat })).review.after.rules).toEqual([rule]);
});

test("a new repeat leaves the dates that are past", async () => {
  const user = await use("update_appointment", { event: "standup", repeat: "except Friday" });
  expect([user.item.change.scope, user.item.review.after.rules[0]]).toEqual([
    "following",
    expect.stringMatching(/BYDAY=MO(?!,)/),
  ]);
});

test.each([
  [{ when: "Monday" }, "01-18T09:15"],
  [{ when: "Monday", title: "Dinner" }, "01-18T19:00"],
  [{ when: "Monday morning", title: "Dinner prep" }, "01-18T09:15"],
  [{ when: "on Tuesday except before 1pm" }, "01-19T13:00"],
  [{ when: "next week except mornings" }, "01-18T12:00"],
  [{ when: "next week except Monday" }, "01-19T09:00"],
])("the first free slot for %j is %s", async (input, start) => {
  const [slot] = (await use("find_free_slots", input)).calls[0].result.view.slots;
  expect(localIso(slot.start, "Europe/Berlin").slice(5)).toBe(start);
});

test("an end “the next morning” counts from the start", async () => {
  const item = await book({ start: "12 February 8pm", end: "8am the next morning" });
  expect(item.change.event.timing.seconds).toBe(12 * 3600);
});

test("“the rest” alone chooses no event", async () => {
  const { card } = await use("delete_appointment", { event: "the rest" });
  expect(card.items.filter(({ chosen }) => chosen)).toEqual([]);
});

test("an end in Chinese keeps the rule's weekdays", async () => {
  const { item } = await use("update_appointment", { event: "standup", repeat: "到一月底为止" });
  expect(item.review.after.rules[0]).toContain("BYDAY=MO,FR");
});
