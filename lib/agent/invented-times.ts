import { currentReplies, messagesOf, type Thread } from "./thread";

const CLOCK = /\b\d\d?:\d\d/g;
/** "3:00 PM" repeats a result's "15:00". */
const onDial = (clock: string) => clock.replace(/\d+/, (hour) => String(Number(hour) % 12));

/** A model is not told the clock, and a small one miscopies it, so a time that the chat lacks is a guess. */
export function inventsATime(text: string, thread: Thread): boolean {
  const given = text.match(CLOCK);
  const calls = currentReplies(thread).flatMap((reply) => reply.calls);
  // From an agenda or a list of slots, a model may rightly work out other times.
  if (!given || calls.some(({ result }) => result?.view?.kind !== "clocks")) return false;
  const sources = messagesOf(thread).flatMap((message) =>
    message.role === "user"
      ? [message.text.replace(/\b(\d\d?) ?(?:[ap]m|点)/gi, "$1:00"), message.selection?.text]
      : message.calls.map(({ result }) => result?.text),
  );
  const known = new Set(sources.join("\n").match(CLOCK)?.map(onDial));
  return given.some((clock) => !known.has(onDial(clock)));
}
