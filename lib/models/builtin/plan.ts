import type { ToolArguments } from "../../agent/tool";
import type { Wish } from "../../understand/requests/wish";
import type { Saying } from "./language";

export interface Step {
  name: string;
  input: object;
}

/** What to do about one wish: tools to call, or something to say. */
export interface Plan {
  steps: Step[];
  say?: Saying;
  /** The user's words that the saying quotes. */
  about?: string;
  /** Wishes that would go ahead without asking, for the user to click. */
  offers?: Wish[];
  /** From 0 to 1: how well the calendar and the time parser bear the reading out. */
  fit: number;
  /** It asks about an event that the calendar has. */
  grounded?: boolean;
  /** It cancels more than one date. */
  wide?: boolean;
  /** It cancels several events, and names none. */
  sweeps?: boolean;
  /** Readings with the same gist differ in nothing that is worth a question. */
  gist: string;
}

export const step = <Name extends keyof ToolArguments>(
  name: Name,
  input: ToolArguments[Name],
): Step => ({
  name,
  input,
});

export const saying = (say: Saying, fit = 1, more: Partial<Plan> = {}): Plan => ({
  steps: [],
  say,
  fit,
  gist: say,
  ...more,
});

/** A reading is less likely when it leaves a question to ask, or has words that lead nowhere. */
export const FIT = { incomplete: 0.6, unsure: 0.3, unfound: 0.1, unreadable: 0.03 };

export function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
