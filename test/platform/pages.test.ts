import { afterEach, expect, test, vi } from "vitest";
import { openQuickAsk } from "../../lib/platform/pages";

const action = vi.hoisted(() => ({ setPopup: vi.fn(async () => {}), openPopup: vi.fn() }));
vi.mock("wxt/browser", () => ({ browser: { action } }));
afterEach(() => vi.unstubAllEnvs());

test("in Firefox the quick ask opens before any await, which would lose the key press", async () => {
  vi.stubEnv("FIREFOX", "true");
  const opening = openQuickAsk();
  expect(action.openPopup).toHaveBeenCalledOnce();
  await opening;
  expect(action.setPopup.mock.calls).toEqual([[{ popup: "quick-ask.html" }], [{ popup: "" }]]);
});
