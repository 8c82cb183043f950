import { Problem } from "../base/problem";
import { t } from "../base/translate";

/** Models scale a larger picture down themselves. */
const LONGEST_SIDE = 1568;
const WHOLE = { x: 0, y: 0, width: 1, height: 1 };

/** A picture, or a share of it, as a data URL that is small enough to keep in a chat. */
export async function pictureOf(file: Blob, part = WHOLE): Promise<string> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Problem(t`That picture cannot be opened. Save it as PNG or JPEG.`);
  });
  const [width, height] = [part.width * bitmap.width, part.height * bitmap.height];
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  // JPEG would show what is transparent as black.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const [x, y] = [part.x * bitmap.width, part.y * bitmap.height];
  pen.drawImage(bitmap, x, y, width, height, 0, 0, canvas.width, canvas.height);
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
  return `data:image/jpeg;base64,${new Uint8Array(await jpeg.arrayBuffer()).toBase64()}`;
}
