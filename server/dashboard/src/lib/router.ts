import { Store, useStore } from "./store";

export type Params = Record<string, string | undefined>;

/** A place in the dashboard. It is all in the URL's fragment, which no server or proxy sees. */
export interface Route {
  view: string;
  params: Params;
}

function read(): Route {
  const [view = "", ...query] = location.hash.replace(/^#\/?/, "").split("?");
  return { view: view || "projects", params: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

export const route = new Store(read());
addEventListener("hashchange", () => route.set(read()));

export const useParams = (): Params => useStore(route).params;

/** Returns the link to a view of the same project. */
export function href(view: string, params: Params = {}): string {
  const given = Object.entries({ project: route.get().params.project, ...params }).filter((entry): entry is [string, string] => !!entry[1]);
  const query = new URLSearchParams(given).toString().replaceAll("%2F", "/").replaceAll("%3A", ":");
  return `#/${view}${query && "?"}${query}`;
}

/** Returns the link to this view with some parameters changed. */
export const hrefWith = (params: Params): string => href(route.get().view, { ...route.get().params, ...params });

export const codeHref = (symbol: string, line?: number, project = route.get().params.project): string =>
  href("explore", { project, symbol, line: line?.toString() });

export function go(link: string): void {
  location.hash = link;
}

/** Changes parameters without a step in the history. */
export function amend(params: Params): void {
  history.replaceState(null, "", hrefWith(params));
  route.set(read());
}
