import JSON5 from "json5";
import type { Call, Reply, ToolSpec } from "../../agent/model";

const MARK = "FUNCTION:";
/** Models dress the mark in Markdown, and sometimes put it after a sentence. */
const REQUEST =
  /(?:[*`]*\bFUNCTION|^[ \t>*`-]*[Ff]unction(?=\W{1,6}\w+\())[*`]*[:：][\s*`]*([\w.]*)[ \t]*/gm;
const TOKEN = /"(?:[^"\\]|\\.)*"|(?<!\w)'(?:[^'\\]|\\.)*'|“[^”]*”|./gsy;
const PYTHON: Record<string, string> = { None: "null", True: "true", False: "false" };

/** The arguments between the brackets that open `text`, or nothing if they never close. */
function splitArguments(text: string): { parts: string[]; length: number } | undefined {
  if (!/^[({]/.test(text)) return { parts: [], length: 0 };
  const parts = [""];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if ("([{".includes(token) && depth++ === 0) continue;
    if (")]}".includes(token) && --depth === 0)
      return { parts: parts.filter((part) => part.trim()), length: index + 1 };
    if (token === "," && depth === 1) parts.push("");
    else parts[parts.length - 1] += token;
  }
}

function readValue(written: string): unknown {
  const text = written.trim();
  try {
    return JSON5.parse(PYTHON[text] ?? text);
  } catch {
    return text.replace(/^[“"']|[”"']$/g, "");
  }
}

function readArguments(parts: string[], tool: ToolSpec | undefined): Record<string, unknown> {
  const [only = ""] = parts;
  const object = parts.length === 1 && only.trim().startsWith("{") && readValue(only);
  if (object && typeof object === "object") return { ...object };
  const names = Object.keys(tool?.parameters.properties ?? {});
  const entries = parts.map((part, position) => {
    const [, name, value = part] =
      /^\s*["']?([a-z_]\w*)["']?\s*[=:](?!\/\/)(.*)$/is.exec(part) ?? [];
    return [name ?? names[position] ?? `argument_${position + 1}`, readValue(value)];
  });
  return Object.fromEntries(entries);
}

/** The text before the first request line. What follows one is the model imagining its result. */
export function visibleText(text: string, streaming = false): string {
  const at = text.search(REQUEST);
  if (at >= 0)
    return text
      .slice(0, at)
      .replace(/(?:```\w*|\n[-*>]|\n\d\.)?\s*$/, "")
      .trim();
  const [tail = "", letters = ""] =
    /[*`]*\b([A-Za-z]{1,8}[*`]*(?::[\s\w]{0,40})?)$/.exec(text.slice(-60)) ?? [];
  const mayBeRequest = MARK.startsWith(letters) || /^function\W*:/i.test(letters);
  return streaming && tail && mayBeRequest ? text.slice(0, -tail.length) : text;
}

/** Reads `FUNCTION: name(…)` lines, with positional, named or JSON arguments. */
export function readRequests(text: string, tools: ToolSpec[]): Reply {
  const calls: Call[] = [];
  let readTo = 0;
  for (const { 0: head, 1: written = "", index } of text.matchAll(REQUEST)) {
    if (index < readTo) continue;
    // A request after a result that the model made up rests on that invention.
    if (calls.length && /^\W*RESULT\b/im.test(text.slice(readTo, index))) break;
    const name = written.replace(/^.*\./, "");
    const rest = text.slice(index + head.length);
    const split = splitArguments(rest);
    const tool = tools.find((known) => known.name === name);
    calls.push({
      id: "",
      name,
      arguments: split ? JSON.stringify(readArguments(split.parts, tool)) : rest.trim(),
    });
    readTo = index + head.length + (split?.length ?? rest.length);
  }
  return { text: visibleText(text), calls };
}
