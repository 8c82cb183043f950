import { shortId } from "../base/ids";
import { plainUid, uidIn } from "../calendar/uid";
import { baseOf, type Pair } from "./link";
import { type Mirror, receive } from "./pull";
import { fingerprintOf } from "./reconcile";
import { type Item, ServerFault, type Writer } from "./remote";

const MAX_UNANSWERED = 20;
const MAX_FAULTS = 10;
/** After a refusal the server's version is read, and unless it conflicts the upload is tried once more. */
const TRIES = 2;

/** An upload must not replace a version that the user has not seen, or one that could not be read. */
const isReady = ({ event, link, unsent }: Pair) =>
  unsent && !link?.conflict && link?.etag !== "" && !(event && link?.foreign?.length);

/** Notes the upload before it is made, so that it is known for ours if its answer is lost. */
function announced(pair: Pair, uid: string, writer: Writer): Pair {
  const { event, link } = pair;
  const earlier = link?.sent ?? [];
  const again = earlier.find(({ revision }) => revision === event?.revision);
  const upload = {
    id: again?.id ?? shortId(),
    revision: event?.revision,
    fingerprint: fingerprintOf(event),
    base: baseOf(event),
  };
  const sent = [...earlier.filter((each) => each !== again), upload].slice(-MAX_UNANSWERED);
  return { ...pair, link: { path: writer.pathFor(plainUid(uid)), ...link, sent } };
}

/** The server's version of an upload stands for it, and keeps its revision so that Undo still works. */
function stored(pair: Pair, sent: Pair["event"], path: string, item?: Item): Pair {
  const unsent = pair.event?.revision !== sent?.revision;
  if (!sent || !item?.event) return unsent ? { event: pair.event, unsent } : { unsent };
  const { uid, revision, edited } = sent;
  const event = { ...item.event, uid, revision, edited };
  const link = { path, etag: item.etag, revision, base: baseOf(event) };
  return { event: unsent ? pair.event : event, link, unsent };
}

/** Resolves to whether the server had another version than the one expected. */
async function upload(mirror: Mirror, writer: Writer, uid: string): Promise<boolean> {
  const { ledger } = mirror;
  let leaving: Pair = { unsent: false };
  await ledger.update([uid], (pair) => {
    leaving = isReady(pair) ? announced(pair, uid, writer) : pair;
    return leaving;
  });
  const { event, link } = leaving;
  if (!link || !isReady(leaving)) return false;

  const { path, sent } = link;
  const outcome = await (event
    ? writer.put(path, link.etag, event, sent?.at(-1)?.id ?? "")
    : writer.delete(path, link.etag));
  if (outcome.kind === "stale") await receive(mirror, [path]);
  else if (outcome.kind === "refused")
    await ledger.update([uid], (pair) => ({ ...pair, link: { ...link, refused: outcome.status } }));
  else if (outcome.kind === "stored")
    await ledger.update([uid], (pair) => stored(pair, event, outcome.path, outcome.item));
  else {
    const { etag } = outcome;
    await ledger.update([uid], (pair) => ({
      event: pair.event,
      link: event && {
        path,
        etag,
        revision: event.revision,
        base: baseOf(event),
        sent: etag ? undefined : sent,
      },
      unsent: pair.event?.revision !== event?.revision,
    }));
    if (event && !etag) await receive(mirror, [path]);
  }
  return outcome.kind === "stale";
}

/** Every write is conditional, so that none happens twice and none replaces a version that we have not seen. */
export async function push(mirror: Mirror, uids: string[]) {
  const {
    id,
    calendar,
    ledger,
    remote: { writer },
  } = mirror;
  if (!writer) return;
  const originsOf = (uid: string) =>
    calendar.get(uid)?.splitFrom?.map((origin) => uidIn(id, origin)) ?? [];
  const faults: ServerFault[] = [];
  for (const uid of uids.toSorted((a, b) => originsOf(a).length - originsOf(b).length)) {
    // The later part of a series waits until the server has the earlier part cut short, or it would have both.
    const origins = ledger.linkOf(uid) ? [] : await ledger.pairsOf(originsOf(uid));
    if (origins.some(({ pair }) => pair.unsent)) continue;
    try {
      for (let tries = 1; (await upload(mirror, writer, uid)) && tries < TRIES; tries++);
    } catch (error) {
      // An event that the server chokes on must not hold up the others.
      if (!(error instanceof ServerFault) || faults.push(error) >= MAX_FAULTS) throw error;
    }
  }
  if (faults[0]) throw faults[0];
}
