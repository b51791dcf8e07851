import type { VNode } from "preact";
import { number, sentence } from "../lib/format";
import type { Activity } from "../lib/live";

export function Progress({ of }: { of?: Activity }): VNode | null {
  if (!of?.phase) return null;
  return (
    <label class="progress">
      <progress value={of.done} max={of.total} />
      {sentence(of.phase)} {number(of.done)} of {number(of.total)}
    </label>
  );
}
