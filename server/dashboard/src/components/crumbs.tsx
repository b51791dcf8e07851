import type { VNode } from "preact";

/** The way down to what is shown. The last step is the page's heading. */
export function Crumbs({ of }: { of: { label: string; href: string }[] }): VNode {
  return (
    <nav class="crumbs" aria-label="Place">
      {of.slice(0, -1).map((crumb) => (
        <a key={crumb.href} href={crumb.href}>
          {crumb.label}
        </a>
      ))}
      <h1>{of.at(-1)?.label}</h1>
    </nav>
  );
}
