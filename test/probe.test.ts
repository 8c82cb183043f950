import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test("the probe prints one line for each line, failures included", () => {
  const at = { now: "2027-01-14T12:00:00", zone: "Asia/Dubai" };
  const lines = [
    { op: "ask", text: "Call with Jo tomorrow at 10", ...at },
    { op: "when", text: "Friday 3-4pm ET", ...at },
    { op: "place", text: "纽约", ...at },
    { op: "when", text: "tea", ...at },
    { op: "dance" },
  ];
  const input = [...lines.map((line) => JSON.stringify(line)), "not json"].join("\n");
  const printed = execFileSync("npm run -s probe", { input, shell: true, encoding: "utf8" });
  expect(
    printed
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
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
