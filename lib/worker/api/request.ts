import { faultsOf, Problem } from "../../base/problem";
import { z } from "../../base/schema";
import { t } from "../../base/translate";

/** The names that forms show, for errors about their fields. */
const LABELS = {
  baseURL: t`Base URL`,
  model: t`Model`,
  key: t`API key`,
  maxTurns: t`Turn limit`,
  workspace: t`Workspace id`,
  title: t`Title`,
  start: t`Start`,
  end: t`End`,
  workDays: t`Working days`,
  url: t`Address`,
  user: t`User name`,
  password: t`Password`,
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
