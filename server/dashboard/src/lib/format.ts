export const number = (n: number): string => n.toLocaleString("en-US");

export const compact = (n: number): string =>
  n < 10_000 ? number(Math.round(n)) : n.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });

export const count = (n: number, noun: string): string => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

/** Rounds down, so that nearly all never reads as all. */
export const percent = (part: number, whole: number): string => `${whole ? Math.floor((1000 * part) / whole) / 10 : 0}%`;

export const dollars = (n: number): string =>
  n > 0 && n < 0.005 ? "<$0.01" : n.toLocaleString("en-US", { style: "currency", currency: "USD" });

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  const [seconds, minutes] = [Math.floor(ms / 1000), Math.floor(ms / 60_000)];
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Takes a time, or a day of the local calendar. */
export function day(time: string, withYear = true): string {
  const date = new Date(time.length === 10 ? `${time}T00:00` : time);
  return date.toLocaleDateString("en-US", { month: "short", day: "numeric", year: withYear ? "numeric" : undefined });
}

export function ago(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 24 * 60 ? `${count(Math.floor(minutes / 60), "hour")} ago` : day(time);
}

export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Turns a name such as "bug_root_cause" into words. */
export const words = (name: string): string => sentence(name.replaceAll("_", " ").replace(/\b(mcp|usd)\b/, (word) => word.toUpperCase()));

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const sum = <T>(items: T[], value: (item: T) => number): number => items.reduce((total, item) => total + value(item), 0);
