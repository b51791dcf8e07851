import { CircleCheck } from "lucide";
import type { VNode } from "preact";
import { Shares } from "../components/charts";
import { Card, Figures, Scroll } from "../components/layout";
import { Path, Places } from "../components/places";
import { Empty, Loaded, Warnings } from "../components/states";
import { count, number, percent, sum } from "../lib/format";
import { type Project, useLive } from "../lib/live";
import { useTool } from "../lib/load";
import type { Location } from "../lib/location";
import { color, grey } from "../lib/palette";

interface ProjectMap {
  files: number;
  lines: number;
  symbols: number;
  edges: number;
  languages: Record<string, number>;
  calls: Record<string, number>;
  most_used: Location[];
}

interface Health {
  skipped?: { path: string; reason: string }[];
  skipped_total?: number;
  partly_parsed?: string[];
  partly_parsed_total?: number;
  worktree?: { changed: number; main_head: string; modified: string[]; deleted: string[]; untracked: string[] };
}

const tiers: Record<string, string> = {
  ast_resolved: "Resolved by scopes and declared types",
  ast_inferred: "Resolved by an inferred type",
  lsp_resolved: "Resolved by a language server",
  scip_resolved: "Resolved by a SCIP index",
  text_matched: "Unresolved: only the name is known",
};

/** What the index of a project holds and lacks. Asking for it builds the index. */
export function Overview({ project }: { project: Project }): VNode {
  const { tools } = useLive();
  return (
    <Loaded from={useTool<ProjectMap>("get_project_map")}>
      {(map) => {
        const calls = sum(Object.values(map.calls), (n) => n);
        const languages = Object.entries(map.languages).sort((a, b) => b[1] - a[1]);
        const others = sum(languages.slice(5), ([, files]) => files);
        return (
          <>
            <Figures
              of={[
                ["Files", number(map.files)],
                ["Lines of code", number(map.lines)],
                ["Symbols", number(map.symbols)],
                ["Edges", number(map.edges)],
                ["Calls resolved", calls ? percent(calls - (map.calls.text_matched ?? 0), calls) : "–"],
              ]}
            />
            <div class="grid">
              <Card title="Languages" about="by source files">
                <Shares
                  of={[
                    ...languages.slice(0, 5).map(([name, value], i) => ({ name, value, color: color(i) })),
                    { name: `${languages.length - 5} more`, value: others, color: grey },
                  ]}
                />
              </Card>
              <Card title="Calls" about={`${number(calls)} in all`}>
                <Shares
                  of={Object.entries(tiers).map(([tier, name], i) => ({
                    name,
                    value: map.calls[tier] ?? 0,
                    color: tier === "text_matched" ? grey : color(i),
                  }))}
                />
              </Card>
              <Card title="Most used" flush>
                <Scroll label="Most used symbols" class="capped">
                  <Places of={map.most_used} />
                </Scroll>
              </Card>
              {tools.includes("get_index_health") && <Gaps project={project} />}
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

function Gaps({ project }: { project: Project }): VNode {
  const health = useTool<Health>("get_index_health");
  const { skipped = [], partly_parsed: partly = [], worktree, ...totals } = health.data ?? {};
  const [skips, partials] = [totals.skipped_total ?? skipped.length, totals.partly_parsed_total ?? partly.length];
  const rows = [...skipped, ...partly.map((path) => ({ path, reason: "partly parsed" }))];
  return (
    <>
      <Card title="Skipped files" about={health.data && `${number(skips)} skipped, ${number(partials)} partly parsed`} flush>
        <Warnings of={health.data} />
        <Loaded from={health}>
          {() =>
            rows.length > 0 ? (
              <Reasons label="Skipped files" rows={rows} total={skips + partials} />
            ) : (
              <Empty icon={CircleCheck} title="Every file is indexed in full" />
            )
          }
        </Loaded>
      </Card>
      {worktree && (
        <Card
          title="Worktree"
          about={`${count(worktree.changed, "change")} against ${worktree.main_head.slice(0, 8)} of the main checkout`}
          flush
        >
          <Reasons
            label={`Changes in ${project.name}`}
            rows={(["modified", "deleted", "untracked"] as const).flatMap((reason) => worktree[reason].map((path) => ({ path, reason })))}
            total={worktree.changed}
          />
        </Card>
      )}
    </>
  );
}

function Reasons({ label, rows, total }: { label: string; rows: { path: string; reason: string }[]; total: number }): VNode {
  return (
    <Scroll label={label} class="capped">
      <ul class="reasons">
        {rows.map((row) => (
          <li key={row.path}>
            <Path path={row.path} />
            <span>{row.reason}</span>
          </li>
        ))}
        {total > rows.length && <li class="more">and {number(total - rows.length)} more</li>}
      </ul>
    </Scroll>
  );
}
