// Scores requests for plans, holds and memory, by the card that they get.
import { localIso } from "../../lib/time/format";
import { world } from "../fakes/world";
import { rowsOf, share } from "./rows";

const ZONE = "Europe/Berlin";
const dayOf = (instant) => localIso(instant, ZONE, true);
const minutesOf = (events) =>
  events.reduce((sum, { start, end }) => sum + (end - start) / 60_000, 0);
const clockOf = (zone) =>
  [0, 6]
    .map((month) => new Date(Date.UTC(2027, month)).toLocaleString("en", { timeZone: zone }))
    .join();

async function busyWeek() {
  const app = world({ now: "2027-01-14T09:00" });
  for (const day of [14, 15, 18, 19, 20, 21, 22])
    for (const [title, time] of [
      ["Design review", "09:30"],
      ["Budget talk", "13:00"],
      ["Hiring sync", "15:00"],
    ])
      await app.make({
        title: `${title} ${day}`,
        start: `2027-01-${day}T${time}`,
        end: `2027-01-${day}T${time.replace(/..$/, "55")}`,
      });
  const when = "2027-01-18T11:00 or 2027-01-19T14:00 or 2027-01-20T16:00";
  await app.api.click({
    threadId: "held",
    text: "Hold",
    name: "offer_times",
    input: { with: "Sam", when },
  });
  await app.assistant.rest();
  const { card } = (await app.api.openThread({ threadId: "held" })).thread.entries.at(-1);
  await app.api.confirm({ threadId: "held", version: card.version });
  return app;
}

const CHECKS = {
  work: ({ minutes, last }, { after, remarks }) => {
    const weekly = remarks.some(({ kind }) => kind === "until");
    const blocks = weekly
      ? after.filter(({ planned }) => planned.by === after[0].planned.by)
      : after;
    const short = weekly ? 0 : (remarks.find(({ kind }) => kind === "short")?.minutes ?? 0);
    return (
      after.every(({ planned }) => planned?.kind === "block") &&
      minutesOf(blocks) + short === minutes &&
      (weekly || blocks.every(({ start }) => dayOf(start) <= last))
    );
  },
  replan: ({ day }, { before, name }) =>
    name === "replan" && before.length > 0 && before.every(({ start }) => dayOf(start) === day),
  late: ({ minutes }, { before, after }) =>
    before.length > 0 && after[0]?.start - before[0].start === minutes * 60_000,
  hold: ({ who, count }, { after }) =>
    after.length === (count ?? after.length) && after[0]?.planned?.person?.includes(who),
  take: ({ start }, { before, after }) =>
    before.length === 3 && after.length === 1 && localIso(after[0].start, ZONE) === start,
  release: (_, { before, after }) =>
    before.length === 3 && !after.length && before.every(({ planned }) => planned),
  zone: ({ who, zone }, { fact }) =>
    fact?.name?.includes(who) && clockOf(fact.zone) === clockOf(zone),
  avoid: ({ from, to, days }, { fact }) =>
    fact?.kind === "reserved" &&
    (!from || `${fact.from}${fact.to}` === `${from}${to}`.replace("24:", "00:")) &&
    `${fact.days}` === `${days ?? [1, 2, 3, 4, 5, 6, 7]}`,
  gap: ({ minutes }, { fact }) => fact?.minutes === minutes,
};

export async function scorePlans(path, showMisses) {
  const results = [];
  for (const row of rowsOf(path)) {
    const { card, calls, last } = await (await busyWeek()).say(row.text);
    const reviews = card?.items.map(({ review }) => review) ?? [];
    const [before, after] = ["before", "after"].map((side) =>
      reviews.flatMap((review) => review[side] ?? []),
    );
    const got = {
      before,
      after,
      name: calls[0]?.name,
      remarks: card?.remarks ?? [],
      fact: card?.facts?.[0].fact,
    };
    const right = Boolean(card && CHECKS[row.kind](row, got));
    results.push({ right, wrong: Boolean(card) && !right });
    if (!right && showMisses)
      console.log(
        card ? "WRONG" : "asked",
        JSON.stringify(row),
        calls.map((call) => call.name + call.arguments).join(),
        last.text,
        last.choices?.map(({ label }) => label) ?? "",
      );
  }
  return results;
}

export function printPlans(results) {
  const count = (field) => share(results.filter((result) => result[field]).length, results.length);
  console.log(`plans: ${count("right")} right, ${count("wrong")} with a wrong card`);
}
