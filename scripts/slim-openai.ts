import type { Plugin } from "vite";

const USED = /^(?:Chat|Models|Responses)$/;
const RESOURCE = /^(?:\s*this\.\w+ = new API\.(\w+)\(this\)|OpenAI\.(\w+) = \2);$/gm;

/** The SDK's client builds all its resources, audio to video, so no bundler can drop the unused ones. */
export const slimOpenAI = (): Plugin => ({
  name: "slim-openai",
  transform: {
    filter: { id: /node_modules\/openai\// },
    handler: (code) => ({
      code: code.replace(RESOURCE, (line, made, named) => (USED.test(made ?? named) ? line : "")),
      map: null,
      moduleSideEffects: false,
    }),
  },
});
