import { expect, test } from "vitest";
import { digest } from "../../lib/base/ids";
import { taggings } from "../../lib/understand/learning/tagger";
import weights from "../../lib/understand/requests/weights.json";
import { fit } from "../../scripts/train/fit";
import { readSentences } from "../../scripts/train/sentences";
import { scorePeople } from "../eval/people";

const sentences = readSentences();

test("the weights were trained on the sentences as they are now", () => {
  expect(sentences.length).toBeGreaterThan(8000);
  expect(weights.sentences, "Run npm run train").toBe(digest(JSON.stringify(sentences)));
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
