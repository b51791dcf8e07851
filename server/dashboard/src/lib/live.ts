import { Refusal, request, sleep, token } from "./api";
import { isBelow } from "./location";
import { amend, route } from "./router";
import { Store, useStore } from "./store";
import { notify } from "./toast";

export interface Project {
  name: string;
  root: string;
  lastIndexed: string | null;
  missing?: boolean;
  git?: boolean;
  worktreeOf?: string;
}

export interface Activity {
  phase?: string;
  done: number;
  total: number;
  changed?: string;
}

/** The answer of /api/state. */
export interface State {
  tag: string;
  started: string;
  version: string;
  remote: boolean;
  tools: string[];
  /** A provider of a language model is configured. */
  model: boolean;
  projects: Project[];
  active: Record<string, Activity>;
}

export const state = new Store<State | undefined>(undefined);
export const connection = new Store<"connecting" | "open" | "lost" | "refused">("connecting");

/** Goes up whenever what is on the page may be out of date. */
export const revision = new Store(0);
export const refresh = (): void => revision.set(revision.get() + 1);

/** The state, for the components that are shown only once there is one. */
export const useLive = (): State => useStore(state) as State;

export function useProject(): Project | undefined {
  const root = useStore(route).params.project;
  return useStore(state)?.projects.find((project) => project.root === root);
}

let interrupt = new AbortController();

/** Asks for the state anew, without waiting for a change. */
export const poll = (): void => interrupt.abort();

/** Returns the project of the URL if it is listed. No other folder is opened for a link's sake. */
const usable = (): string => state.get()?.projects.find((p) => p.root === route.get().params.project && !p.missing)?.root ?? "";

/** Follows the server for as long as the page is open. */
export async function follow(): Promise<void> {
  let watched = "";
  const target = (): string => `${route.get().params.project} ${route.get().view === "projects"}`;
  route.subscribe(() => {
    chooseProject();
    if (target() !== watched) poll();
  });
  token.subscribe(poll);
  document.addEventListener("visibilitychange", poll);

  for (let seen = ""; ; ) {
    interrupt = new AbortController();
    const { signal } = interrupt;
    const interrupted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    watched = target();
    const project = usable();
    // A project that is held cannot be removed.
    const query = { project, seen, ...(project && route.get().view !== "projects" && { hold: "1" }) };
    try {
      const next = await request<State>("GET", "state", { query, signal });
      accept(next);
      seen = project === usable() ? next.tag : "";
      // A browser has six connections for all its tabs, so one that is hidden keeps none.
      if (document.hidden) {
        seen = "";
        await Promise.race([interrupted, sleep(30_000)]);
      }
    } catch (error) {
      seen = "";
      if (signal.aborted) continue;
      const refused = error instanceof Refusal && error.status === 401;
      problem.set(error instanceof Refusal && !refused ? error.message : "");
      connection.set(refused ? "refused" : "lost");
      await Promise.race(refused ? [interrupted] : [interrupted, sleep(1000)]);
    }
  }
}

/** What a server that does answer says is wrong, such as its settings. */
export const problem = new Store("");

function accept(next: State): void {
  const before = state.get();
  const wasLost = connection.get() === "lost";
  const root = route.get().params.project ?? "";
  const [was, is] = [before?.active[root]?.changed, next.active[root]?.changed];
  state.set(next);
  connection.set("open");
  chooseProject();
  const restarted = before && before.started !== next.started;
  if (restarted || (before && wasLost)) notify(restarted ? "The daemon restarted. Reconnected." : "Reconnected.");
  if (restarted || wasLost || (was && is && was !== is)) refresh();
}

/** Puts a project in a URL that names none, or only a folder in one. A link to code keeps its folder, where its paths start. */
function chooseProject(): void {
  const projects = state.get()?.projects;
  const { project: asked, symbol, scope } = route.get().params;
  if (!projects || projects.some((p) => p.root === asked)) {
    if (projects && asked) localStorage.setItem("trace.project", asked);
    return;
  }
  const chosen = asked
    ? projects.findLast((p) => p.name === asked || (!symbol && !scope && isBelow(asked, p.root)))
    : (projects.find((p) => p.root === localStorage.getItem("trace.project")) ?? projects[0]);
  if (chosen) amend({ project: chosen.root });
}
