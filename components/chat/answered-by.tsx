import type { ReplyEntry } from "../../lib/agent/thread";
import { t } from "../../lib/base/translate";
import { BUILTIN } from "../../lib/models/presets";
import type { ModelSettings } from "../../lib/models/settings";
import { ask } from "../../lib/platform/messages";
import { Alert } from "../controls";
import { useAttempt } from "../hooks";
import { Routes } from "../settings/routes";

interface Props {
  threadId: string;
  reply: ReplyEntry;
  setup: ModelSettings;
  /** Its message can still be handed to the model. */
  open: boolean;
}

/** Under Quick first, who answered. With no model, ways to get one for a message that needs it. */
export function AnsweredBy({ threadId, reply, setup, open }: Props) {
  const { error, attempt } = useAttempt();
  const lacks = open && setup.provider === BUILTIN && Boolean(reply.needsModel);
  const passOn = () => attempt(ask("proceed", { threadId, builtin: false }));
  if (lacks) return <Routes onReady={passOn} />;
  if (!setup.quickFirst || setup.provider === BUILTIN) return null;
  return (
    <>
      <small class="elsewhere">
        {reply.by ? reply.by.replace(/^\S* /, "") : t`Built-in engine`}
        {open && !reply.by && (
          <button type="button" class="link" onClick={passOn}>
            {t`Ask the model instead`}
          </button>
        )}
      </small>
      <Alert>{error}</Alert>
    </>
  );
}
