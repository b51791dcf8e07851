import { FileCode, FolderOpen, Waypoints } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Swatch } from "../components/charts";
import { Select } from "../components/controls";
import { Crumbs } from "../components/crumbs";
import { Icon } from "../components/icon";
import { Scroll } from "../components/layout";
import { Panel } from "../components/panel";
import { Empty } from "../components/states";
import { compact, count, number } from "../lib/format";
import { color, grey } from "../lib/palette";
import { amend, go, hrefWith, useParams } from "../lib/router";
import { Network } from "./network";
import type { Arrow, Dot, GraphNode, GraphView, Layout } from "./types";

interface ExplorerProps {
  view: GraphView;
  project: string;
  /** Where source can be shown, the link to that of a file or symbol. */
  sourceHref?: (id: string) => string;
  /** Where not every level is at hand, whether one is. */
  has?: (id: string) => boolean;
  controls?: ComponentChildren;
}

const layouts: [Layout, string][] = [
  ["force", "Clusters"],
  ["hierarchical", "Layers"],
  ["radial", "Rings"],
];

const colorings: [string, string][] = [
  ["community", "Colour by community"],
  ["language", "Colour by language"],
  ["kind", "Colour by kind"],
];

/** The most that are drawn of a level's own parts. The list beside the picture has the rest. */
const maxDrawn = 36;

function picture({ nodes, edges }: GraphView, coloring: string): { dots: Dot[]; arrows: Arrow[]; legend: string[] } {
  const inside = nodes.filter((node) => !node.outside).slice(0, maxDrawn);
  const groupOf = (node: GraphNode): string =>
    String(coloring === "language" ? node.language : coloring === "kind" ? node.kind : node.community);
  const groups = [...new Set(inside.map(groupOf))];
  const largest = Math.max(...inside.map((node) => node.lines), 1);
  const dots = [
    ...inside.map((node) => ({ ...node, radius: 6 + 18 * Math.sqrt(node.lines / largest), color: color(groups.indexOf(groupOf(node))) })),
    ...nodes.filter((node) => node.outside).map((node) => ({ ...node, radius: 6, color: grey, faint: true })),
  ];
  const drawn = new Set(dots.map((dot) => dot.id));
  const arrows = edges.map(([from, to, weight]) => ({ from: nodes[from]?.id ?? "", to: nodes[to]?.id ?? "", weight }));
  return {
    dots,
    arrows: arrows.filter(({ from, to }) => drawn.has(from) && drawn.has(to)),
    legend: coloring === "community" ? [] : groups,
  };
}

/** One level of a project's graph, with the ways up and down. */
export function Explorer({ view, project, sourceHref, has = () => true, controls }: ExplorerProps): VNode {
  const params = useParams();
  const layout = layouts.find(([name]) => name === params.layout)?.[0] ?? "force";
  const { dots, arrows, legend } = useMemo(() => picture(view, params.color ?? "community"), [view, params.color]);
  const chosen = view.nodes.find((node) => node.id === params.node);
  const total = (view.nodes_total ?? view.nodes.length) - view.nodes.filter((node) => node.outside).length;

  const levelHref = (scope: string): string => hrefWith({ scope, node: undefined });
  const graphHref = (node: GraphNode): string | undefined =>
    node.opens && has(node.id) && node.id !== view.scope ? levelHref(node.id) : undefined;
  const readHref = (node: GraphNode): string | undefined => (node.kind === "folder" ? undefined : sourceHref?.(node.id));
  const open = (id: string): void => {
    const node = view.nodes.find((n) => n.id === id);
    const link = node && (graphHref(node) ?? readHref(node));
    if (link) go(link);
  };
  const trail = [{ id: ".", label: project }, ...view.trail].filter((step) => has(step.id));

  return (
    <div class="workbench">
      <header class="toolbar">
        <Crumbs of={trail.map(({ id, label }) => ({ label, href: levelHref(id) }))} />
        <div class="actions">
          <Select label="Colour" name="color" options={colorings} />
          <Select label="Layout" name="layout" options={layouts} />
          {controls}
        </div>
      </header>
      <div class="stage">
        {dots.length === 0 ? (
          <Empty icon={Waypoints} title="No source code here">
            Nothing in this folder is in a language that trace parses.
          </Empty>
        ) : (
          <Network dots={dots} arrows={arrows} layout={layout} chosen={chosen?.id} onChoose={(node) => amend({ node })} onOpen={open} />
        )}
        <p class="caption legend">
          {legend.map((name, i) => (
            <span key={name}>
              <Swatch color={color(i)} /> {name}
            </span>
          ))}
          {total > maxDrawn && (
            <span>
              The {maxDrawn} most central of {number(total)} parts.
            </span>
          )}
          <span>Size is lines of code. Only the strongest links are drawn until you choose a part; choose it again to open it.</span>
        </p>
      </div>
      <Scroll label="Parts" class="rail">
        {chosen ? (
          <Chosen view={view} node={chosen} graphHref={graphHref(chosen)} readHref={readHref(chosen)} />
        ) : (
          <Panel title="Parts" count={total}>
            <Parts
              rows={view.nodes.filter((node) => !node.outside).map((node) => ({ node, text: `${compact(node.lines)} lines` }))}
              colorOf={(id) => dots.find((dot) => dot.id === id)?.color}
            />
            {!!view.nodes_total && <p class="more">and {number(view.nodes_total - view.nodes.length)} more, which search finds</p>}
          </Panel>
        )}
      </Scroll>
    </div>
  );
}

function Parts({ rows, colorOf }: { rows: { node: GraphNode; text: string }[]; colorOf: (id: string) => string | undefined }): VNode {
  return (
    <ul class="parts">
      {rows.map(({ node, text }) => (
        <li key={node.id}>
          <a href={hrefWith({ node: node.id })} title={node.id}>
            <Swatch color={colorOf(node.id) ?? "transparent"} />
            <span class="clip grow">{node.label}</span>
            <small>{text}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Chosen({ view, node, graphHref, readHref }: { view: GraphView; node: GraphNode; graphHref?: string; readHref?: string }): VNode {
  const links = (own: 0 | 1): { node: GraphNode; text: string }[] =>
    view.edges.flatMap((edge) => {
      const other = view.nodes[edge[1 - own] ?? -1];
      return view.nodes[edge[own]] === node && other ? [{ node: other, text: count(edge[2], "use") }] : [];
    });
  return (
    <>
      <div class="summary">
        <h2>{node.label}</h2>
        <p class="muted">
          {[node.kind, node.language, node.files && count(node.files, "file"), count(node.lines, "line")].filter(Boolean).join(" · ")}
        </p>
        <div class="row wrap">
          {graphHref && (
            <a class="button small primary" href={graphHref}>
              <Icon of={FolderOpen} /> Open
            </a>
          )}
          {readHref && (
            <a class="button small" href={readHref}>
              <Icon of={FileCode} /> Source
            </a>
          )}
          <a class="button small" href={hrefWith({ node: undefined })}>
            All parts
          </a>
        </div>
      </div>
      {([0, 1] as const).map((own) => (
        <Panel key={own} title={own ? "Used by" : "Uses"} count={links(own).length}>
          <Parts rows={links(own)} colorOf={() => color(own ? 2 : 0)} />
        </Panel>
      ))}
      {!!view.edges_total && (
        <p class="none">This level has {number(view.edges_total - view.edges.length)} weaker links that are left out.</p>
      )}
    </>
  );
}
