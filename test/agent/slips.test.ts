import { expect, test } from "vitest";
import { scripted, world } from "../fakes/world";

/** Only a language model's calls are compared with the message, and such a model signs its replies. */
function making(name, input) {
  const { requests, reply } = scripted({ name, input });
  return { requests, reply: async (request) => ({ ...(await reply(request)), by: "small" }) };
}

/** A model makes this call for the message. Resolves to the agenda after Confirm. */
async function after(message, name, input) {
  const setUp = world();
  await setUp.book(
    "Call with Ines tomorrow at 9am",
    "Call with Ines on Monday at 9am",
    "Yoga on Monday at 6pm",
  );
  const model = making(name, input);
  const user = world({ storage: setUp.storage, model });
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

test("a shift with no direction is later, whatever sign the model gave it", async () => {
  const input = { event: "yoga", shift_minutes: -30 };
  expect((await after("Move yoga by 30 minutes", "update_appointment", input)).agenda[2]).toContain(
    "18:30",
  );
});

test.each([{}, { timezone: "Europe/London" }])(
  "the place asked about holds over a model's %j",
  async (input) => {
    const user = world({ model: making("get_current_time", input) });
    expect((await user.say("Tell me the time in Seoul now")).result).toContain("Asia/Seoul");
  },
);

test("a zone that the model took for a person is still the zone", async () => {
  const input = { title: "Demo", start: "Saturday at 10am", with: "Chicago" };
  const { agenda } = await after(
    "Demo on Saturday at 10am Chicago time",
    "make_appointment",
    input,
  );
  expect(agenda).toContain("01-16T17:00 Demo");
});

test("a booking is on the user's day, not one from an example", async () => {
  const { agenda } = await after("Book chess on Saturday at 4pm", "make_appointment", {
    title: "Chess",
    start: "May 9 at 4pm",
  });
  expect(agenda).toContain("01-16T16:00 Chess");
});

test.each([
  ["Move yoga to Tuesday at 7pm", "update", { event: "yoga", start: "Tuesday 19:00" }],
  ["Make yoga 45 minutes", "update", { event: "yoga", minutes: 45 }],
  ["把Yoga改成45分钟", "update", { event: "Yoga", minutes: 45 }],
  ["Start yoga 15 minutes early", "update", { event: "yoga", shift_minutes: -15 }],
  ["Move yoga to Thursday and the call to Friday", "update", { event: "yoga", start: "Thursday" }],
  ["I want to move yoga on Monday, make it Friday", "update", { event: "yoga", start: "Friday" }],
  ["Cancel my calls except the one on Monday", "delete", { event: "call tomorrow" }],
  ["Cancel yoga but keep the call", "delete", { event: "yoga" }],
  [
    "I can't do Tuesday, book chess the day after",
    "make",
    { title: "Chess", start: "Wednesday 3pm" },
  ],
  [
    "After Friday's 3pm talk, add a debrief right after",
    "make",
    { title: "Debrief", start: "Friday 4pm" },
  ],
])("a right call for “%s” is left alone", async (message, verb, input) => {
  expect((await after(message, `${verb}_appointment`, input)).mended).toBeUndefined();
});

test("a plural that the model made a singular still means each of them", async () => {
  const { agenda } = await after("Cancel my meetings on Monday", "delete_appointment", {
    event: "my meeting on Monday",
  });
  expect(agenda).toHaveLength(1);
});

test.each([
  ["Anything on tomorrow?", "check_calendar", { when: "today" }, "15 Jan"],
  [
    "What's 9am Lima tomorrow in Oslo?",
    "convert_time",
    { time: "9am", from: "Lima", to: "Oslo" },
    "15 Jan",
  ],
  ["现在开罗是几点", "get_current_time", { timezone: "Europe/Berlin" }, "Africa/Cairo"],
  ["现在是几点", "get_current_time", {}, "Europe/Berlin"],
])("“%s” is answered for the day and place that it names", async (message, name, input, answer) => {
  expect((await world({ model: making(name, input) }).say(message)).result).toContain(answer);
});

test.each([
  ["Book chess on Saturday at 4pm", { title: "Chess", start: "Saturday at 4pm" }],
  ["Book chess at the cafe on Saturday at 4pm", { place: "Cafe" }],
  ["Book chess on Saturday at 4pm, with a 15 minute alert", { reminder_minutes: 15 }],
])("“%s” keeps only the place and reminder that it gave", async (message, kept) => {
  const plain = { title: "Chess", start: "Saturday at 4pm" };
  const input = { ...plain, place: "Cafe", reminder_minutes: 15 };
  const { mended } = await after(message, "make_appointment", input);
  expect(JSON.parse(mended)).toEqual({ ...plain, ...kept });
});

test.each([
  ["Lunch with Ines on Saturday at 1pm", "01-16T13:00"],
  ["Lunch in Kyoto on Saturday at 1pm", "01-16T05:00"],
  ["周六下午一点在大阪吃饭", "01-16T05:00"],
  ["Lunch with Ines on Saturday at 1pm her time", "01-16T05:00"],
])("a model's zone holds only if “%s” points to it", async (message, start) => {
  const input = { title: "Lunch", start: "Saturday at 1pm", timezone: "Asia/Tokyo" };
  expect((await after(message, "make_appointment", input)).agenda).toContain(`${start} Lunch`);
});

test("a move to a new time has no shift besides", async () => {
  const input = { event: "yoga", start: "Tuesday at 7pm", shift_minutes: 20 };
  const { agenda } = await after("Move yoga to Tuesday at 7pm", "update_appointment", input);
  expect(agenda).toContain("01-19T19:00 Yoga");
});

test.each([
  ["Chess on Saturday from 2 to 3pm", "T14:00:00Z", "01-16T14:00"],
  ["Chess on Saturday at 2pm", "T14:00:00+00:00", "01-16T14:00"],
  ["Chess on Saturday at 2pm", "T13:00:00Z", "01-16T14:00"],
  ["Chess on Saturday at 2pm UTC", "T14:00:00Z", "01-16T15:00"],
  ["Chess on Saturday at 2pm Chicago time", "T14:00:00Z", "01-16T21:00"],
  ["Chess on Saturday at 2pm her time", "T14:00:00+09:00", "01-16T06:00"],
])("“%s” written as %s is booked at the user's time", async (message, time, start) => {
  const input = { title: "Chess", start: `2027-01-16${time}` };
  expect((await after(message, "make_appointment", input)).agenda).toContain(`${start} Chess`);
});

test("a move is not shifted by an offset that nobody gave", async () => {
  const input = { event: "yoga", start: "2027-01-19T19:00:00Z" };
  const { agenda } = await after("Move yoga to Tuesday at 7pm", "update_appointment", input);
  expect(agenda).toContain("01-19T19:00 Yoga");
});

test.each([{ event: "Pilates" }, { event: "Pilates", title: "yoga" }])(
  "a rename written as %j finds the event by its old title",
  async (input) => {
    const { agenda } = await after("Rename yoga to Pilates", "update_appointment", input);
    expect(agenda).toContain("01-18T18:00 Pilates");
  },
);

test.each([
  [{ when: "today()", until: "now() + 1" }, /on Fri, 15 Jan/],
  [{ when: "today", until: "2023-12-31" }, /on Fri, 15 Jan/],
  [{ when: "tomorrow", until: "Sunday" }, /15.*17 Jan/],
])("a range written as %j is the user's day only if it cannot be read", async (input, range) => {
  const user = world({ model: making("check_calendar", input) });
  expect((await user.say("What is coming, starting tomorrow?")).result).toMatch(range);
});

test("a conversion from “now” is from the user's zone", async () => {
  const user = world({ model: making("convert_time", { time: "16:45", from: "now", to: "Lima" }) });
  expect((await user.say("Convert 16:45 to Lima time")).result).toMatch(/in Berlin .* is 10:45/);
});

test.each([
  ["What time is it in Lima?", "It is 18:57 there.", true],
  ["Draft a line proposing 3pm", "Would 15:00 suit you?", undefined],
  ["How far is a marathon?", "About 42 km.", undefined],
])("“%s” answered with no call as “%s” is marked: %s", async (message, text, marked) => {
  const model = { reply: async () => ({ text, calls: [], by: "small" }) };
  expect((await world({ model }).say(message)).last.unchecked).toBe(marked);
});

test("a second try after an error is still held to the user's day", async () => {
  const tries = [{ places: "Nowhereland" }, { when: "today" }];
  const { reply } = scripted(...tries.map((input) => ({ name: "find_free_slots", input })));
  const model = { reply: async (request) => ({ ...(await reply(request)), by: "small" }) };
  expect((await world({ model }).say("When am I free on Tuesday?")).result).toContain("19 Jan");
});

const [FRIDAY_CALL, MONDAY_CALL, YOGA] = ["01-15T09:00", "01-18T09:00", "01-18T18:00"];

test.each([
  ["On Monday, drop my last event", "my last event", [FRIDAY_CALL, MONDAY_CALL]],
  ["Monday is a mess. Cancel my calls before noon that day", "my calls", [FRIDAY_CALL, YOGA]],
  ["Cancel my 2nd event on Monday", "my event on Monday", [FRIDAY_CALL, MONDAY_CALL]],
  ["drop 1st meeting on 18 Jan", "meeting on 18 Jan", [FRIDAY_CALL, YOGA]],
  ["Cancel all future calls with Ines", "all my calls with Ines next week", [YOGA]],
  [
    "On Monday, cancel whatever comes last. Thanks",
    "the choir rehearsal",
    [FRIDAY_CALL, MONDAY_CALL],
  ],
  ["Cancel my next yoga, please.", "Friday at 9am", [FRIDAY_CALL, MONDAY_CALL]],
  ["Remove my next meeting with Ines", "the last thing on Monday", [MONDAY_CALL, YOGA]],
  ["I was ill on Monday, so cancel my next call", "my next call", [MONDAY_CALL, YOGA]],
])("“%s” holds over a model's “%s”", async (message, event, left) => {
  const { agenda } = await after(message, "delete_appointment", { event });
  expect(agenda.map((line) => line.slice(0, 11))).toEqual(left);
});

test.each([
  ["I need yoga on Monday to start an hour and a half later", "01-18T19:30"],
  ["Can yoga be 45 minutes earlier?", "01-18T17:15"],
])("“%s” is a shift, not a time from now", async (message, start) => {
  const input = { event: "yoga", start: "Monday at noon" };
  expect((await after(message, "update_appointment", input)).agenda[2]).toContain(start);
});

test.each([
  ["For the next yoga, switch the title to Pilates", { event: "Pilates", start: "Saturday 10am" }],
  ["yoga needs a new name: Pilates", { event: "Pilates", title: "yoga" }],
])("in “%s” the new title comes last", async (message, input) => {
  expect((await after(message, "update_appointment", input)).agenda[2]).toMatch(
    /^01-18T18:00.*Pilates/,
  );
});

test("a move is sent back when the message only cancels", async () => {
  const setUp = world();
  await setUp.book("Yoga on Monday at 6pm");
  const model = making("update_appointment", { event: "yoga", start: "next week" });
  const { card, result } = await world({ storage: setUp.storage, model }).say("Wipe every yoga");
  expect(card.state).not.toBe("waiting");
  expect(result).toContain("delete_appointment");
});

test("a condition is about the person whom the message names anywhere", async () => {
  const { mended } = await after(
    "I miss Ines. If there's been no call with her in the past 5 days, book one on Tuesday at 3pm",
    "make_appointment",
    { title: "Call", start: "Tuesday at 3pm", unless: "Tam in the last 5 days" },
  );
  expect(JSON.parse(mended).unless).toMatch(/Ines.*5 days/);
});

test("a time word in a title is no day that the model dropped", async () => {
  const setUp = world();
  await setUp.book('Book "Year-End Review" on Monday at 9am');
  const model = making("delete_appointment", { event: "Year-End Review" });
  const user = world({ storage: setUp.storage, model });
  await user.say("The next Year-End Review is off, please delete it");
  await user.press("confirm");
  expect(await user.agenda()).toEqual([]);
});

/** A model that makes one call a reply, and then says this. */
function inTurn(calls, text) {
  const left = [...calls];
  return {
    async reply() {
      const [name, input] = left.shift() ?? [];
      return name
        ? { text: "", calls: [{ id: "", name, arguments: JSON.stringify(input) }], by: "small" }
        : { text, calls: [], by: "small" };
    },
  };
}

test.each([
  ["That is 10:45 in Lima.", undefined, undefined],
  ["4:45 PM is 10:45 AM there.", undefined, undefined],
  ["That is 11:45 in Lima.", true, undefined],
  ["Your event is confirmed.", undefined, true],
])("after a conversion, “%s” is unchecked: %s, unbacked: %s", async (text, unchecked, unbacked) => {
  const model = inTurn([["convert_time", { time: "16:45", to: "Lima" }]], text);
  const { last } = await world({ model }).say("Convert 16:45 to Lima time");
  expect([last.unchecked, last.unbacked]).toEqual([unchecked, unbacked]);
});

test.each([
  ["What is 3pm Tokyo next Tuesday in Berlin?", "Berlin", "Tokyo", /in Tokyo.* is 07:00 .*Berlin/],
  ["When it is 3pm in Lima, what time is it in Oslo?", "Oslo", "Lima", /in Lima.* is 21:00 .*Oslo/],
  ["When it is 3pm in Lima, what time is it in Oslo?", "Lima", "Oslo", /in Lima.* is 21:00 .*Oslo/],
  ["What is my 3pm in Lima? I am in Oslo.", "Oslo", "Lima", /in Oslo.* is 09:00 .*Lima/],
  ["What is 3pm in Lima, converted from Oslo?", "Oslo", "Lima", /in Oslo.* is 09:00 .*Lima/],
])("“%s” called from %s to %s runs the way it was asked", async (message, from, to, result) => {
  const calls = [
    ["get_current_time", {}],
    ["convert_time", { time: "3pm", from, to }],
  ];
  expect((await world({ model: inTurn(calls, "Done.") }).say(message)).result).toMatch(result);
});

test("a place in the user's own zone is not shown beside it", async () => {
  const model = making("find_free_slots", { when: "Monday", places: "Berlin, London" });
  const { calls } = await world({ model }).say("When am I free on Monday with Berlin and London?");
  expect(calls.at(-1).result.view.zones).toEqual(["Europe/London"]);
});
