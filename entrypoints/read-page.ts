import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { readDocument } from "../lib/page/reading";

export default defineUnlistedScript(() => readDocument(document));
