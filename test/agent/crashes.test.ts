import fc from "fast-check";
import { expect, test } from "vitest";
import { findCard } from "../../lib/agent/thread";
import { memoryStorage } from "../../lib/base/storage";
import { forever } from "../fakes/endpoint";
import { THREAD, world } from "../fakes/world";

/** A worker that dies once, just before or just after its write number `at`, and is started again. */
function mortal(at, after) {
  const storage = memoryStorage();
  const deaths = [];
  let [writes, died] = [0, () => {}];
  async function set(items) {
    if (writes++ !== at) return storage.set(items);
    if (after) await storage.set(items);
    deaths.push(at);
    died();
    return forever;
  }
  let app = world({ storage: { ...storage, set } });
  async function run(action) {
    const death = new Promise((resolve) => {
      died = () => resolve("dead");
    });
    if ((await Promise.race([action(app).then(() => app.look()), death])) === "dead") {
      app = world({ storage });
      await app.assistant.resume();
    }
    return app.look();
  }
  return { run, deaths, stored: () => world({ storage }) };
}

const wish = fc.record({
  slot: fc.boolean(),
  answer: fc.constantFrom("confirm", "confirm twice", "yes", "decline", "ignore"),
});

/** Plays the wishes as a user would, who tries again when an action visibly had no effect. */
async function play(wishes, at, after) {
  const { run, deaths, stored } = mortal(at, after);
  const titles = async () => (await stored().events()).map(({ title }) => title);
  const expected = [];
  for (const [index, { slot, answer }] of wishes.entries()) {
    const title = `Talk ${"ABC"[index]}`;
    const text = slot
      ? `Find a free slot on Friday and book "${title}"`
      : `Book "${title}" on Monday at ${9 + index}am`;
    const cardIn = ({ thread }) =>
      findCard(thread, ({ items }) => items[0].change.event.title === title)?.card;
    const send = (words) => run(({ assistant }) => assistant.send(THREAD, words));
    const { version } = cardIn(await send(text)) ?? cardIn(await send(text));
    expect(await titles()).toEqual(expected);
    if (answer === "ignore") continue;

    const press = () =>
      answer === "yes"
        ? send("yes")
        : run(({ assistant }) => assistant[answer.split(" ")[0]](THREAD, version));
    let seen = await press();
    expect((await titles()).includes(title)).toBe(cardIn(seen).state === "confirmed");
    if (cardIn(seen).state === "waiting" || answer === "confirm twice") seen = await press();
    if (answer !== "decline") expected.push(title);
    expect(await titles()).toEqual(expected);
    expect(seen.calls.every(({ result }) => result)).toBe(true);
    expect(seen.last.text).toMatch(answer === "decline" ? /nothing was changed/ : title);
  }
  return deaths.length > 0;
}

test("stopped before or after any write, there is one event per Confirm and none without", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(wish, { minLength: 1, maxLength: 3 }), async (wishes) => {
      let at = 0;
      while (await play(wishes, at, false)) await play(wishes, at++, true);
      expect(at).toBeGreaterThanOrEqual(3 * wishes.length);
    }),
    { numRuns: 12 },
  );
});
