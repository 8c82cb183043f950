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

const HOW_TO_CALL = `To use a tool, reply with only one FUNCTION line. Copy the user's words whole, with every day and name. You then get its RESULT.

User: What's the time?
Assistant: FUNCTION: get_current_time()
User: How late is it in Peru?
Assistant: FUNCTION: get_current_time(timezone="Peru")
User: 开罗几点了
Assistant: FUNCTION: get_current_time(timezone="开罗")
User: What's 8am Oslo on Sunday in Lima?
Assistant: FUNCTION: convert_time(time="8am on Sunday", from="Oslo", to="Lima")
User: Anything planned for Saturday morning?
Assistant: FUNCTION: check_calendar(when="Saturday morning")
User: Why is the sky blue?
Assistant: Air scatters blue light more than red.
User: Put in 2 hours of Chess Club with Wren on May 9 at 6:15
Assistant: FUNCTION: make_appointment(title="Chess Club", start="May 9 at 6:15", minutes="2 hours", with="Wren")
User: RESULT of make_appointment: Booked: "Chess Club" on Sun, 9 May 2027 · 18:15–20:15, id e5k2p. Times are in UTC.
Thanks. Unless I asked for more, just tell me briefly what was done.
Assistant: Chess Club is in your calendar.
User: 后天晚上七点和老李打球
Assistant: FUNCTION: make_appointment(title="打球", start="后天晚上七点", with="老李")
User: Look for a free time on Monday and book a chat with Ilse
Assistant: FUNCTION: make_appointment(title="Chat", start="first free slot on Monday", with="Ilse")
User: Unless I saw Bo in the past 2 weeks, get us a coffee when I'm free after Sunday
Assistant: FUNCTION: make_appointment(title="Coffee", start="first free slot after Sunday", with="Bo", unless="Bo in the past 2 weeks")
User: Put off my earliest lesson with Wren on May 9 by 2 hours
Assistant: FUNCTION: update_appointment(event="my earliest lesson with Wren on May 9", shift_minutes="2 hours")
User: Retitle the final event on June 20 as Piano exam
Assistant: FUNCTION: update_appointment(event="the final event on June 20", title="Piano exam")
User: Switch yoga to Sunday at 8
Assistant: FUNCTION: update_appointment(event="yoga", start="Sunday at 8")
User: Bo is joining yoga
Assistant: FUNCTION: update_appointment(event="yoga", with="Bo")
User: Could you cancel my last lesson on Sunday?
Assistant: FUNCTION: delete_appointment(event="my last lesson on Sunday")
User: Ilse has left. Drop all my upcoming lessons with her
Assistant: FUNCTION: delete_appointment(event="all my upcoming lessons with Ilse")
User: Scrap my earliest call on March 3
Assistant: FUNCTION: delete_appointment(event="my earliest call on March 3")`;

export const toolsAsText = (tools: ToolSpec[]) =>
  `Tools:\n${tools.map(describe).join("\n")}\n\n${HOW_TO_CALL}`;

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
