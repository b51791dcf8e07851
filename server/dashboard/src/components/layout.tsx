import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";

interface Titled {
  title: string;
  /** A line under or beside the title. */
  about?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · trace`;
  }, [title]);
}

export function Page({ title, about, actions, children }: Titled): VNode {
  useTitle(title);
  return (
    <div class="page">
      <header class="page-head">
        <div>
          <h1>{title}</h1>
          {about && <p class="muted">{about}</p>}
        </div>
        <div class="actions">{actions}</div>
      </header>
      {children}
    </div>
  );
}

/** With flush, its rows reach the edges. */
export function Card({ title, about, actions, flush, children }: Titled & { flush?: boolean }): VNode {
  return (
    <section class="card">
      <header class="card-head">
        <h2>{title}</h2>
        <span class="muted">{about}</span>
        <div class="actions">{actions}</div>
      </header>
      <div class={flush ? "card-rows" : "card-body"}>{children}</div>
    </section>
  );
}

export function Figures({ of }: { of: [label: string, value: string, note?: string][] }): VNode {
  return (
    <dl class="figures">
      {of.map(([label, value, note]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value} {note && <small>{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export type Tone = "good" | "warn" | "bad" | "accent" | "plain";

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ComponentChildren }): VNode {
  return <span class={`badge ${tone}`}>{children}</span>;
}

/** A box that scrolls, with the keyboard too. */
export function Scroll({ label, class: name = "", children }: { label: string; class?: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: without focus it cannot be scrolled by keyboard
    <section class={`scroll ${name}`} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
