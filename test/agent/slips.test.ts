import { expect, test } from "vitest";
import { scripted, world } from "../fakes/world";

/** A model makes this call for the message. Resolves to the agenda after Confirm. */
async function after(message, name, input) {
  const setUp = world();
  await setUp.book(
    "Call with Ines tomorrow at 9am",
    "Call with Ines on Monday at 9am",
    "Yoga on Monday at 6pm",
  );
  const model = scripted({ name, input });
  const user = world({
    storage: setUp.storage,
    model: { reply: async (request) => ({ ...(await model.reply(request)), by: "small" }) },
  });
  const { calls } = await user.say(message);
  await user.press("confirm");
  return {
    agenda: await user.agenda(),
    mended: calls.at(-1).mended,
    requests: model.requests.length,
  };
}

test("a day that the model dropped still names the event", async () => {
  const { agenda } = await after("Cancel my first call on Monday", "delete_appointment", {
    event: "my first call",
  });
  expect(agenda.map((line) => line.slice(0, 11))).toEqual(["01-15T09:00", "01-18T18:00"]);
});

test("a shift is the user's length, not a time that the model invented", async () => {
  const input = { event: "my call with Ines", start: "Monday at 7:30am", shift_minutes: 1.5 };
  const { agenda, mended, requests } = await after(
    "Push my call with Ines on Monday by 1.5 hours",
    "update_appointment",
    input,
  );
  expect(agenda[1]).toContain("01-18T10:30");
  expect(mended).not.toContain("1.5");
  expect(requests).toBe(2);
});

test("a booking is on the user's day, not one from an example", async () => {
  const { agenda } = await after("Book chess on Saturday at 4pm", "make_appointment", {
    title: "Chess",
    start: "May 9 at 4pm",
  });
  expect(agenda).toContain("01-16T16:00 Chess");
});

test("a call that agrees with the message is left alone", async () => {
  const { mended } = await after("Move yoga to Tuesday at 7pm", "update_appointment", {
    event: "yoga",
    start: "Tuesday 19:00",
  });
  expect(mended).toBeUndefined();
});
