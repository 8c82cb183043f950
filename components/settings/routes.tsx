import "./routes.css";
import { useEffect, useState } from "preact/hooks";
import { LANGUAGE, t } from "../../lib/base/translate";
import { LANGUAGES, promptApi } from "../../lib/models/browser/prompt-api";
import { BROWSER_SETUP, NO_ENDPOINT, PRESETS, runsHere } from "../../lib/models/presets";
import type { ModelSettings } from "../../lib/models/settings";
import { type Answer, ask } from "../../lib/platform/messages";
import { allowHost } from "../../lib/platform/pages";
import { Alert } from "../controls";
import { useAttempt } from "../hooks";

type Found = Answer<"findLocalModels">;
const MAX_UNFILTERED = 8;

const dollars = (amount: number) =>
  amount.toLocaleString(LANGUAGE, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
  });

function Models({ found, onChoose }: { found: Found; onChoose(setup: ModelSettings): unknown }) {
  const [filter, setFilter] = useState("");
  return (
    <>
      {found.length > MAX_UNFILTERED && (
        <input
          type="search"
          aria-label={t`Search the list`}
          placeholder={t`Search the list`}
          onInput={(event) => setFilter(event.currentTarget.value.toLowerCase())}
        />
      )}
      <ul>
        {found
          .filter(({ model }) => model.toLowerCase().includes(filter))
          .map(({ price, ...setup }) => (
            <li key={setup.baseURL + setup.model}>
              <button
                type="button"
                class="row listed"
                onClick={() => onChoose({ ...NO_ENDPOINT, ...setup, quickFirst: runsHere(setup) })}
              >
                {setup.model}
                <small>
                  {price
                    ? t`${dollars(price.input)} in, ${dollars(price.output)} out, for a million tokens`
                    : PRESETS[setup.provider]?.name}
                </small>
              </button>
            </li>
          ))}
      </ul>
    </>
  );
}

/** Ways to a model that need no key to be pasted. */
export function Routes({ onReady }: { onReady(setup: ModelSettings): unknown }) {
  const api = promptApi();
  const [state, setState] = useState<string>();
  const [[busy, setBusy], [loaded, setLoaded]] = [useState(false), useState<number>()];
  const [found, setFound] = useState<Found>();
  const { error, attempt } = useAttempt();
  useEffect(
    () => void api?.availability(LANGUAGES).then(setState, () => setState("unavailable")),
    [],
  );

  async function run(work: Promise<unknown>) {
    setBusy(true);
    setFound(undefined);
    await attempt(work);
    setBusy(false);
    setLoaded(undefined);
  }
  const use = (setup: ModelSettings) => ask("saveSetup", { setup }).then(() => onReady(setup));
  // Only a click in a page may start the download.
  async function download() {
    const monitor = (target: EventTarget) =>
      target.addEventListener("downloadprogress", (event) =>
        setLoaded((event as ProgressEvent).loaded),
      );
    (await api?.create({ ...LANGUAGES, monitor }))?.destroy();
    await use(BROWSER_SETUP);
  }
  const list = (address: string, name: "findLocalModels" | "signInToOpenRouter") =>
    run(
      allowHost(address)
        .then(() => ask(name, {}))
        .then(setFound),
    );

  return (
    <div class="routes">
      <div class="actions">
        {state && state !== "unavailable" && (
          <button type="button" disabled={busy} onClick={() => run(download())}>
            {state === "available" ? t`Use the browser's own` : t`Download the browser's own`}
          </button>
        )}
        <button
          type="button"
          disabled={busy}
          onClick={() => list("http://localhost", "findLocalModels")}
        >
          {t`Find a local server`}
        </button>
        <button
          type="button"
          disabled={busy}
          onClick={() => list("https://openrouter.ai", "signInToOpenRouter")}
        >
          {t`Sign in with OpenRouter`}
        </button>
      </div>
      {!api && (
        <small>{t`This browser has no model of its own. Chrome on a desktop has one.`}</small>
      )}
      {state === "unavailable" && (
        <small>{t`The browser's own model cannot run here. It needs Chrome, 22 GB of free disk, and 16 GB of memory or a graphics card.`}</small>
      )}
      {busy && <progress aria-label={t`Working…`} value={loaded} />}
      <Alert>{error}</Alert>
      {found && !found.length && (
        <p role="status">{t`No model was found. Start Ollama or LM Studio with a model, and look again.`}</p>
      )}
      {Boolean(found?.length) && found && (
        <Models found={found} onChoose={(setup) => run(use(setup))} />
      )}
    </div>
  );
}
