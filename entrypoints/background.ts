import { defineBackground } from "wxt/utils/define-background";
import { browserPlatform } from "../lib/platform/browser-platform";
import { listen } from "../lib/platform/listen";
import { createWorker } from "../lib/worker/worker";
import { tools } from "../tools";

export default defineBackground(() => {
  const worker = createWorker(browserPlatform(), tools);
  listen(worker);
  worker.start();
});
