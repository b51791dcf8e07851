/** One level of the graph, as get_graph_level gives it. */
export interface GraphView {
  scope: string;
  /** The way down from the project to the scope, which is its last step. */
  trail: { id: string; label: string }[];
  nodes: GraphNode[];
  nodes_total?: number;
  /** Each is the places of two nodes in the list, and the number of uses that the first makes of the second. */
  edges: [from: number, to: number, uses: number][];
  edges_total?: number;
}

export interface GraphNode {
  id: string;
  label: string;
  kind: string;
  lines: number;
  files?: number;
  language?: string;
  community: number;
  /** It has parts of its own. */
  opens?: boolean;
  /** It is not in the scope, but uses it or is used by it. */
  outside?: boolean;
}

export type Layout = "force" | "hierarchical" | "radial";

/** What a page of visualize_graph holds. Its first view is the one that it opens on. */
export interface Export {
  project: string;
  layout: Layout;
  color_by: string;
  views: GraphView[];
}

/** What the picture of a graph is made from. */
export interface Dot {
  id: string;
  label: string;
  radius: number;
  color: string;
  faint?: boolean;
}

export interface Arrow {
  from: string;
  to: string;
  weight: number;
}
