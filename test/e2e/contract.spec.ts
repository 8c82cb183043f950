import { calDavSubject } from "../sync/caldav-subject";
import { READING, WRITING } from "../sync/contract";
import { test } from "./caldav";

for (const [name, check] of Object.entries({ ...READING, ...WRITING }))
  test(`a real CalDAV server ${name}`, ({ dav: { url, path, other, net } }) =>
    check(calDavSubject(new URL(path, url).href, fetch, other, net)));
