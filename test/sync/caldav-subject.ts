import { collectionAt } from "../../lib/sync/remotes/caldav/collection";
import { signedIn } from "../../lib/sync/remotes/caldav/dav";
import { PASSWORD, USER } from "../fakes/dav-client";
import { ics } from "../fakes/ics";

/** A CalDAV calendar, real or fake, as the contract wants it. */
export const calDavSubject = (url, fetch, other, net) => ({
  open: () => collectionAt(url, signedIn(fetch, { url, user: USER, password: PASSWORD }), () => 0),
  put: (uid, text) => other.put(`${uid}.ics`, ics(text)),
  remove: (uid) => other.remove(`${uid}.ics`),
  fail: (fault) => Object.assign(net, { fault: () => fault }),
});
