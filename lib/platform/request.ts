import { faultsOf, Problem } from "../problem";
import { z } from "../schema";

/** The names that forms show, for errors about their fields. */
const LABELS = {
  baseURL: "Base URL",
  model: "Model",
  key: "API key",
  maxTurns: "Turn limit",
  title: "Title",
  start: "Start",
  end: "End",
  workDays: "Working days",
  url: "Address",
  user: "User name",
  password: "Password",
};

/** A handler whose input is checked first. */
export function request<Shape extends z.ZodRawShape, Output>(
  shape: Shape,
  run: (input: z.output<z.ZodObject<Shape>>) => Output | Promise<Output>,
) {
  const schema = z.object(shape);
  return async (input: z.input<typeof schema>): Promise<Output> => {
    const { data, error } = schema.safeParse(input);
    if (!data) throw new Problem(`${faultsOf(error, LABELS)}.`);
    return run(data);
  };
}
