import {
  Boxes,
  ChartColumn,
  ChartNoAxesGantt,
  FolderGit2,
  HeartPulse,
  type IconNode,
  Lightbulb,
  MessageCircleQuestion,
  Plug,
  Waypoints,
} from "lucide";
import type { VNode } from "preact";
import type { State } from "../lib/live";
import { Ask } from "./ask";
import { Clients } from "./clients";
import { Decisions } from "./decisions";
import { Explore } from "./explore";
import { Health } from "./health";
import { Projects } from "./projects";
import { Services } from "./services";
import { Traces } from "./traces";
import { Usage } from "./usage";

export interface View {
  /** Its name in the URL and the menu. */
  name: string;
  icon: IconNode;
  component: () => VNode;
  /** It is offered only where this tool may be called. */
  tool?: string;
  /** What else it needs to be offered. */
  needs?: (live: State) => boolean;
  opensGroup?: boolean;
}

const views: View[] = [
  { name: "projects", icon: FolderGit2, component: Projects },
  { name: "explore", icon: Waypoints, component: Explore },
  { name: "health", icon: HeartPulse, component: Health },
  { name: "services", icon: Boxes, component: Services, tool: "get_service_map" },
  { name: "ask", icon: MessageCircleQuestion, component: Ask, tool: "ask_agent", needs: (live) => live.model },
  { name: "decisions", icon: Lightbulb, component: Decisions, tool: "query_decisions", opensGroup: true },
  { name: "traces", icon: ChartNoAxesGantt, component: Traces, tool: "search_traces" },
  { name: "usage", icon: ChartColumn, component: Usage, tool: "get_usage_trends" },
  { name: "clients", icon: Plug, component: Clients, needs: (live) => !live.remote },
];

export const viewsOf = (live: State): View[] =>
  views.filter((view) => (!view.tool || live.tools.includes(view.tool)) && (view.needs?.(live) ?? true));
