import { Flame } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { Select } from "../components/controls";
import { Card } from "../components/layout";
import { Empty, Loaded, Warnings } from "../components/states";
import { Table } from "../components/table";
import { heatSteps, type Tile, Treemap } from "../components/treemap";
import { count, number, sum } from "../lib/format";
import { useProject } from "../lib/live";
import { useTool } from "../lib/load";
import { codeHref, useParams } from "../lib/router";

interface Hotspot {
  file: string;
  score: number;
  commits: number;
  fixes: number;
  lines: number;
  cyclomatic: number;
  worst: string;
}

interface Measured {
  path: string;
  line: number;
  name: string;
  cyclomatic: number;
  lines: number;
}

const periods: [string, string][] = [
  ["0", "All time"],
  ["365", "Last year"],
  ["90", "Last 90 days"],
];

const listed = 15;

export function Hotspots(): VNode {
  return useProject()?.git ? <ByHistory /> : <ByComplexity />;
}

function MapCard({ tiles, about, actions }: { tiles: Tile[]; about: string; actions?: ComponentChildren }): VNode {
  return (
    <Card title={count(tiles.length, "file")} about={about} actions={actions}>
      {tiles.length === 0 ? (
        <Empty icon={Flame} title="No hotspots">
          No file is complex enough, of those that count here.
        </Empty>
      ) : (
        <>
          <Treemap tiles={tiles} />
          <p class="legend heat">
            Lower
            {Array.from({ length: heatSteps }, (_, i) => (
              <i key={i} data-heat={i + 1} />
            ))}
            Higher
          </p>
        </>
      )}
    </Card>
  );
}

function ByHistory(): VNode {
  const loading = useTool<{ hotspots: Hotspot[] }>("get_risk_hotspots", { since_days: Number(useParams().days) || 0, limit: 60 });
  if (loading.error) {
    return (
      <>
        <Warnings of={{ _warnings: [loading.error] }} />
        <ByComplexity />
      </>
    );
  }
  return (
    <Loaded from={loading}>
      {({ hotspots, ...answer }) => (
        <>
          <Warnings of={answer} />
          <MapCard
            about="Size is lines. Colour is the complexity of the worst function, weighed by commits."
            actions={<Select label="Period" name="days" options={periods} />}
            tiles={hotspots.map((h) => ({
              path: h.file,
              size: h.lines,
              heat: h.score,
              notes: [count(h.commits, "commit"), `complexity ${h.cyclomatic}`],
            }))}
          />
          {hotspots.length > 0 && (
            <div class="card">
              <Table
                label="Hotspots"
                rows={hotspots.slice(0, listed)}
                columns={[
                  { head: "File", wide: true, cell: (h) => <a href={codeHref(h.file)}>{h.file}</a> },
                  { head: "Worst function", cell: (h) => h.worst },
                  { head: "Complexity", figure: true, cell: (h) => h.cyclomatic },
                  { head: "Commits", figure: true, cell: (h) => number(h.commits) },
                  { head: "Fixes", figure: true, cell: (h) => number(h.fixes) },
                  { head: "Score", figure: true, cell: (h) => h.score.toFixed(1) },
                ]}
              />
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}

function ByComplexity(): VNode {
  return (
    <Loaded from={useTool<{ symbols: Measured[] }>("get_complexity_report", { limit: 110, min_cyclomatic: 3 })}>
      {({ symbols }) => (
        <>
          <MapCard
            about="Without git history, only complexity counts. Size is the lines of the most complex functions, and colour the worst of them."
            tiles={[...Map.groupBy(symbols, (s) => s.path)].map(([path, functions]) => {
              const heat = Math.max(...functions.map((f) => f.cyclomatic));
              return { path, size: sum(functions, (f) => f.lines), heat, notes: [`complexity ${heat}`] };
            })}
          />
          {symbols.length > 0 && (
            <div class="card">
              <Table
                label="Complex functions"
                rows={symbols.slice(0, listed)}
                columns={[
                  { head: "Function", cell: (f) => <a href={codeHref(`${f.path}:${f.line}`)}>{f.name}</a> },
                  { head: "File", wide: true, cell: (f) => f.path },
                  { head: "Lines", figure: true, cell: (f) => number(f.lines) },
                  { head: "Complexity", figure: true, cell: (f) => f.cyclomatic },
                ]}
              />
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
