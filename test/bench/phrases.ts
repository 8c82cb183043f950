import * as chrono from "chrono-node";
import { isChinese } from "../../lib/base/chinese";
import { readWhens } from "../../lib/time/when";
import { readMessage } from "../../lib/understand/messages/read";
import { reader } from "../../lib/understand/requests/trained";
import { rowsOf } from "../eval/rows";
import { hereIn, world } from "../fakes/world";
import { compare, median, timed } from "./figures";

const ENGLISH = [
  "Lunch with Sam tomorrow at 12:30",
  "next Thursday 3pm",
  "Demo Jan 21, 10:00 ET",
  "between 4pm and 5pm on Friday",
  "Haircut 3 February at 4pm for 45 minutes",
  "in two weeks",
  "Could we move the quarterly review to Monday morning?",
];
const CHINESE = ["明天下午5:00到6:00 开会", "下周三晚上七点半", "2月3日上午十点看牙"];
const REQUESTS = rowsOf("test/eval/people/berlin/requests.jsonl")
  .filter((_, at) => at % 5 === 0)
  .map(({ text }) => text);
const ROUNDS = 100;

/** Milliseconds for one phrase, by each reader. They take turns, so that a busy moment costs both. */
async function costs(texts, ...readers) {
  const times = readers.map(() => []);
  for (let turn = 0; turn < 15; turn++)
    for (const [at, read] of readers.entries())
      times[at].push(
        await timed(() => {
          for (let round = 0; round < ROUNDS; round++) for (const text of texts) read(text);
        }),
      );
  return times.map((each) => median(each) / ROUNDS / texts.length);
}

const SELECTIONS = {
  prose: "We met on the bridge and talked for a while. Dinner is on Friday at 7pm. ",
  "a timetable": "Mon 18 Jan\t09:00–10:30\tAlgebra\tRoom 4\n",
  "blank lines": "Lunch Friday at 1\n".padEnd(2500, "\n"),
  digits: "1 2:3 4/5-",
  Chinese: "明天下午三点在会议室开会，请准时。",
};

export async function phrases() {
  const here = hereIn();
  const now = new Date(here.now.epochMilliseconds);
  const [ours, theirs] = await costs(
    [...ENGLISH, ...CHINESE],
    (text) => readWhens(text, here),
    (text) => (isChinese(text) ? chrono.zh : chrono).parse(text, now),
  );
  compare("Reading a phrase", ours, "chrono-node", theirs);
  const context = await world().workspace.context();
  const [request, parsed] = await costs(
    REQUESTS,
    (text) => reader().read(text, context),
    (text) => (isChinese(text) ? chrono.zh : chrono).parse(text, now),
  );
  compare("Reading a request", request, "chrono-node", parsed);
  for (const [name, unit] of Object.entries(SELECTIONS)) {
    const times = { 50000: [], 5000: [] };
    for (let turn = 0; turn < 7; turn++)
      for (const [length, each] of Object.entries(times))
        each.push(await timed(() => readMessage("".padEnd(length, unit), "", here)));
    compare(
      `A selection of 50,000 characters, ${name}`,
      median(times[50_000]),
      "5,000",
      median(times[5000]),
    );
  }
}
