import { MAX_FILE_MB } from "./file";
import { Problem } from "./problem";
import { t } from "./translate";

/** A reply's body, given up as soon as it passes the limit for files. */
export async function bodyOf(response: Response): Promise<Blob> {
  let size = 0;
  const counted = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_FILE_MB * 2 ** 20) stream.terminate();
      else stream.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body?.pipeThrough(counted)).blob();
  if (size > blob.size)
    throw new Problem(t`That file is larger than the limit of ${MAX_FILE_MB} MB.`);
  return blob;
}
