import type { Assistant } from "../../agent/assistant";
import type { Tool } from "../../agent/tool";
import type { Workspace } from "../../calendar/storage/workspace";
import type { Platform } from "../platform";
import type { Sync } from "../sync";

/** What the handlers of the pages' requests work with. */
export interface Services {
  platform: Platform;
  workspace: Workspace;
  assistant: Assistant;
  tools: Tool[];
  sync: Sync;
}
