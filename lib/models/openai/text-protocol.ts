import {
  argumentsOf,
  type Call,
  type Message,
  type Model,
  signatureOf,
  type ToolSpec,
  type Transport,
} from "../../agent/model";
import { examplesFor } from "./examples";
import { nudgeAfter } from "./native-protocol";
import { readRequests, visibleText } from "./request-lines";

function describe(tool: ToolSpec): string {
  const described = Object.entries(tool.parameters.properties).filter(
    ([, { description }]) => description,
  );
  return [
    `${signatureOf(tool)}: ${tool.description}`,
    ...described.map(([name, { description }]) => `  ${name}: ${description}`),
  ].join("\n");
}

const HOW_TO_CALL =
  "To use a tool, reply with only one FUNCTION line. Keep every day and name that the user gave. You then get its RESULT. A question that is not about time or the calendar gets a plain answer, with no FUNCTION line.";

const IN_WORDS: Message = { role: "user", text: "Answer me now in words, with no FUNCTION line." };

export const toolsAsText = (tools: ToolSpec[], request = "") =>
  `Tools:\n${tools.map(describe).join("\n")}\n\n${HOW_TO_CALL}\n\n${examplesFor(request)}`;

function callAsText(name: string, input: object): string {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return `${name}(${given.map(([key, value]) => `${key}=${JSON.stringify(value)}`).join(", ")})`;
}

const requestLine = (call: Call) => `FUNCTION: ${callAsText(call.name, argumentsOf(call) ?? {})}`;

function asText(message: Message): Message[] {
  if (message.role === "user" || !message.calls.length) return [{ ...message }];
  const { text, calls } = message;
  const results = calls.map(({ name, result }) => `RESULT of ${name}: ${result?.text}`);
  return [
    { role: "assistant", text: [text, ...calls.map(requestLine)].join("\n").trim(), calls: [] },
    { role: "user", text: [...results, nudgeAfter(calls)].join("\n").trim() },
  ];
}

/** Many chat templates insist that the two roles take turns. */
function alternating(messages: Message[]): Message[] {
  const turns: Message[] = [];
  for (const turn of messages.flatMap(asText)) {
    const last = turns.at(-1);
    if (last?.role === turn.role)
      Object.assign(last, turn, { text: `${last.text}\n\n${turn.text}` });
    else turns.push(turn);
  }
  return turns;
}

/** For models with no tool calling: the prompt lists the tools, and the model asks for one in a line of text. */
export const textProtocol = (send: Transport): Model => ({
  async reply({ instructions, setting, messages, tools, wordsOnly, onText, ...rest }) {
    const request = messages.findLast((message) => message.role === "user")?.text;
    const reply = await send({
      ...rest,
      system: [instructions, tools.length && toolsAsText(tools, request), setting]
        .filter(Boolean)
        .join("\n\n"),
      // The tools stay listed: without them the prompt changes, and a local server reads it all again.
      messages: alternating(wordsOnly ? [...messages, IN_WORDS] : messages),
      tools: [],
      onText: (soFar) => onText(visibleText(soFar, true)),
    });
    return { ...reply, ...readRequests(reply.text, tools) };
  },
});
