import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Answer, type Args, callTool, messageOf } from "./api";
import { refresh, revision } from "./live";
import { useParams } from "./router";
import { useStore } from "./store";
import { notify } from "./toast";

/** Something that is on its way while it has neither field. */
export interface Loading<T> {
  data?: T;
  error?: string;
}

/** Loads what a key stands for in the current project, and again when that may have changed. */
export function useLoad<T>(key: string, load: (signal: AbortSignal) => Promise<T>): Loading<T> {
  const id = `${useParams().project} ${key}`;
  const [loaded, setLoaded] = useState<Loading<T> & { id: string }>();
  useLayoutEffect(() => {
    const control = new AbortController();
    const settle = (result: Loading<T>): void => {
      if (!control.signal.aborted) setLoaded({ id, ...result });
    };
    load(control.signal).then(
      (data) => settle({ data }),
      (error) => settle({ error: messageOf(error) }),
    );
    return () => control.abort();
  }, [id, useStore(revision)]);
  return loaded?.id === id ? loaded : {};
}

export function useTool<T>(name: string, args: Args = {}): Loading<T & Answer> {
  return useLoad(name + JSON.stringify(args), (signal) => callTool<T>(name, args, signal));
}

/** Keeps the last data on the page while the next is on its way. */
export function useSteady<T>(loading: Loading<T>): Loading<T> {
  const last = useRef(loading);
  if (loading.data || loading.error) last.current = loading;
  return last.current;
}

/** Runs a change, tells of its outcome, and brings the page up to date. The change returns what to tell. */
export function useAction(): [busy: boolean, run: (change: () => Promise<string>) => Promise<void>] {
  const [busy, setBusy] = useState(false);
  const run = async (change: () => Promise<string>): Promise<void> => {
    if (busy) return;
    setBusy(true);
    try {
      notify(await change());
      refresh();
    } catch (error) {
      notify(messageOf(error), true);
    }
    setBusy(false);
  };
  return [busy, run];
}
