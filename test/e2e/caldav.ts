import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { clientOf, PASSWORD, USER } from "../fakes/dav-client";
import { ics } from "../fakes/ics";
import { test as base, button, expect, storedEvents } from "./extension";

export { PASSWORD, USER };

/** CALDAV_SERVER=xandikos runs the same tests against Xandikos, which has no login of its own. */
export const SERVER = process.env.CALDAV_SERVER ?? "radicale";
const SERVERS = {
  radicale(folder, port) {
    writeFileSync(join(folder, "users"), `${USER}:${PASSWORD}\n`);
    const config = `[server]\nhosts=127.0.0.1:${port}\ntimeout=300
[auth]\ntype=htpasswd\nhtpasswd_filename=${folder}/users\nhtpasswd_encryption=plain
[storage]\nfilesystem_folder=${folder}`;
    writeFileSync(join(folder, "config"), config);
    return { args: ["--config", join(folder, "config")], path: `/${USER}/work/` };
  },
  xandikos: (folder, port) => ({
    args: ["-d", folder, "--autocreate", "-l", "127.0.0.1", "-p", String(port)],
    path: "/user/calendars/work/",
  }),
};

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** Stands before the server, to count requests and to spoil those that `net.fault` picks. */
function proxyTo(port, net) {
  return createServer((incoming, reply) => {
    const { method, url: path, headers } = incoming;
    net.requests.push({ method, path, headers });
    const fault = net.fault(method);
    if (fault === "offline") return incoming.socket.destroy();
    if (typeof fault === "number") return reply.writeHead(fault).end("<html>Sign in</html>");
    const onward = request(
      { host: "127.0.0.1", port, method, path, headers, agent: false },
      async (answer) => {
        if (!fault) return answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
        // The server has done it, and the extension never hears so.
        answer.resume();
        if (typeof fault === "function") await fault();
        incoming.socket.destroy();
      },
    );
    incoming.pipe(onward.on("error", () => incoming.socket.destroy()));
  });
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async dav({}, use) {
    test.skip(!process.env.HAS_RADICALE, "Radicale is not installed");
    const folder = mkdtempSync(join(tmpdir(), "pencil-in-dav-"));
    const spare = createServer();
    const port = await listening(spare);
    await once(spare.close(), "close");
    const { args, path } = SERVERS[SERVER](folder, port);
    const server = spawn(SERVER, args, { stdio: "ignore" });
    const other = clientOf(`http://127.0.0.1:${port}${path}`);
    const named = `<mkcalendar xmlns="urn:ietf:params:xml:ns:caldav"><set xmlns="DAV:"><prop><displayname>Work</displayname></prop></set></mkcalendar>`;
    await expect(async () =>
      expect((await other.send("MKCALENDAR", "", named)).ok).toBe(true),
    ).toPass({ intervals: [200], timeout: 30_000 });
    const net = { requests: [], fault: () => undefined };
    const proxy = proxyTo(port, net);
    const url = `http://127.0.0.1:${await listening(proxy)}/`;
    await use({ url, path, other, net, folder });
    proxy.close().closeAllConnections();
    server.kill();
    await once(server, "exit");
    rmSync(folder, { recursive: true, force: true });
  },
});

/** Fills in the account form as a user does, and returns the settings page. */
export async function connect(extension, { url, user = USER }, password = PASSWORD) {
  await (await extension.allowHost()).close();
  const page = await extension.open("options");
  await button(page, "Add CalDAV account").click();
  await page.getByLabel("Server URL").fill(url);
  await page.getByLabel("User name").fill(user);
  await page.getByLabel("Password").fill(password);
  await button(page, "Connect").click();
  return page;
}

export const day = (days) =>
  Temporal.Now.plainDateISO("Europe/Berlin").add({ days }).toString().replaceAll("-", "");
export const event = (uid, title, ...more) =>
  ics(
    [
      "BEGIN:VEVENT",
      `UID:${uid}`,
      "DTSTAMP:20260101T000000Z",
      `SUMMARY:${title}`,
      `DTSTART:${day(2)}T090000Z`,
      `DTEND:${day(2)}T100000Z`,
      ...more,
      "END:VEVENT",
    ].join("\r\n"),
  );
export const titles = async (page) => (await storedEvents(page)).map(({ title }) => title).sort();
export const onServer = (page) => page.getByText("Saved to “Work” on the server.");

export async function connected(extension, dav) {
  const settings = await connect(extension, dav);
  await expect(settings.getByText(/^Last synced/)).toBeVisible();
  await settings.getByLabel("Calendar for new events").selectOption({ label: "Work" });
  return settings;
}
