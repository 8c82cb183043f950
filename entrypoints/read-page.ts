import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { readDocument } from "../lib/understand/markup/reading";

export default defineUnlistedScript(() => readDocument(document));
