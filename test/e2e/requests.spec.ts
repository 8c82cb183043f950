import { call, startEndpoint } from "../fakes/endpoint";
import { book, button, cardOf, expect, lastReply, say, storedEvents, test } from "./extension";

const echo = (result) => `Answer: ${result.replace(/^RESULT of \w+: /, "")}`;
const calling = (name, input) => ({ calls: [call(name, input)] });
const firstFree = (result) =>
  calling("make_appointment", {
    title: "Appointment with Alice",
    with: "Alice",
    start: /- (.+)/.exec(result)[1],
  });

/** The clock as a reply writes it, now or a minute either side. */
function clockIn(zone) {
  const times = [-1, 0, 1].map((minutes) => Temporal.Now.plainTimeISO(zone).add({ minutes }));
  return new RegExp(
    times
      .map(
        ({ hour, minute }) =>
          `\\b0?(${hour}|${hour % 12 || 12}):${String(minute).padStart(2, "0")}`,
      )
      .join("|"),
  );
}

const TIMES = [
  ["What time is it?", undefined, "Europe/Berlin"],
  ["What time is it in New Zealand?", "New Zealand", "Pacific/Auckland"],
  ["东京现在几点了?", "东京", "Asia/Tokyo"],
  ["请问现在纽约几点了", "America/New_York", "America/New_York"],
];

for (const way of ["built-in engine", "native protocol", "text protocol"])
  test(`everyday requests work with the ${way}`, async ({ extension, panel }) => {
    // On a Thursday, a slot is looked for in next week's.
    const isThursday = Temporal.Now.plainDateISO("Europe/Berlin").dayOfWeek === 4;
    await book(panel, `Workshop ${isThursday ? "next " : ""}Thursday 9am to 11am`);
    const before = (await storedEvents(panel)).length;
    const endpoint = await startEndpoint({ refusesTools: way === "text protocol" });
    if (way !== "built-in engine") await extension.useEndpoint(endpoint);
    async function ask(text, ...steps) {
      await button(panel, "New chat").click();
      await expect(panel.getByText("What shall I pencil in?")).toBeVisible();
      endpoint.script.push(...steps);
      await say(panel, text);
    }

    for (const [text, timezone, zone] of TIMES) {
      await ask(text, calling("get_current_time", { timezone }), echo);
      await expect(lastReply(panel)).toContainText(clockIn(zone));
    }
    await ask(
      "What is 3pm Tokyo next Tuesday in Berlin?",
      calling("convert_time", { time: "3pm next Tuesday", from: "Tokyo", to: "Berlin" }),
      echo,
    );
    await expect(lastReply(panel)).toContainText(/Tue.* Tokyo.* is 0?[78]:00.* Tue.* Berlin/);
    await panel.getByText("Converted the time").click();
    await expect(panel.getByRole("definition")).toContainText([
      /"to": "Berlin"/,
      /Asia\/Tokyo, UTC\+9/,
    ]);

    for (const text of [
      "Find a free slot on Thursday and book an appointment with Alice",
      "请在周四我的日历中找一个空闲时段,并与Alice预约。",
    ]) {
      await ask(text, calling("find_free_slots", { when: "Thursday" }), firstFree, echo);
      await expect(cardOf(panel)).toContainText(/Alice.*Thu.*11:00/);
      expect(await storedEvents(panel)).toHaveLength(before);
      await button(panel, "Confirm").click();
      await expect(lastReply(panel)).toContainText(/Alice.*11:00/);
      await panel.getByRole("tab", { name: "Calendar" }).click();
      await expect(
        panel.getByRole("tabpanel", { name: "Calendar" }).getByRole("listitem"),
      ).toHaveCount(before + 1);

      await ask(
        "Cancel my appointment with Alice",
        calling("delete_appointment", { event: "my appointment with Alice" }),
        echo,
      );
      await button(cardOf(panel), "Confirm").click();
      await expect(lastReply(panel)).toContainText(/Cancelled.*Alice/);
      expect(await storedEvents(panel)).toHaveLength(before);
      await expect(panel.getByRole("log")).not.toContainText("FUNCTION");
    }

    await ask("How much caffeine is in green tea?", "About 30 mg a cup.");
    await expect(lastReply(panel)).toContainText(
      way === "built-in engine" ? "needs a language model" : "30 mg",
    );
    await expect(panel.locator(".call")).toHaveCount(0);
    expect(endpoint.requests.length > 0).toBe(way !== "built-in engine");
    endpoint.close();
  });
