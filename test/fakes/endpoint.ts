import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

export const call = (name, input = {}) => ({ name, input });

function deltasOf({ text = "", calls = [] }, native, turn) {
  const lines = native
    ? []
    : calls.map(({ name, input }) => `FUNCTION: ${name}(${JSON.stringify(input)})`);
  const pieces = (whole) => whole.match(/.{1,5}/gsu) ?? [];
  const toolDeltas = calls.flatMap(({ name, input }, index) => [
    { index, id: `call_${turn}_${index}`, type: "function", function: { name, arguments: "" } },
    ...pieces(JSON.stringify(input)).map((piece) => ({ index, function: { arguments: piece } })),
  ]);
  return [
    ...pieces([text, ...lines].join("\n").trim()).map((content) => ({ content })),
    ...(native ? toolDeltas.map((delta) => ({ tool_calls: [delta] })) : []),
  ];
}

/** As real endpoints do, it refuses a history in which a call has no result. */
function isValid(messages) {
  const answered = messages.flatMap(({ tool_calls = [] }, at) =>
    tool_calls.map(({ id }, nth) => messages[at + 1 + nth]?.tool_call_id === id),
  );
  return (
    answered.every(Boolean) &&
    answered.length === messages.filter(({ role }) => role === "tool").length
  );
}

/**
 * An OpenAI-compatible server on loopback. Each request takes the next step of `script`: a text,
 * `{ text, calls, deltas, events, finish, wait, gap, hold, cut }`, `{ status, body }`, or a function of the last message that gives one.
 */
export async function startEndpoint({ refusesTools = false } = {}) {
  const script = [];
  const requests = [];
  const listings = [];
  const server = createServer(async (request, response) => {
    const fail = (status, body, headers = {}) =>
      response
        .writeHead(status, { "content-type": "application/json", ...headers })
        .end(JSON.stringify(body));
    if (request.method !== "POST") {
      listings.push(request);
      return fail(200, { data: [{ id: "scripted" }, { id: "models/other" }] });
    }
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    if (refusesTools && body.tools)
      return fail(400, { error: { message: `${body.model} does not support tools` } });
    requests.push({ ...body, headers: request.headers, url: request.url });
    if (!isValid(body.messages ?? []))
      return fail(400, { error: { message: "A call has no result" } });
    let step = script.shift() ?? "The script has run out.";
    if (typeof step === "function") step = step(body.messages.at(-1).content);
    if (typeof step === "string") step = { text: step };
    if (step.status) return fail(step.status, step.body, step.headers);
    await sleep(step.wait ?? 0);
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of step.events ?? [])
      response.write(`${typeof event === "string" ? event : `data: ${JSON.stringify(event)}`}\n\n`);

    const send = (choice) => response.write(`data: ${JSON.stringify({ choices: [choice] })}\n\n`);
    for (const delta of step.deltas ?? deltasOf(step, Boolean(body.tools), requests.length)) {
      send({ delta });
      if (step.gap) await sleep(step.gap);
    }
    await step.hold;
    if (!step.cut) send({ delta: {}, finish_reason: step.finish ?? "stop" });
    response.end(step.cut ? "" : "data: [DONE]\n\n");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return {
    baseURL: `http://127.0.0.1:${server.address().port}/v1`,
    script,
    requests,
    listings,
    close,
  };
}

export const forever = new Promise(() => {});
