import { once } from "node:events";
import { createServer } from "node:https";
import { text } from "node:stream/consumers";
import { generate } from "selfsigned";
import { PROVIDERS } from "../../lib/sync/remotes/providers";
import { fakeService } from "../fakes/services/service";
import { CLIENT } from "../fakes/services/sign-in";
import { test as base, button, expect } from "./extension";

const certificate = generate([{ name: "commonName", value: "localhost" }]);

/** Serves a fake with `authorize` and `fetch` over https. Its flags make the browser take every host for it, on loopback. */
export async function served({ authorize, fetch }, signInAddress, origins) {
  const { cert, private: key } = await certificate;
  const server = createServer({ cert, key }, async (request, reply) => {
    const { method, headers } = request;
    const url = new URL(request.url, `https://${headers.host}`);
    if (url.href.startsWith(signInAddress)) {
      const target = authorize(url).replaceAll("&", "&amp;");
      return reply.setHeader("Content-Type", "text/html").end(`<a href="${target}">Allow</a>`);
    }
    if (!origins.includes(`${url.origin}/*`)) return reply.writeHead(404).end();
    const body = await text(request);
    const answer = await fetch(url, { method, headers, body }).catch(() => undefined);
    if (!answer) return request.socket.destroy();
    reply.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    flags: [
      `--host-resolver-rules=MAP * 127.0.0.1:${server.address().port}`,
      "--ignore-certificate-errors",
    ],
    close: () => server.close().closeAllConnections(),
  };
}

export const test = base.extend({
  provider: ["google", { option: true }],
  async service({ provider }, use) {
    const service = fakeService(provider, { page: 500 });
    service.clock.now = Date.now();
    await use(service);
    expect(service.violations).toEqual([]);
  },
  async flags({ provider, service: { signIn, fetch } }, use) {
    const { server, origins } = PROVIDERS[provider];
    const { flags, close } = await served(
      { authorize: signIn.authorize, fetch },
      server.authorization_endpoint,
      origins,
    );
    await use(flags);
    close();
  },
});

/** Clicks, and then allows in the browser's own sign-in window. */
export async function allowAfter({ context }, target) {
  const [window] = await Promise.all([context.waitForEvent("page"), target.click()]);
  const link = window.getByRole("link", { name: "Allow" });
  await link.waitFor();
  // The browser may close the window before the click has been acknowledged.
  await Promise.all([
    window.waitForEvent("close"),
    link.click({ noWaitAfter: true }).catch(() => {}),
  ]);
}

/** Opens the guided form, fills it in, and returns the settings page. */
export async function guided(extension, provider) {
  const { name, origins } = PROVIDERS[provider];
  for (const origin of origins)
    await (await extension.allowHost(new URL(origin).hostname, "https")).close();
  const page = await extension.open("options");
  await button(page, `Connect ${name}`).click();
  await page.getByLabel("Client id").fill(CLIENT[provider].id);
  if (CLIENT[provider].secret) await page.getByLabel("Client secret").fill(CLIENT[provider].secret);
  return page;
}
