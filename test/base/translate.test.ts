import { expect, test } from "vitest";
import { keyOf, t } from "../../lib/base/translate";
import chinese from "../../lib/base/zh-CN.json";
import { formatSpan } from "../../lib/time/format";
import { englishTexts } from "../../scripts/locales";
import { instant, world } from "../fakes/world";

const texts = englishTexts();
const placeholders = (text) => text.match(/\{\d\}/g)?.sort() ?? [];

test("every text has a Chinese one, and none is left over", () => {
  expect(Object.keys(chinese).sort()).toEqual(texts.toSorted());
});

test("a translation keeps its placeholders, and has no $, which _locales would take for one", () => {
  for (const [english, translated] of Object.entries(chinese)) {
    expect(placeholders(translated), english).toEqual(placeholders(english));
    expect(english + translated).not.toContain("$");
  }
});

test("a plural takes its form from the count, and a value stays text", () => {
  const text = (count) => t`{${count}, plural, one {# event} other {# events}} in ${"{0}#"}`;
  expect([0, 1, 1200].map(text)).toEqual([
    "0 events in {0}#",
    "1 event in {0}#",
    "1,200 events in {0}#",
  ]);
  expect(texts.filter((each) => each.includes("(s)"))).toEqual([]);
});

test("no two texts share a message name", () => {
  expect(new Set(texts.map(keyOf)).size).toBe(texts.length);
});

test.each([
  ["Lunch with Sam tomorrow at 12:30", "make_appointment"],
  ["Find a free slot on Thursday and book an appointment with Alice", "make_appointment"],
  ["What is 3pm Tokyo next Tuesday in Berlin?", "convert_time"],
  ["Find 6 hours for the report next week", "plan_time"],
])("the first screen's example “%s” works in both languages", async (example, tool) => {
  for (const text of [example, chinese[example]]) {
    const { calls } = await world().say(text);
    expect(calls.at(-1).name, text).toBe(tool);
    expect(calls.at(-1).result?.view?.kind).not.toBe("problem");
  }
});

test.each(["2027-01-21T07:00", "2027-01-21T11:45", "2027-01-21T12:00", "2027-01-21T15:30"])(
  "a click on the slot at %s books it in both languages",
  async (wall) => {
    const slot = { start: instant(wall), end: instant(wall) + 45 * 60_000 };
    for (const [locale, text] of [
      ["en-GB", "Book {0}"],
      ["zh-CN", chinese["Book {0}"]],
    ]) {
      const user = world();
      await user.say("When am I free next Thursday?");
      const span = formatSpan(slot, { zone: "Europe/Berlin", locale, hour12: true });
      expect((await user.say(text.replace("{0}", span))).item.review.after, span).toMatchObject(
        slot,
      );
    }
  },
);
