import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const probe = (lines) =>
  execFileSync("npm run -s probe", { input: lines.join("\n"), shell: true, encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("the probe prints one line for each line, failures included", () => {
  const at = { now: "2027-01-14T12:00:00", zone: "Asia/Dubai" };
  const lines = [
    { op: "ask", text: "Call with Jo tomorrow at 10", ...at },
    { op: "when", text: "Friday 3-4pm ET", ...at },
    { op: "place", text: "纽约", ...at },
    { op: "when", text: "tea", ...at },
    { op: "dance" },
  ];
  expect(probe([...lines.map((line) => JSON.stringify(line)), "not json"])).toMatchObject([
    {
      calls: [{ name: "make_appointment" }],
      changes: [{ op: "create", start: "2027-01-15T10:00", people: ["Jo"] }],
      reply: expect.stringContaining("10:00–10:30"),
    },
    { start: "2027-01-15T15:00", end: "2027-01-15T16:00" },
    "America/New_York",
    null,
    { error: expect.stringContaining("op") },
    { error: expect.stringContaining("JSON") },
  ]);
});

test("`before` leaves cards as they would be on screen, and `list` gives the calendar at the end", () => {
  const line = {
    op: "ask",
    now: "2027-01-14T12:00:00",
    zone: "Asia/Dubai",
    before: ["Call with Jo tomorrow at 10", "yes", "Lunch with Al on Monday at noon", "no"],
    text: "Dentist on Tuesday at 9",
    list: { from: "2027-01-14", to: "2027-01-21" },
  };
  expect(probe([JSON.stringify(line)])[0].events).toMatchObject([
    { title: "Call with Jo", start: "2027-01-15T10:00", end: "2027-01-15T10:30" },
    { title: "Dentist", start: "2027-01-19T09:00" },
  ]);
});
