export const PROBLEM_KINDS = [
  "unreadable-time",
  "impossible-time",
  "unknown-place",
  "unreadable-repeat",
  "unreadable-hours",
  "bad-length",
  "no-change",
  "bad-call",
  "no-event",
  "no-invitation",
  "no-hold",
  "which-hold",
  "no-slot",
  "read-only",
  "already",
  "needless",
  "other",
] as const;
export type ProblemKind = (typeof PROBLEM_KINDS)[number];

/** Bad input, as opposed to a bug. The message says how to correct it. */
export class Problem extends Error {
  constructor(
    message: string,
    /** With `words`, says it in the user's language. A message of no kind is translated already. */
    readonly kind: ProblemKind | "consent" = "other",
    readonly words = "",
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

interface Issues {
  issues: { path: PropertyKey[]; message: string }[];
}

/** A schema's complaints, each with the field that it is about. */
export const faultsOf = (error: Issues | undefined, labels: Record<string, string> = {}) =>
  (error?.issues ?? [])
    .map(({ path, message }) => {
      const field = path.findLast((part) => typeof part === "string");
      return field ? `${labels[field] ?? field}: ${message}` : message;
    })
    .join("; ");
