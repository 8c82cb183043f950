import { extractText, getDocumentProxy } from "unpdf";
import { messageOf, Problem } from "../../base/problem";
import { t } from "../../base/translate";

/** More than the longest text that can be read would fill. */
const MAX_PAGES = 100;

export async function readPdf(bytes: Uint8Array): Promise<string> {
  const pdf = await getDocumentProxy(bytes).catch((error) => {
    throw new Problem(t`That PDF cannot be opened: ${messageOf(error)}`);
  });
  if (pdf.numPages > MAX_PAGES)
    throw new Problem(t`That PDF has more than ${MAX_PAGES} pages. Paste the part that you need.`);
  const text = (await extractText(pdf)).text.join("\n\n");
  if (!text.trim())
    throw new Problem(
      t`That PDF has no text, as a scan has none. Paste a screenshot of it instead.`,
    );
  return text;
}
