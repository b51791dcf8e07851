import { Store } from "./store";

export const toast = new Store<{ text: string; failed: boolean } | undefined>(undefined);

export function notify(text: string, failed = false): void {
  const shown = { text, failed };
  toast.set(shown);
  setTimeout(() => toast.get() === shown && toast.set(undefined), failed ? 12_000 : 6000);
}
