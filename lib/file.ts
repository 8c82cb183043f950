import { Problem } from "./problem";

export const MAX_FILE_MB = 50;

/** A file that the user chose, as text. Its size is checked before a byte is read. */
export async function textOfFile(file: Blob): Promise<string> {
  if (file.size > MAX_FILE_MB * 1024 * 1024)
    throw new Problem(
      `That file is larger than ${MAX_FILE_MB} MB. Export a shorter range of dates.`,
    );
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Problem(
      "That file is not UTF-8 text. Unzip it if it is an archive, or save it again as UTF-8.",
    );
  }
}
