import type { ComponentChildren, VNode } from "preact";
import { Swatch } from "../components/charts";
import { Panel } from "../components/panel";
import { color, incoming, outgoing } from "../lib/palette";
import { hrefWith } from "../lib/router";

export interface Part {
  id: string;
  label: string;
  text: string;
  color?: string;
}

/** Links that choose a dot of the picture. */
export function Parts({ rows }: { rows: Part[] }): VNode {
  return (
    <ul class="parts">
      {rows.map((part) => (
        <li>
          <a href={hrefWith({ node: part.id })} title={part.id}>
            <Swatch color={part.color ?? "transparent"} />
            <span class="clip grow">{part.label}</span>
            <small>{part.text}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** The links of the chosen dot, in the colours of its arrows. */
export function Neighbours({ uses, usedBy }: { uses: Part[]; usedBy: Part[] }): VNode {
  return (
    <>
      <Panel title="Uses" count={uses.length}>
        <Parts rows={uses.map((part) => ({ ...part, color: outgoing }))} />
      </Panel>
      <Panel title="Used by" count={usedBy.length}>
        <Parts rows={usedBy.map((part) => ({ ...part, color: incoming }))} />
      </Panel>
    </>
  );
}

/** The head of the rail while a dot is chosen. Its children are buttons. */
export function Summary({
  title,
  facts,
  children,
}: {
  title: string;
  facts: (string | 0 | undefined)[];
  children: ComponentChildren;
}): VNode {
  return (
    <div class="summary">
      <h2>{title}</h2>
      <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
      <div class="row wrap">
        {children}
        <a class="button small" href={hrefWith({ node: undefined })}>
          Back to the list
        </a>
      </div>
    </div>
  );
}

export function Legend({ names, children }: { names: string[]; children: ComponentChildren }): VNode {
  return (
    <p class="caption legend">
      {names.map((name, i) => (
        <span key={name}>
          <Swatch color={color(i)} /> {name}
        </span>
      ))}
      <span>{children}</span>
    </p>
  );
}
