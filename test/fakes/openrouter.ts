import { createHash, randomUUID } from "node:crypto";

export const KEY = "sk-or-given";
const MODELS = [
  { id: "acme/large", tools: true, pricing: { prompt: "0.000003", completion: "0.000015" } },
  { id: "acme/poet", tools: false, pricing: { prompt: "0", completion: "0" } },
];

/** OpenRouter's sign-in and list of models. A code is good once, with its own verifier. */
export function fakeOpenRouter() {
  const codes = new Map();
  const refusal = (code, message) => Response.json({ error: { code, message } }, { status: code });
  return {
    /** The address that the window ends at. */
    authorize({ searchParams: query }) {
      const code = randomUUID();
      codes.set(code, Object.fromEntries(query));
      return `${query.get("callback_url")}?code=${code}`;
    },
    async fetch(address, { method = "GET", headers, body }) {
      const url = new URL(address);
      if (url.pathname === "/api/v1/auth/keys") {
        if (method !== "POST") return refusal(405, "Method not allowed");
        const { code, code_verifier, code_challenge_method } = JSON.parse(body);
        const asked = codes.get(code);
        codes.delete(code);
        if (
          asked?.code_challenge !== createHash("sha256").update(code_verifier).digest("base64url")
        )
          return refusal(403, "Invalid code or code_verifier");
        return asked.code_challenge_method === code_challenge_method
          ? Response.json({ key: KEY, user_id: null })
          : refusal(400, "Invalid code_challenge_method");
      }
      if (new Headers(headers).get("authorization") !== `Bearer ${KEY}`)
        return refusal(401, "No auth");
      const narrowed = url.searchParams.get("supported_parameters") === "tools";
      return Response.json({ data: MODELS.filter(({ tools }) => tools || !narrowed) });
    },
  };
}
