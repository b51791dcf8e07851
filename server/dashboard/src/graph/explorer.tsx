import { FileCode, FolderOpen, Waypoints } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Select } from "../components/controls";
import { Crumbs } from "../components/crumbs";
import { Icon } from "../components/icon";
import { Scroll } from "../components/layout";
import { Panel } from "../components/panel";
import { Empty } from "../components/states";
import { compact, count, number } from "../lib/format";
import { color, grey } from "../lib/palette";
import { amend, go, hrefWith, useParams } from "../lib/router";
import { layouts } from "./layout";
import { Network } from "./network";
import { Legend, Neighbours, type Part, Parts, Summary } from "./parts";
import type { Arrow, Dot, GraphNode, GraphView } from "./types";

interface ExplorerProps {
  view: GraphView;
  project: string;
  /** Where source can be shown, the link to that of a file or symbol. */
  sourceHref?: (id: string) => string;
  /** Where not every level is at hand, whether one is. */
  has?: (id: string) => boolean;
  controls?: ComponentChildren;
}

const colorings: [string, string][] = [
  ["community", "Colour by group"],
  ["language", "Colour by language"],
  ["kind", "Colour by kind"],
];

/** The most that are drawn of a level's own parts, for their labels to fit. The list beside the picture has the rest. */
const roomForParts = (): number => (innerWidth < 600 ? 14 : 36);

/** A service has only a count of files. */
const sizeOf = (node: GraphNode): number => node.lines || (node.files ?? 0);
const amountOf = (node: GraphNode): string =>
  node.lines ? `${compact(node.lines)} ${node.lines === 1 ? "line" : "lines"}` : count(node.files ?? 0, "file");

function picture({ nodes, edges }: GraphView, coloring: string, maxDrawn: number): { dots: Dot[]; arrows: Arrow[]; legend: string[] } {
  const inside = nodes.filter((node) => !node.outside).slice(0, maxDrawn);
  const groupOf = (node: GraphNode): string =>
    String(coloring === "language" ? (node.language ?? "none") : coloring === "kind" ? node.kind : node.community);
  const groups = [...new Set(inside.map(groupOf))];
  const largest = Math.max(...inside.map(sizeOf), 1);
  const dots = [
    ...inside.map((node) => ({ ...node, radius: 6 + 18 * Math.sqrt(sizeOf(node) / largest), color: color(groups.indexOf(groupOf(node))) })),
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
  const maxDrawn = roomForParts();
  const { dots, arrows, legend } = useMemo(() => picture(view, params.color ?? "community", maxDrawn), [view, params.color, maxDrawn]);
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
          <Network
            dots={dots}
            arrows={arrows}
            layout={params.layout}
            chosen={chosen?.id}
            onChoose={(node) => amend({ node })}
            onOpen={open}
          />
        )}
        <Legend names={legend}>
          {total > maxDrawn && `The ${maxDrawn} most central of ${number(total)} parts. `}
          {dots.length > 1 && arrows.length === 0 && "None of these parts names another’s code. "}
          Size is the amount of code. Choose a part to see all its links, and again to open it.
        </Legend>
      </div>
      <Scroll label="Parts" class="rail">
        {chosen ? (
          <Chosen view={view} node={chosen} graphHref={graphHref(chosen)} readHref={readHref(chosen)} />
        ) : (
          <Panel title="Parts" count={total}>
            <Parts
              rows={view.nodes
                .filter((node) => !node.outside)
                .sort((a, b) => sizeOf(b) - sizeOf(a))
                .map((node) => ({ ...node, text: amountOf(node), color: dots.find((dot) => dot.id === node.id)?.color }))}
            />
            {!!view.nodes_total && <p class="more">and {number(view.nodes_total - view.nodes.length)} more, which search finds</p>}
          </Panel>
        )}
      </Scroll>
    </div>
  );
}

function Chosen({ view, node, graphHref, readHref }: { view: GraphView; node: GraphNode; graphHref?: string; readHref?: string }): VNode {
  const links = (own: 0 | 1): Part[] =>
    view.edges.flatMap((edge) => {
      const other = view.nodes[edge[1 - own] ?? -1];
      return view.nodes[edge[own]] === node && other ? [{ ...other, text: count(edge[2], "use") }] : [];
    });
  return (
    <>
      <Summary
        title={node.label}
        facts={[node.kind, node.language, node.files && count(node.files, "file"), node.lines && count(node.lines, "line")]}
      >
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
      </Summary>
      <Neighbours uses={links(0)} usedBy={links(1)} />
      {!!view.edges_total && (
        <p class="none">This level has {number(view.edges_total - view.edges.length)} weaker links that are left out.</p>
      )}
    </>
  );
}
