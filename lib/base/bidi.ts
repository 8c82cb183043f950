const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Without the controls that could turn the text after it round. A closed isolate stays. */
export const contained = (text: string) =>
  text
    .replace(/[\u202a-\u202e\u2066\u2067]/g, "")
    .replace(/(\u2068[^\u2068\u2069]*\u2069)|[\u2068\u2069]/g, "$1");

/** Someone else's text, ready to stand in a sentence of ours without reordering it. */
export const isolated = (text: string) =>
  RIGHT_TO_LEFT.test(text) ? `\u2068${contained(text)}\u2069` : contained(text);
