import { Problem } from "./problem";
import { t } from "./translate";

export const MAX_FILE_MB = 50;
/** Room for a full calendar, and its chats. */
export const MAX_BACKUP_MB = 250;

/** A file that the user chose. Its size is checked before a byte is read. */
export async function bytesOfFile(file: Blob, limit = MAX_FILE_MB): Promise<Uint8Array> {
  if (file.size > limit * 1024 * 1024)
    throw new Problem(t`That file is larger than the limit of ${limit} MB.`);
  return new Uint8Array(await file.arrayBuffer());
}

export const textOfFile = async (file: Blob, limit?: number) =>
  textOfBytes(await bytesOfFile(file, limit));

export function textOfBytes(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Problem(
      t`That file is not UTF-8 text. Unzip it if it is an archive, or save it again as UTF-8.`,
    );
  }
}
