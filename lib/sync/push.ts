import { withoutGuests } from "../calendar/guests";
import { writeIcs } from "../calendar/ics/write";
import { plainUid } from "../calendar/uid";
import { type Mirror, receive } from "./pull";
import { fingerprintOf, type Pair } from "./reconcile";
import { ServerFault } from "./remotes/http";

const MAX_UNANSWERED = 20;
const MAX_FAULTS = 10;
/** After a 412 the server's version is read, and if it is no rival the upload is tried once more. */
const TRIES = 2;

/** Notes the upload before it is made, so that it is known for ours if its answer is lost. */
function announced(pair: Pair, uid: string, folder: string): Pair {
  const { event, link, unsent } = pair;
  if (!unsent || link?.conflict) return pair;
  const name = /^[\w-]{1,100}$/.test(plainUid(uid)) ? plainUid(uid) : crypto.randomUUID();
  const earlier = link?.sent?.filter(({ revision }) => revision !== event?.revision) ?? [];
  const sent = [...earlier, { revision: event?.revision, fingerprint: fingerprintOf(event) }];
  return {
    ...pair,
    link: { path: `${folder}${name}.ics`, ...link, sent: sent.slice(-MAX_UNANSWERED) },
  };
}

/** Resolves to whether the server had another version than the one expected. */
async function upload(mirror: Mirror, uid: string, now: number): Promise<boolean> {
  const { ledger, collection } = mirror;
  let leaving: Pair = { unsent: false };
  await ledger.update([uid], (pair) => {
    leaving = announced(pair, uid, collection.path);
    return leaving;
  });
  const { event, link, unsent } = leaving;
  if (!unsent || !link || link.conflict || link.etag === "") return false;

  const data = event && writeIcs([link.guests ? event : withoutGuests(event)], now);
  const response = await collection.write(link.path, link.etag, data);
  const { ok, status, headers } = response;
  if (status === 412 || (status === 404 && link.etag)) {
    await receive(mirror, [link.path]);
    return true;
  }
  if (!ok) {
    await ledger.update([uid], (pair) => ({ ...pair, link: { ...link, refused: status } }));
    return false;
  }
  // A server that altered the event gives no strong ETag, and its version is then read back.
  const etag = /^".*"$/.exec(headers.get("ETag") ?? "")?.[0] ?? "";
  const { path, guests, sent } = link;
  await ledger.update([uid], (pair) => ({
    event: pair.event,
    link: event && { path, etag, guests, revision: event.revision, sent: etag ? undefined : sent },
    unsent: pair.event?.revision !== event?.revision,
  }));
  if (event && !etag) await receive(mirror, [path]);
  return false;
}

/** Every write is conditional, so that none happens twice and none replaces a version that we have not seen. */
export async function push(mirror: Mirror, uids: string[], now: number) {
  const faults: ServerFault[] = [];
  for (const uid of uids) {
    try {
      for (let tries = 1; (await upload(mirror, uid, now)) && tries < TRIES; tries++);
    } catch (error) {
      // An event that the server chokes on must not hold up the others.
      if (!(error instanceof ServerFault) || faults.push(error) >= MAX_FAULTS) throw error;
    }
  }
  if (faults[0]) throw faults[0];
}
