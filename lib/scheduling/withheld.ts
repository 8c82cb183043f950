import type { Note } from "./note";

/** The addresses on a card that are not to be mailed. */
export const withheldIn = (notes: Note[]) =>
  notes.flatMap((note) => (note.kind === "guest" && !note.ticked ? note.address : []));
