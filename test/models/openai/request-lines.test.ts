import { expect, test } from "vitest";
import { readRequests, visibleText } from "../../../lib/models/openai/request-lines";
import { tools } from "../../../tools";

const read = (text) =>
  readRequests(
    text,
    tools.map(({ spec }) => spec),
  );
const inputs = (text) => read(text).calls.map((call) => JSON.parse(call.arguments));

test.each([
  ['FUNCTION: get_current_time("Pacific/Auckland")', { timezone: "Pacific/Auckland" }],
  ["FUNCTION: get_current_time(timezone='Oslo')", { timezone: "Oslo" }],
  ['FUNCTION: get_current_time({"timezone": "Oslo"})', { timezone: "Oslo" }],
  ['FUNCTION: get_current_time {"timezone": "Oslo"}', { timezone: "Oslo" }],
  ["FUNCTION: get_current_time(Pacific/Auckland)", { timezone: "Pacific/Auckland" }],
  ["FUNCTION：get_current_time(“东京”)", { timezone: "东京" }],
  ["FUNCTION: get_current_time", {}],
  ["```\nFUNCTION: get_current_time()\n```", {}],
  ["**FUNCTION:** get_current_time(timezone=None)", { timezone: null }],
  [
    'FUNCTION: make_appointment("Tea (green), \\"hot\\"", "Friday 10:30",\n minutes=45, with=["A", "B"])',
    { title: 'Tea (green), "hot"', start: "Friday 10:30", minutes: 45, with: ["A", "B"] },
  ],
  ['FUNCTION: get_current_time("Oslo", "Lima")', { timezone: "Oslo", argument_2: "Lima" }],
])("reads %s and shows none of it", (text, input) => {
  expect(inputs(text)).toEqual([input]);
  expect(read(text).text).toBe("");
});

test("several request lines are several calls, up to a result that the model made up", () => {
  const text =
    'FUNCTION: get_current_time("A")\nFUNCTION: get_current_time("B")\nRESULT: 9:00\nFUNCTION: get_current_time("C")';
  expect(inputs(text)).toEqual([{ timezone: "A" }, { timezone: "B" }]);
});

test("an unfinished request is a bad call, not an answer", () => {
  expect(read('FUNCTION: make_appointment("Tea')).toMatchObject({
    text: "",
    calls: [{ arguments: '("Tea' }],
  });
});

test("no part of a request line shows while it streams", () => {
  const text = 'Let me look.\nFUNCTION: get_current_time("Oslo")';
  for (let length = 0; length <= text.length; length++)
    expect("Let me look.\n").toContain(visibleText(text.slice(0, length), true));
});

test("prose about functions is left alone", () => {
  const text = "Its main function: keeping you awake.";
  expect(read(text)).toEqual({ text, calls: [] });
});
