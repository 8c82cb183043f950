import type { Change } from "../calendar/change";
import type { Desk } from "../calendar/desk";
import type { Note } from "../calendar/note";
import { argumentsOf, type Call, type Result, type ToolSpec } from "../model/model";
import { signatureOf } from "../model/text-protocol";
import type { Selection } from "../page/selection";
import { faultsOf, Problem } from "../problem";
import { z } from "../schema";
import type { Here } from "../time/here";
import { readWhens } from "../time/when";

/** What a tool may read. Nothing in it can change the calendar. */
export interface Scene extends Desk {
  /** The user's own recent words, and any text that they selected. */
  said: string;
  /** What tools have reported since. */
  seen: string;
  /** The message that a language model is answering, which its calls are held to. */
  asked?: string;
  /** What the request was made about, on a page. */
  selection?: Selection;
}

export interface Proposal {
  items: { change: Change; notes: Note[]; chosen?: boolean }[];
  /** Several events fit the words, so the user picks. */
  pick?: boolean;
}

type Action<Input> =
  | { run(input: Input, scene: Scene): Result; propose?: never }
  | { propose(input: Input, scene: Scene): Proposal; run?: never };

export interface Tool {
  spec: ToolSpec;
  books: boolean;
  /** Other arguments for the call, if the model's depart from the user's message. */
  mend(call: Call, scene: Scene): string | undefined;
  /** Throws a `Problem` that tells the model how to correct the call. */
  use(call: Call, scene: Scene): Result | Proposal;
}

/** Forgives the slips that have one meaning: null for absent, "1 hour" for 60, a list for a string. */
function tidy(input: Record<string, unknown>, { properties }: ToolSpec["parameters"], here: Here) {
  const given = Object.entries(input).filter(
    ([, value]) => value !== null && value !== "" && !(Array.isArray(value) && !value.length),
  );
  return Object.fromEntries(
    given.map(([name, value]) => {
      const type = properties[name]?.type;
      if (
        type === "string" &&
        Array.isArray(value) &&
        value.every((item) => typeof item === "string")
      )
        return [name, value.join(", ")];
      if (type === "array" && typeof value === "string") return [name, [value]];
      if (type !== "number" || typeof value !== "string") return [name, value];
      const minutes = /^[+-]?[\d.]+$/.test(value)
        ? Math.abs(Number(value))
        : readWhens(`for ${value.replace(/^[+-]/, "")}`, here)[0]?.minutes;
      return [name, minutes === undefined ? value : /^-|earlier/i.test(value) ? -minutes : minutes];
    }),
  );
}

type Parsed<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

export function defineTool<Shape extends z.ZodRawShape>(
  tool: {
    name: string;
    description: string;
    parameters: Shape;
    /** Arguments as the user's message has them. They take the place of a model's that differ. */
    heard?(input: Parsed<Shape>, asked: string, scene: Scene): Partial<Parsed<Shape>>;
  } & Action<Parsed<Shape>>,
): Tool {
  const schema = z.strictObject(tool.parameters);
  // `$schema` and `additionalProperties` cost tokens, and some endpoints refuse them.
  const { properties, required } = z.toJSONSchema(schema) as ToolSpec["parameters"];
  const spec: ToolSpec = {
    name: tool.name,
    description: tool.description,
    parameters: { type: "object", properties, required },
  };
  function parsed(call: Call, scene: Scene) {
    const given = argumentsOf({ ...call, arguments: call.mended ?? call.arguments });
    if (!given)
      throw new Problem(`The arguments are not a JSON object. Call ${signatureOf(spec)}.`);
    const { data, error } = schema.safeParse(tidy(given, spec.parameters, scene));
    if (!data) throw new Problem(`${faultsOf(error)}. Call ${signatureOf(spec)}.`);
    return data;
  }
  return {
    spec,
    books: tool.propose !== undefined,
    // Sending such a call back does not help: a small model makes it again, word for word.
    mend(call, scene) {
      const data = parsed(call, scene);
      const right = JSON.stringify({
        ...data,
        ...(scene.asked && tool.heard?.(data, scene.asked, scene)),
      });
      return right === JSON.stringify(data) ? undefined : right;
    },
    use(call, scene) {
      const data = parsed(call, scene);
      return tool.propose ? tool.propose(data, scene) : tool.run(data, scene);
    },
  };
}
