import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ThemeButton } from "../components/theme";
import { amend, route, useParams } from "../lib/router";
import { Explorer } from "./explorer";
import type { Export, GraphView } from "./types";

/** The page that visualize_graph writes. */
export function ExportedGraph({ data }: { data: Export }): VNode {
  const { scope } = useParams();
  useLayoutEffect(() => amend({ layout: data.layout, color: data.color_by, ...route.get().params }), []);
  const find = (id?: string): GraphView | undefined => data.views.find((view) => view.scope === id);
  return (
    <main class="exported">
      <Explorer
        view={find(scope) ?? (data.views[0] as GraphView)}
        project={data.project}
        has={(id) => !!find(id)}
        controls={<ThemeButton />}
      />
    </main>
  );
}
