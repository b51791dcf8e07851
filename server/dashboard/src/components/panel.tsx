import type { ComponentChildren, VNode } from "preact";
import { number } from "../lib/format";

interface PanelProps {
  title: string;
  count?: number;
  closed?: boolean;
  children: ComponentChildren;
}

/** A part of the rail beside a source or a graph. */
export function Panel({ title, count, closed, children }: PanelProps): VNode {
  return (
    <details class="panel" open={!closed}>
      <summary>
        <h2>{title}</h2>
        {count !== undefined && <span class="tally">{number(count)}</span>}
      </summary>
      {children}
    </details>
  );
}
