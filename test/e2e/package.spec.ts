import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { book, expect, launch, storedEvents, test } from "./extension";

const { name, version } = JSON.parse(readFileSync("package.json", "utf8"));
const zipOf = (browser) => `.output/${name}-${version}-${browser}.zip`;
const filesOf = (browser) => unzipSync(readFileSync(zipOf(browser)));

test("the Chrome package is at most 3 MB", () => {
  expect(readFileSync(zipOf("chrome")).length).toBeLessThanOrEqual(3_000_000);
});

// One stray import of a schema would bring zod and the rule expander into the panel, and slow its start.
test("only the worker, and readers of files that load on demand, have a script of more than 150 kB", () => {
  const large = Object.entries(filesOf("chrome")).filter(
    ([file, bytes]) =>
      file.endsWith(".js") && !/^chunks\/(?:pdf|mail)/.test(file) && bytes.length > 150_000,
  );
  expect(large.map(([file]) => file)).toEqual(["background.js"]);
});

test("the panel opens on one script, and fetches no styles", () => {
  const html = Buffer.from(filesOf("chrome")["sidepanel.html"]).toString();
  expect(html.match(/\.(?:js|css)"/g)).toEqual(['.js"']);
});

for (const browser of ["chrome", "firefox"])
  test(`the ${browser} package asks for no site, and the policy explains each permission`, () => {
    const manifest = JSON.parse(Buffer.from(filesOf(browser)["manifest.json"]).toString());
    for (const key of [
      "host_permissions",
      "content_scripts",
      "web_accessible_resources",
      "externally_connectable",
    ])
      expect(manifest).not.toHaveProperty(key);
    expect(manifest.permissions).not.toContain("tabs");
    for (const permission of manifest.permissions)
      expect(readFileSync("docs/privacy.md", "utf8")).toContain(`\`${permission}\``);
  });

test("web-ext finds no error in the Firefox package", () => {
  const command = [
    "node_modules/web-ext/bin/web-ext.js",
    "lint",
    "-s",
    ".output/firefox-mv3",
    "-o",
    "json",
  ];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" };
  const { stdout } = spawnSync(process.execPath, command, { encoding: "utf8", env });
  expect(JSON.parse(stdout).errors).toEqual([]);
});

test("unzipped outside the checkout, it loads and books", async ({ profile }) => {
  const folder = join(profile, "unzipped");
  for (const [path, bytes] of Object.entries(filesOf("chrome"))) {
    if (path.endsWith("/")) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const extension = await launch({ profile, folder });
  const panel = await extension.open("sidepanel");
  await book(panel, "Lunch with Sam tomorrow at 12:30");
  expect(await storedEvents(panel)).toHaveLength(1);
  await extension.context.close();
});
