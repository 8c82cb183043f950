import { faultsOf, Problem } from "../base/problem";
import { z } from "../base/schema";
import type { Change } from "../calendar/change";
import type { CalendarContext } from "../calendar/context";
import type { Occurrence } from "../calendar/event";
import type { Fact } from "../calendar/storage/memory";
import type { Note } from "../scheduling/note";
import type { Remark } from "../scheduling/plans/remark";
import type { TimeContext } from "../time/here";
import { readWhens } from "../time/when";
import { argumentsOf, type Call, type Result, signatureOf, type ToolSpec } from "./model";

/** A change on the card that is waiting, with the event as it would be. */
export interface WaitingChange {
  change: Change;
  event: Occurrence;
  chosen: boolean;
}

/** What a tool may read. It holds nothing that the user said, and cannot change the calendar. */
export interface ToolContext extends CalendarContext {
  /** The page that the request was made on. */
  sourceUrl?: string;
  waiting?: WaitingChange[];
}

export interface ProposedChange {
  change: Change;
  notes: Note[];
  chosen?: boolean;
  /** The call asked for a free slot, so its time is nobody's guess. */
  foundSlot?: boolean;
  /** The place on the waiting card of the change that this one follows from. */
  corrects?: number;
}

export interface Proposal {
  items: ProposedChange[];
  /** Several events fit the words, so the user picks. */
  pick?: boolean;
  /** With these, even none, the changes are a plan that code has worked out. */
  remarks?: Remark[];
  facts?: Fact[];
}

type Handler<Input, Output> = (input: Input, context: ToolContext) => Output | Promise<Output>;

/** A reading tool runs, and a booking tool proposes. Both throw a `Problem` that says how to correct a bad call. */
type Action<Input> =
  | { run: Handler<Input, Result>; propose?: never }
  | { propose: Handler<Input, Proposal>; run?: never };

export type Tool = { spec: ToolSpec } & Action<Call>;

export type Parsed<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

/** Each tool's arguments by its name. `tools/index.ts` fills it in from the schemas. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be filled in from outside
export interface ToolArguments {}

export type ArgumentsByName<Tools extends { name: string; schema: z.ZodType }[]> = {
  [Each in Tools[number] as Each["name"]]: z.infer<Each["schema"]>;
};

/** Accepts the spellings that have one meaning: null for absent, "1 hour" for 60, a list for a string. */
function tidy(
  input: Record<string, unknown>,
  { properties }: ToolSpec["parameters"],
  here: TimeContext,
) {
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
      if (type === "array" && typeof value !== "object") return [name, [value]];
      if (type !== "number" || typeof value !== "string") return [name, value];
      const minutes = /^[+-]?[\d.]+$/.test(value)
        ? Math.abs(Number(value))
        : readWhens(`for ${value.replace(/^[+-]/, "")}`, here)[0]?.minutes;
      return [name, minutes === undefined ? value : /^-|earlier/i.test(value) ? -minutes : minutes];
    }),
  );
}

export function defineTool<Name extends string, Shape extends z.ZodRawShape>(
  tool: { name: Name; description: string; parameters: Shape } & Action<Parsed<Shape>>,
): Tool & { name: Name; schema: z.ZodType<Parsed<Shape>> } {
  const { name, description } = tool;
  const schema = z.strictObject(tool.parameters);
  // `$schema` and `additionalProperties` cost tokens, and some endpoints refuse them.
  const { properties, required } = z.toJSONSchema(schema) as ToolSpec["parameters"];
  const spec: ToolSpec = {
    name,
    description,
    parameters: { type: "object", properties, required },
  };
  const validated =
    <Output>(handler: Handler<Parsed<Shape>, Output>): Handler<Call, Output> =>
    (call, context) => {
      const given = argumentsOf(call);
      if (!given)
        throw new Problem(
          `The arguments are not a JSON object. Call ${signatureOf(spec)}.`,
          "bad-call",
        );
      const { data, error } = schema.safeParse(tidy(given, spec.parameters, context));
      if (!data) throw new Problem(`${faultsOf(error)}. Call ${signatureOf(spec)}.`, "bad-call");
      return handler(data, context);
    };
  return tool.propose
    ? { name, schema, spec, propose: validated(tool.propose) }
    : { name, schema, spec, run: validated(tool.run) };
}
