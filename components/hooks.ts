import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../lib/base/problem";
import { type Answer, ask, type Input, onStored } from "../lib/platform/messages";
import type { Api } from "../lib/worker/api";
import { SOURCES } from "../lib/worker/api/sources";

/** The worker's answer, asked for again whenever a stored key with one of these prefixes changes. */
export function useAnswer<Name extends keyof Api>(
  name: Name,
  input: Input<Name>,
  prefixes = SOURCES[name] ?? [],
) {
  const [state, setState] = useState<{ value?: Answer<Name>; error?: string }>({});
  const reload = useRef(() => {});
  useEffect(() => {
    let latest = 0;
    reload.current = async () => {
      const turn = ++latest;
      const next = await ask(name, input).then(
        (value) => ({ value }),
        (error) => ({ error: messageOf(error) }),
      );
      if (turn === latest) setState((old) => ({ value: old.value, ...next }));
    };
    reload.current();
    const stop = onStored(
      (keys) =>
        keys.some((key) => prefixes.some((prefix) => key.startsWith(prefix))) && reload.current(),
    );
    return () => {
      latest++;
      stop();
    };
  }, [name, JSON.stringify(input)]);
  return { ...state, reload: () => reload.current() };
}

/** Runs an action and keeps its failure to show. Resolves to whether it worked. */
export function useAttempt() {
  const [error, setError] = useState<string>();
  async function attempt(action: Promise<unknown>): Promise<boolean> {
    try {
      await action;
      setError(undefined);
      return true;
    } catch (failure) {
      setError(messageOf(failure));
      return false;
    }
  }
  return { error, attempt, clear: () => setError(undefined) };
}

/** The time, refreshed every `interval` milliseconds. */
export function useNow(interval: number) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), interval);
    return () => clearInterval(timer);
  }, [interval]);
  return now;
}

/** A module that is fetched when it is first wanted, so that the panel opens without it. */
export function useLazy<Module>(load: false | (() => Promise<Module>)) {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (load) load().then(setModule);
  }, [Boolean(load)]);
  return module;
}
