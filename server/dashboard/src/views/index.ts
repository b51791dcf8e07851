import { ChartColumn, ChartNoAxesGantt, FolderGit2, type IconNode, Lightbulb, Plug, Waypoints } from "lucide";
import type { VNode } from "preact";
import type { State } from "../lib/live";
import { Clients } from "./clients";
import { Decisions } from "./decisions";
import { Explore } from "./explore";
import { Projects } from "./projects";
import { Traces } from "./traces";
import { Usage } from "./usage";

export interface View {
  /** Its name in the URL and the menu. */
  name: string;
  icon: IconNode;
  component: () => VNode;
  /** It is offered only where this tool may be called. */
  tool?: string;
  /** It is about the server's own machine. */
  local?: boolean;
  opensGroup?: boolean;
}

const views: View[] = [
  { name: "projects", icon: FolderGit2, component: Projects },
  { name: "explore", icon: Waypoints, component: Explore },
  { name: "decisions", icon: Lightbulb, component: Decisions, tool: "query_decisions", opensGroup: true },
  { name: "traces", icon: ChartNoAxesGantt, component: Traces, tool: "search_traces" },
  { name: "usage", icon: ChartColumn, component: Usage, tool: "get_usage_trends" },
  { name: "clients", icon: Plug, component: Clients, local: true },
];

export const viewsOf = (live: State): View[] =>
  views.filter((view) => (!view.tool || live.tools.includes(view.tool)) && !(view.local && live.remote));
