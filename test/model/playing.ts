import assert from "node:assert/strict";
import { draftOf } from "../../lib/calendar/editing/draft";
import { fakeCalDav } from "../fakes/caldav";
import { device } from "../fakes/device";
import { fakeService } from "../fakes/services/service";
import { changed, created, dayOf, HOME, holds, imported, shownIn, whenOf } from "./model";
import { LAST_COMPARED, linesOf, linesOn, swapped } from "./screen";
import { editFor, filledIn, newEventFor, pick } from "./steps";

const LAST_PICKED = "2027-04-15";
/** The edits that the product may turn down, with its reason. */
const REFUSALS =
  /already repeats on that weekday|intricate rule|gives no date after|Outlook cannot/;

/** @param story gets a line for each thing that is done. */
export async function playing({ first, steps }, tally, story, provider?) {
  const count = (name) => Object.assign(tally, { [name]: (tally[name] ?? 0) + 1 });
  const quirk = first.target % 3 === 0;
  const server = provider
    ? fakeService(provider, { resetsExceptions: quirk })
    : fakeCalDav({ silent: true, tidies: quirk });
  const shared = Boolean(provider) || first.target % 2 === 0;
  const there = shared ? device(server) : undefined;
  let here = device(server);
  let calendarId = shared ? await here.connect() : undefined;
  await there?.connect();
  let [model, undos, saved, serial, death] = [[], [], undefined, 0, undefined];

  const screen = async (on = here) =>
    (await linesOn(on.app, LAST_COMPARED)).map(({ line }) => line).sort();

  /** A change is whole or absent after a death. The user then tries again. */
  async function act(on, action, before) {
    const edits = async () => (await on.app.api.lastEdit({}))?.id;
    const [last, moment] = [await edits(), on === here ? death : undefined];
    if (await on.run(action, moment)) return;
    if ((await edits()) !== last) return;
    assert.deepEqual(await screen(on), linesOf(before), "a death left half a change");
    await on.run(action);
  }

  function remember(before, after) {
    const differing = (list, other) => list.filter((series) => !other.includes(series));
    undos.push({ restore: differing(before, after), made: differing(after, before) });
  }

  async function create(wish) {
    const id = ++serial;
    const { when, repeat, draft } = newEventFor(wish, `T${id}`);
    story.push(`  T${id} ${draft.start} ${when.zone ?? "all day"} ${draft.repeat}`);
    const onServer = shared && (id === 1 || wish.target % 4 > 0);
    await act(
      here,
      ({ api }) => api.edit({ draft, calendar: onServer ? calendarId : "local" }),
      model,
    );
    const next = [...model, { ...created(id, `T${id}`, when, repeat), shared: onServer }];
    remember(model, next);
    model = next;
  }

  /** Resolves to what was done, with `on` to do the same to another list. */
  async function change(by, wish) {
    const known = by === here ? model : model.filter((series) => series.shared);
    const all = shownIn(known);
    const distinct = all.filter(
      ({ line, date }) =>
        line < LAST_PICKED &&
        date.day < dayOf(LAST_PICKED) &&
        all.filter((each) => each.line === line).length === 1,
    );
    if (!distinct.length) return undefined;
    // Changed dates are where the faults are, so they are picked as often as all the others.
    const exceptions = distinct.filter(({ date }) => date.title);
    const { series, date, line } = pick(
      wish.value % 2 && exceptions.length ? exceptions : distinct,
      wish.target,
    );
    const { event } = (await linesOn(by.app, LAST_COMPARED)).find((each) => each.line === line);
    const id = ++serial;
    const edit = editFor(wish, whenOf(series, date), `T${id}`);
    const scope = wish.what === "rule" && wish.scope === "this" ? "all" : wish.scope;
    const draft = edit && filledIn(draftOf(event, HOME), edit);
    // The rule that it has already, in any words, is no change.
    if (
      wish.what === "rule" &&
      (edit.repeat === series.repeat || draft.repeat === draftOf(event, HOME).repeat)
    )
      return undefined;
    const input = { event, scope, draft };
    story.push(
      `  ${by === here ? "here" : "there"}: ${line}: ${scope} ${draft ? [draft.title, draft.start, draft.allDay ? "all day" : draft.zone, draft.repeat].join(" ") : "delete"}`,
    );
    let warnings = [];
    try {
      warnings = await by.app.api.consequences(input);
      await act(by, ({ api }) => api.edit(input), known);
    } catch (error) {
      assert.match(error.message, REFUSALS);
      return void count("refusals");
    }
    const result = (old) =>
      changed(
        old,
        old.dates.find(({ day }) => day === date.day),
        scope,
        edit,
        id,
      ).map((each) => ({ ...each, shared: old.shared }));
    const named = warnings.find(({ kind }) => kind === "dropped");
    assert.equal(
      named ? named.dates.length + named.more : 0,
      result(series).at(-1)?.lost ?? 0,
      "dates went unnamed",
    );
    count(`${scope} ${wish.what}`);
    const on = (list) => list.flatMap((each) => (each.id === series.id ? result(each) : each));
    return { series, date, scope: series.repeat ? scope : "all", on };
  }

  async function sync() {
    if (!there) return;
    await there.sync();
    await here.sync(death);
    await here.sync();
    assert.deepEqual(server.violations ?? [], []);
  }

  /** Both devices change something before they hear of each other. */
  async function both({ wish, other }) {
    const [mine, theirs] = [await change(here, wish), await change(there, other)];
    const alone = mine?.on(model);
    if (mine) remember(model, alone);
    await sync();
    const [conflict] = await here.app.api.conflicts({});
    if (!conflict) {
      if (mine && mine.series === theirs?.series) count("merges");
      const [early, late] = mine?.scope === "this" ? [mine, theirs] : [theirs, mine];
      const sameDate = mine && mine.date === theirs?.date && mine.scope === theirs.scope;
      const made = mine?.series === theirs?.series ? model : (alone ?? model);
      model =
        made === model
          ? [early, sameDate ? undefined : late].reduce(
              (list, each) => each?.on(list) ?? list,
              model,
            )
          : (theirs?.on(made) ?? made);
      return;
    }
    assert.equal(mine.series, theirs.series, "two events were in conflict");
    const apart = mine.scope === "this" && theirs.scope === "this" && mine.date !== theirs.date;
    assert.ok(
      !apart || !conflict.versions.every(Boolean),
      "changes to different dates did not merge",
    );
    count("conflicts");
    const keep = wish.value % 2 ? "mine" : "theirs";
    story.push(`  keep ${keep}`);
    await here.app.api.decide({ ...conflict, keep });
    const [kept, lost] = keep === "mine" ? [alone, theirs.on(model)] : [theirs.on(model), alone];
    const survivor = kept.find(({ id }) => id === mine.series.id);
    const cutOff = lost.filter((each) => each.id !== mine.series.id && !model.includes(each));
    model = [...kept, ...cutOff.filter((each) => !survivor || !holds(survivor, each))];
  }

  async function undo() {
    const last = await here.app.api.lastEdit({});
    if (!last) return;
    const { restore, made } = undos.at(-1);
    try {
      await act(here, ({ api }) => api.undoEdit(last), model);
    } catch (error) {
      assert.match(error.message, /changed since/);
      assert.ok(there, "Undo was refused with no other device");
      return;
    }
    undos.pop();
    count("undos");
    model = swapped(
      model,
      [...made, ...restore].map(({ id }) => id),
      restore,
    );
  }

  async function save(kind) {
    await here.app.api[kind === "ics" ? "exportIcs" : "backUp"]({ ticket: "" });
    saved = {
      kind,
      file: here.file,
      model: model.filter((series) => kind === "ics" || !series.shared),
    };
  }

  async function load() {
    const [source, next] = [
      { url: `blob:${++serial}`, kind: saved.kind },
      imported(model, saved.model),
    ];
    here.file = saved.file;
    const { added, updated, removed } = await here.app.api.previewImport(source);
    assert.deepEqual([added, updated, removed], [next.length - model.length, 0, 0], "the preview");
    await act(here, ({ api }) => api.applyImport(source), model);
    count(saved.kind === "ics" ? "imports" : "restores");
    remember(model, next);
    model = next;
  }

  const STEPS = {
    create: ({ wish }) => create(wish),
    async edit({ wish }) {
      const next = (await change(here, wish))?.on(model);
      if (next) remember(model, next);
      model = next ?? model;
    },
    async there({ wish }) {
      if (there) model = (await change(there, wish))?.on(model) ?? model;
    },
    both: (step) => (there ? both(step) : STEPS.edit(step)),
    undo,
    save: ({ wish }) => model.length && save(wish.value % 2 ? "ics" : "backup"),
    load: () => saved && load(),
    /** To a new profile, by a backup. */
    async move() {
      await save("backup");
      tally.deaths = (tally.deaths ?? 0) + here.deaths;
      [here, undos] = [device(server), []];
      const remote = model.filter((series) => series.shared);
      model = [];
      await load();
      if (there) calendarId = await here.connect();
      model = [...model, ...remote];
    },
  };

  await create(first);
  await save("ics");
  await sync();
  await there?.sync();
  for (const step of steps) {
    death = step.death;
    story.push(`${step.kind}${death === undefined ? "" : `, dying at ${death}`}`);
    await STEPS[step.kind](step);
    await sync();
    assert.deepEqual(await screen(), linesOf(model));
    count("steps");
    if (!there) continue;
    await there.sync();
    const remote = model.filter((series) => series.shared);
    assert.deepEqual(await screen(there), linesOf(remote), "the other device");
    assert.deepEqual(await here.app.api.outbox({}), []);
  }
  tally.deaths = (tally.deaths ?? 0) + here.deaths;
}
