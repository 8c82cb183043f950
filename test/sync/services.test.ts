import { expect, test } from "vitest";
import { signedIn } from "../../lib/sync/remotes/caldav/dav";
import { addressOf, isExposed, SERVICES } from "../../lib/sync/remotes/caldav/services";

test("webcal and a bare host become https", () => {
  expect([" webcal://a.test/x.ics", "a.test/x.ics"].map(addressOf)).toEqual(
    Array(2).fill("https://a.test/x.ics"),
  );
});

test("plain HTTP is exposed everywhere but on loopback", () => {
  const addresses = [
    "http://a.test",
    "http://127.0.0.1.a.test",
    "http://localhost:5232",
    "https://a.test",
  ];
  expect(addresses.map(isExposed)).toEqual([true, true, false, false]);
});

test("the password follows a server's links only within the account's own hosts", async () => {
  const reached = [];
  const fetch = signedIn(async (url) => new Response(String(reached.push(url))), {
    url: SERVICES.iCloud,
    user: "ana",
    password: "密码",
  });
  await fetch("https://p42-caldav.icloud.com/1/");
  for (const url of ["https://icloud.com.a.test/", "http://caldav.icloud.com/"])
    await expect(fetch(url)).rejects.toThrow("The server points to");
  expect(reached).toEqual(["https://p42-caldav.icloud.com/1/"]);
});
