import { expect, test } from "vitest";
import { digest } from "../../lib/base/ids";
import { taggings } from "../../lib/understand/learning/tagger";
import messageWeights from "../../lib/understand/messages/weights.json";
import weights from "../../lib/understand/requests/weights.json";
import { readExamples } from "../../scripts/train/messages/examples";
import { fit } from "../../scripts/train/requests/fit";
import { readSentences } from "../../scripts/train/requests/sentences";
import { scoreMessages } from "../eval/messages";
import { scorePeople } from "../eval/people";

const sentences = readSentences();

test("the weights were trained on the sentences as they are now", () => {
  expect(sentences.length).toBeGreaterThan(8000);
  expect(weights.sentences, "Run npm run train").toBe(digest(JSON.stringify(sentences)));
});

test("the message reader was trained on the messages as they are now", () => {
  expect(messageWeights.messages, "Run npm run train").toBe(digest(JSON.stringify(readExamples())));
});

test("training gives the same weights every time", () => {
  const some = sentences.filter((_, at) => at % 200 === 0);
  expect(fit(some)).toEqual(fit(some));
});

test("the tagger ranks whole paths, and not tokens one by one", () => {
  const barred = Number.NEGATIVE_INFINITY;
  const transitions = [
    [0, 0, barred],
    [0, 0, 0],
    [0, 0, 0],
  ];
  const scores = [
    [1, 0, 0],
    [0, 0, 3],
  ];
  expect(taggings(scores, transitions).slice(0, 1)).toMatchObject([{ tags: [1, 2] }]);
});

// These sets have been seen, so they guard against a step back and measure nothing.
test.each(["requests", "conversations"])(
  "everyday %s stay understood",
  async (file) => {
    const results = await scorePeople("test/eval/people/berlin", file);
    const share = (wanted) =>
      results.filter(({ verdict }) => verdict === wanted).length / results.length;
    expect(share("right")).toBeGreaterThanOrEqual(0.9);
    expect(share("wrong")).toBeLessThanOrEqual(0.04);
  },
  120_000,
);

test("everyday messages stay understood", async () => {
  const results = await scoreMessages("test/eval/messages/chicago.jsonl");
  expect(results.filter(({ whole }) => whole).length).toBeGreaterThanOrEqual(75);
}, 60_000);
