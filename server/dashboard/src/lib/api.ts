import { amend, route } from "./router";
import { Store } from "./store";

const tokenKey = "trace.token";
export const token = new Store(localStorage.getItem(tokenKey) ?? "");
token.subscribe(() => localStorage.setItem(tokenKey, token.get()));
addEventListener("storage", (event) => event.key === tokenKey && token.set(event.newValue ?? ""));

/** Why the link that opened the page did not sign in. */
export const linkProblem = new Store("");

/** An answer of the server that is not a success. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

interface Call {
  query?: Record<string, string>;
  body?: unknown;
  signal?: AbortSignal;
}

/** Sends a request with the token, and waits out the rate limit of a team's server. */
export async function request<T>(method: string, path: string, call: Call = {}): Promise<T> {
  const response = await fetch(`api/${path}?${new URLSearchParams(call.query)}`, {
    method,
    headers: { Authorization: `Bearer ${token.get()}`, "Content-Type": "application/json", "X-Trace-Viewer": "1" },
    body: JSON.stringify(call.body),
    signal: call.signal,
  });
  if (response.ok) return response.json();
  if (response.status === 429) {
    await sleep(1000 * Number(response.headers.get("Retry-After") ?? 1));
    return request(method, path, call);
  }
  const isJSON = response.headers.get("Content-Type") === "application/json";
  throw new Refusal(isJSON ? (await response.json()).error : await response.text(), response.status);
}

export type Args = Record<string, unknown>;

/** What any answer of a tool may have. */
export interface Answer {
  _warnings?: string[];
  _budget_exceeded?: unknown;
}

/** Calls a tool on the project of the URL, for the longest answer that it gives. */
export async function callTool<T>(name: string, args: Args = {}, signal?: AbortSignal): Promise<T & Answer> {
  const project = route.get().params.project ?? "";
  const call = { query: { project }, body: { token_budget: 20000, ...args }, signal };
  const answer = await request<T & Answer & { _error?: string }>("POST", `tools/${name}`, call);
  if (answer._error) throw new Error(answer._error);
  return answer;
}

/** Takes the ticket out of the URL, and exchanges it for the token. */
export async function signInByLink(): Promise<void> {
  const { ticket } = route.get().params;
  if (!ticket) return;
  amend({ ticket: undefined });
  try {
    token.set((await request<{ token: string }>("POST", "sign-in", { body: { ticket } })).token);
  } catch (error) {
    linkProblem.set(messageOf(error));
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof TypeError) return "The server could not be reached.";
  return error instanceof Error ? error.message : String(error);
}
