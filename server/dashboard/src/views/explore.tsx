import type { VNode } from "preact";
import { Toggle } from "../components/controls";
import { useTitle } from "../components/layout";
import { Loaded } from "../components/states";
import { Explorer } from "../graph/explorer";
import type { GraphView } from "../graph/types";
import { useProject } from "../lib/live";
import { useSteady, useTool } from "../lib/load";
import { codeHref, useParams } from "../lib/router";
import { SymbolPage } from "./symbol";

export function Explore(): VNode {
  const { symbol } = useParams();
  return symbol ? <SymbolPage key={symbol} name={symbol} /> : <Graph />;
}

function Graph(): VNode {
  const [{ scope, tests }, name] = [useParams(), useProject()?.name ?? ""];
  useTitle(scope ?? name);
  return (
    <Loaded from={useSteady(useTool<GraphView>("get_graph_level", { scope, include_tests: !!tests }))}>
      {(view) => <Explorer view={view} project={name} sourceHref={codeHref} controls={<Toggle label="Tests" name="tests" />} />}
    </Loaded>
  );
}
