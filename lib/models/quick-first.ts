import type { Model } from "../agent/model";
import { builtinEngine } from "./builtin/engine";

/** The built-in engine answers what it is sure of, at once, and passes the rest on. Whoever begins a turn ends it. */
export const quickFirst = (model: Model): Model => ({
  async reply(request) {
    const last = request.messages.at(-1);
    if (last?.role === "assistant") return (last.by ? model : builtinEngine).reply(request);
    const before = request.messages.at(-2);
    // A fragment may answer the model's question, which the engine knows nothing of.
    if (before?.role === "assistant" && before.by && /[?？]\s*$/.test(before.text))
      return model.reply(request);
    const reply = await builtinEngine.reply(request);
    const sure = reply.calls.length
      ? !reply.text
      : reply.wishes?.length && !reply.choices && !last?.selection;
    return sure && !reply.needsModel ? reply : model.reply(request);
  },
});
