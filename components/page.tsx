import { type ComponentChild, render } from "preact";
import { LANGUAGE } from "../lib/base/translate";

export function showPage(content: ComponentChild, title: string) {
  document.documentElement.lang = LANGUAGE;
  document.title = title;
  render(content, document.body);
}
