import { expect, test } from "vitest";
import { examplesFor } from "../../../lib/models/openai/examples";

test.each([
  ["Please rename the retro to Planning", /update_appointment.*title=/],
  ["Wipe every upcoming lesson with Leif", /delete_appointment/],
  ["Tuesday's class needs to be cancelled", /delete_appointment/],
  ["Lunch with Mia on Monday at 1", /make_appointment/],
  ["If there's been no call with Jo, grab a slot when I'm free", /unless=/],
  ["取消周五的面试", /delete_appointment/],
  ["How much sugar is in an apple?", /^(?!.*FUNCTION)/],
])("the last example for “%s” is of its kind", (request, reply) => {
  expect(examplesFor(request).split("\n").at(-1)).toMatch(reply);
});

test("every request shares the same opening, for a server's cache", () => {
  expect(examplesFor("Cancel gym").startsWith(examplesFor(""))).toBe(true);
});
