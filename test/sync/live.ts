// Runs the contract on a real account: ACCESS_TOKEN=… npm run test:live -- google|outlook CALENDAR_ID
// The calendar must be empty. It is emptied again after each check, and nobody is mailed.
import "temporal-polyfill/global";
import { PROVIDERS } from "../../lib/sync/remotes/providers";
import { READING, WRITING } from "./contract";
import { serviceSubject } from "./service-subject";

const [provider, id] = process.argv.slice(2);
const token = process.env.ACCESS_TOKEN;
if (!PROVIDERS[provider] || !id || !token) {
  console.error("Usage: ACCESS_TOKEN=… npm run test:live -- google|outlook CALENDAR_ID");
  process.exit(2);
}
const url = `${PROVIDERS[provider].api}${provider === "google" ? "" : "/me"}/calendars/${encodeURIComponent(id)}`;
const subject = () =>
  serviceSubject(provider, url, (address, init) =>
    fetch(address, { ...init, headers: { ...init.headers, Authorization: `Bearer ${token}` } }),
  );
const held = async () => [...(await subject().open().changes({})).etags].filter(([, etag]) => etag);

if ((await held()).length)
  throw new Error("That calendar has events. Make an empty one for this test.");
for (const [name, check] of Object.entries({ ...READING, ...WRITING })) {
  const failure = await check(subject()).catch((error) => error);
  console.log(failure ? `FAILED ${name}: ${failure.message}` : `ok ${name}`);
  if (failure) process.exitCode = 1;
  for (const [path, etag] of await held()) await subject().open().writer.delete(path, etag);
}
