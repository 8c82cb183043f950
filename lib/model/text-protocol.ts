import {
  argumentsOf,
  type Call,
  type Message,
  type Model,
  type ToolSpec,
  type Transport,
} from "./model";
import { nudgeAfter } from "./native-protocol";
import { readRequests, visibleText } from "./request-lines";

export function signatureOf({ name, parameters }: ToolSpec): string {
  const names = Object.keys(parameters.properties).map((key) =>
    parameters.required?.includes(key) ? key : `${key}?`,
  );
  return `${name}(${names.join(", ")})`;
}

function describe(tool: ToolSpec): string {
  const described = Object.entries(tool.parameters.properties).filter(
    ([, { description }]) => description,
  );
  return [
    `${signatureOf(tool)}: ${tool.description}`,
    ...described.map(([name, { description }]) => `  ${name}: ${description}`),
  ].join("\n");
}

const HOW_TO_CALL = `To use a tool, reply with only a line like this:
FUNCTION: tool_name(argument="value")
You then get its RESULT, and tell the user what it says.

Examples:
User: What's the time?
Assistant: FUNCTION: get_current_time()
User: How late is it in Peru?
Assistant: FUNCTION: get_current_time(timezone="Peru")
User: Convert 8am Oslo on Sunday to Lima time
Assistant: FUNCTION: convert_time(time="8am on Sunday", from="Oslo", to="Lima")
User: Put yoga in for Saturday at 6pm
Assistant: FUNCTION: make_appointment(title="Yoga", start="Saturday at 6pm")
User: Look for a free time on Monday and book a chat with Wren
Assistant: FUNCTION: make_appointment(title="Chat with Wren", start="first free slot on Monday", with="Wren")
User: Drop my lesson with Wren
Assistant: FUNCTION: delete_appointment(event="my lesson with Wren")
User: Why is the sky blue?
Assistant: Air scatters blue light more than red.`;

export const toolsAsText = (tools: ToolSpec[]) =>
  `Tools:\n${tools.map(describe).join("\n")}\n\n${HOW_TO_CALL}`;

function requestLine(call: Call): string {
  const named = Object.entries(argumentsOf(call) ?? {}).map(
    ([name, value]) => `${name}=${JSON.stringify(value)}`,
  );
  return `FUNCTION: ${call.name}(${named.join(", ")})`;
}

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
    if (last?.role === turn.role) last.text += `\n\n${turn.text}`;
    else turns.push(turn);
  }
  return turns;
}

/** For models with no tool calling: the prompt lists the tools, and the model asks for one in a line of text. */
export const textProtocol = (send: Transport): Model => ({
  async reply({ instructions, setting, messages, tools, onText, ...rest }) {
    const reply = await send({
      ...rest,
      system: [instructions, tools.length && toolsAsText(tools), setting]
        .filter(Boolean)
        .join("\n\n"),
      messages: alternating(messages),
      tools: [],
      onText: (soFar) => onText(visibleText(soFar, true)),
    });
    return { ...reply, ...readRequests(reply.text, tools) };
  },
});
