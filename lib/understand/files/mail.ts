import { convert } from "html-to-text";
import PostalMime from "postal-mime";
import { schemaEvents } from "../markup/schema-org";

/** An .eml file as a mail program would show it, with any calendar file and markup that it carries. */
export async function readMail(bytes: Uint8Array) {
  const {
    from,
    subject = "",
    headers,
    text,
    html = "",
    attachments,
  } = await PostalMime.parse(bytes);
  const head = {
    From: from?.address && `${from.name} <${from.address}>`.trim(),
    Date: headers.find(({ key }) => key === "date")?.value,
    Subject: subject,
  };
  const lines = Object.entries(head).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  const selectors = [
    { selector: "img", format: "skip" },
    { selector: "tr", format: "block" },
    ...["td", "th"].map((selector) => ({
      selector,
      format: "inlineSurround",
      options: { prefix: "", suffix: "\t" },
    })),
  ];
  const body = text ?? convert(html, { wordwrap: false, selectors });
  const calendar = attachments.find(({ mimeType }) => mimeType === "text/calendar");
  return {
    title: subject,
    text: `${lines.join("\n")}\n\n${body}`.trim(),
    marked: schemaEvents(new DOMParser().parseFromString(html, "text/html")),
    calendar: calendar && new Blob([calendar.content as ArrayBuffer]),
  };
}
