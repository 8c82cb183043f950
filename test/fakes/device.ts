import { memoryStorage } from "../../lib/base/storage";
import { LOGIN } from "./caldav";
import { forever } from "./endpoint";
import { world } from "./world";

/** A profile whose worker can die at a storage write or a request, and is then started again. */
export function device(server?) {
  const storage = memoryStorage();
  let [fuse, onDeath] = [Number.POSITIVE_INFINITY, () => {}];
  const self = { deaths: 0, file: new Blob(), app: undefined, storage, run, sync, connect };

  function start() {
    let dead = false;
    const dies = () => {
      if (!dead && fuse-- === 0) {
        dead = true;
        onDeath();
      }
      return dead;
    };
    const mortal =
      (effect) =>
      async (...input) => {
        if (dies()) return forever;
        const result = await effect(...input);
        return dies() ? forever : result;
      };
    const clock = self.app?.clock.now;
    self.app = world({
      storage: { ...storage, set: mortal(storage.set), remove: mortal(storage.remove) },
      platform: {
        fetchCalendar: mortal(server?.fetch),
        ...(server?.identity && { identity: server.identity }),
        readFile: async () => self.file,
        sendFile: (_ticket, text) => {
          self.file = new Blob([text]);
        },
      },
    });
    if (clock) self.app.clock.now = clock;
  }

  /** Resolves to whether the worker lived. @param moments counts the instants before and after each effect. */
  async function run(action, moments = Number.POSITIVE_INFINITY) {
    fuse = moments;
    const death = new Promise((resolve) => {
      onDeath = () => resolve(false);
    });
    const lived = await Promise.race([action(self.app).then(() => true), death]).finally(() => {
      fuse = Number.POSITIVE_INFINITY;
    });
    if (!lived) {
      self.deaths++;
      start();
    }
    return lived;
  }

  function sync(moments?) {
    return run((app) => app.sync.syncNow(), moments);
  }

  /** Resolves to the id of the server's calendar. */
  async function connect() {
    await (server.provider ? self.app.sync.signIn(server.provider) : self.app.sync.connect(LOGIN));
    await sync();
    return (await self.app.api.calendars({})).calendars[1].id;
  }

  start();
  return self;
}
