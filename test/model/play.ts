import { playing } from "./playing";

/** Plays the steps on the product and on the model, and compares them after each. @param tally counts what happened. */
export async function play(sequence, tally, provider?) {
  const story = [];
  await playing(sequence, tally, story, provider).catch((cause) => {
    throw new Error(`${story.join("\n")}\n${cause.message}`, { cause });
  });
}
