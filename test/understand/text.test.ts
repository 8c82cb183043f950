import { expect, test } from "vitest";
import { localIso } from "../../lib/time/format";
import { world } from "../fakes/world";

const select = (text, options = {}) =>
  world({ locale: "en-US", ...options }).say("Schedule this", { text, title: "Inbox", url: "" });
const line = ({ review: { after } }) =>
  [
    localIso(after.start, "Europe/Berlin").slice(5),
    (after.end - after.start) / 60_000,
    after.title,
    after.location,
    after.rules?.[0],
  ]
    .filter(Boolean)
    .join(" | ");

test.each([
  [
    "a request to move gives the new time",
    "Could we move our call from Tuesday 3pm to Wednesday 4pm CET?",
    ["01-20T16:00 | 30 | Call"],
  ],
  [
    "one time in three zones is one event",
    "Scaling Postgres\nJanuary 21 | 9am PT / 12pm ET / 6pm CET",
    ["01-21T18:00 | 30 | Scaling Postgres"],
  ],
  [
    "a route gives a ticket's zones",
    "Flight LH 401 New York (JFK) to Frankfurt (FRA)\nDeparts: 22 Jan 2027 16:05\nArrives: 23 Jan 2027 05:35",
    ["01-22T22:05 | 450 | Flight LH 401: New York (JFK) → Frankfurt (FRA) | New York (JFK)"],
  ],
  [
    "an offer takes its e-mail's subject",
    "Subject: Re: Q2 planning\nDoes Tuesday at 3pm work?",
    ["01-19T15:00 | 30 | Q2 planning"],
  ],
  [
    "a zone is applied and left out of the title",
    "Demo Jan 21, 10:00 ET",
    ["01-21T16:00 | 30 | Demo"],
  ],
  [
    "day, time and name stand on three lines",
    "Sat, Feb 6\n8:15pm\nBook now JAZZ NIGHT",
    ["02-06T20:15 | 30 | JAZZ NIGHT"],
  ],
  ["a Chinese range keeps its afternoon", "明天下午5:00到6:00 开会", ["01-15T17:00 | 60 | 开会"]],
  [
    "an invitation has an address and a date to reply by",
    'You\'re invited!\nGarden party\n\nSaturday 6 March, 4pm\nThe Old Mill\n12 River Road (ring "Osei")\n\nRSVP by 20 February.',
    ["03-06T16:00 | 30 | Garden party | The Old Mill, 12 River Road"],
  ],
  [
    "a flight's times are each on their own city's clock",
    "Flight AY 15\nTue 2 Mar 2027\nDepart 12:35 Helsinki\nArrive 14:20 New York",
    ["03-02T11:35 | 525 | Flight AY 15: Helsinki → New York | Helsinki"],
  ],
  [
    "a train has its stations before its times, and a dotted date",
    "05.03.2027\nIC 2045\nKöln Hbf dep 09:10\nDresden Hbf arr 16:40",
    ["03-05T09:10 | 450 | IC 2045: Köln Hbf → Dresden Hbf | Köln Hbf"],
  ],
  [
    "a Chinese flight stands on one line",
    "您预订的CA931航班将于2月3日14:00从北京起飞，当地时间17:20抵达伦敦。",
    ["02-03T07:00 | 680 | CA931: 北京 → 伦敦 | 北京"],
  ],
  [
    "a timetable's term holds for each row",
    "Weekly, from 1 February until 30 April\n\nMon\t09:00–10:30\tLaw in Practice\tMain Hall\nThu\t14:00–15:00\tStatistics\tB 12",
    [
      "02-01T09:00 | 90 | Law in Practice | Main Hall | FREQ=WEEKLY;BYDAY=MO;UNTIL=20270430T215959Z",
      "02-04T14:00 | 60 | Statistics | B 12 | FREQ=WEEKLY;BYDAY=TH;UNTIL=20270430T215959Z",
    ],
  ],
  [
    "a number after a date is a count, not a year",
    "Pottery\nEvery Wednesday, 7–9 pm\nStarts 3 March, 12 sessions",
    ["03-03T19:00 | 120 | Pottery | FREQ=WEEKLY;BYDAY=WE;COUNT=12"],
  ],
  [
    "a chat's own clock is no event",
    "Ines  9:05 AM\ncoffee tmrw at 10ish?",
    ["01-15T10:00 | 30 | Coffee with Ines"],
  ],
  [
    "a chat's agreed time wins",
    "[10:01] Kim: up for tennis sat at 2?\n[10:04] Me: no, sunday 11am?\n[10:05] Kim: sunday 11am works",
    ["01-17T11:00 | 30 | Tennis"],
  ],
  [
    "a moved appointment is at its new time",
    "Your haircut has been moved from 18 Jan 5pm to 20 Jan 4pm.",
    ["01-20T16:00 | 30 | Haircut"],
  ],
  [
    "a Tencent Meeting block gives its link",
    "会议主题：周会\n会议时间：2027/01/20 16:00-17:00 (GMT+08:00) 中国标准时间 - 北京\n\n点击链接入会：\nhttps://meeting.tencent.com/dm/abc\n\n#腾讯会议：123-456-789",
    ["01-20T09:00 | 60 | 周会 | https://meeting.tencent.com/dm/abc"],
  ],
])("%s", async (_, text, events) => {
  expect((await select(text)).card?.items.map(line)).toEqual(events);
});

test("of two offered times, the free one is chosen", async () => {
  const app = world();
  await app.book("Dentist next Tuesday 9pm to 10pm");
  const { card } = await app.say("Schedule this", {
    text: "Tue 3pm or Wed 10am ET?",
    title: "",
    url: "",
  });
  expect(card.items.map((item) => [line(item).slice(0, 11), item.chosen])).toEqual([
    ["01-19T21:00", false],
    ["01-20T16:00", true],
  ]);
});

test("a selection past the limit is refused", async () => {
  await expect(select("x".repeat(50_001))).rejects.toThrow(/longer than 50,000/);
});
