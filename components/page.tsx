// The one script of every page. With a script each, what they share would be more files to fetch.
import "./base.css";
import { type ComponentChild, render } from "preact";
import { LANGUAGE, t } from "../lib/base/translate";
import { peek } from "../lib/platform/peek";
import { Panel } from "./panel";
import { QuickAsk } from "./quick-ask";

function show(content: ComponentChild, title: string) {
  document.documentElement.lang = LANGUAGE;
  document.title = title;
  render(content, document.body);
}

const { page } = document.body.dataset;
if (page === "quick-ask") show(<QuickAsk />, t`Quick ask`);
else if (page === "options")
  import("./settings/settings").then(({ Settings }) => show(<Settings />, t`Pencil In settings`));
else peek.then((thread) => show(<Panel peek={thread} />, "Pencil In"));
