import { ChartColumn } from "lucide";
import type { VNode } from "preact";
import { Columns, Ranking } from "../components/charts";
import { Tabs, Toggle } from "../components/controls";
import { Card, Figures, Page } from "../components/layout";
import { Empty, Loaded, Warnings } from "../components/states";
import { Table } from "../components/table";
import { compact, dollars, number, sum } from "../lib/format";
import { useTool } from "../lib/load";
import { color } from "../lib/palette";
import { useParams } from "../lib/router";
import { StartupAudit } from "./startup";

const kinds = [
  ["cache_read_tokens", "Cache read"],
  ["cache_write_tokens", "Cache write"],
  ["input_tokens", "Input"],
  ["output_tokens", "Output"],
] as const;

type Totals = Record<(typeof kinds)[number][0], number> & {
  name: string;
  sessions: number;
  tool_calls: number;
  cost_usd: number | null;
  unpriced_tokens?: number;
};

interface Report {
  totals: Totals;
  prices_as_of: string;
  by_model: Totals[];
  by_tool: { name: string; calls: number; result_tokens: number }[];
}

const tokens = (t: Totals): number => sum([...kinds], ([kind]) => t[kind]);
const cost = (t: Totals): string => (t.cost_usd === null ? "No price" : dollars(t.cost_usd) + (t.unpriced_tokens ? "+" : ""));

export function Usage(): VNode {
  const { period, here } = useParams();
  const days = period === "week" ? 7 : 30;
  const report = useTool<Report>("get_session_analytics", { period: period ?? "month", project_only: !!here, top: 8 });
  const periods: [string, string][] = [
    ["month", "30 days"],
    ["week", "7 days"],
  ];
  const actions = (
    <>
      <Toggle label="Only this project" name="here" />
      <Tabs label="Period" name="period" options={periods} />
    </>
  );
  return (
    <Page title="Usage" about="Tokens and cost, from your agents’ logs on this machine." actions={actions}>
      <Loaded from={report}>
        {({ totals, ...data }) =>
          totals.sessions === 0 ? (
            <Empty icon={ChartColumn} title={`No sessions in the last ${days} days`}>
              trace reads the logs of Claude Code, Codex and Hermes where they are, and sends them nowhere.
            </Empty>
          ) : (
            <>
              <Warnings of={data} />
              <Figures
                of={[
                  ["Cost", cost(totals), `at list prices of ${data.prices_as_of}`],
                  ["Tokens", compact(tokens(totals))],
                  ["Sessions", number(totals.sessions)],
                  ["Tool calls", number(totals.tool_calls)],
                ]}
              />
              <div class="grid">
                <Trends days={days} here={!!here} />
                <Card title="By model" flush>
                  <Table
                    label="Models"
                    rows={data.by_model}
                    columns={[
                      { head: "Model", wide: true, cell: (t) => t.name },
                      { head: "Sessions", figure: true, cell: (t) => number(t.sessions) },
                      { head: "Tokens", figure: true, cell: (t) => compact(tokens(t)) },
                      { head: "Cost", figure: true, cell: cost },
                    ]}
                  />
                </Card>
                <Card title="By tool" about="tokens of their results">
                  <Ranking of={data.by_tool.map((t) => ({ name: t.name, value: t.result_tokens, text: compact(t.result_tokens) }))} />
                </Card>
              </div>
            </>
          )
        }
      </Loaded>
      <StartupAudit days={days} />
    </Page>
  );
}

function Trends({ days, here }: { days: number; here: boolean }): VNode {
  const trends = useTool<{ days: Totals[] }>("get_usage_trends", { days, project_only: here });
  return (
    <>
      <Card title="Tokens a day">
        <Loaded from={trends}>
          {(data) => (
            <Columns
              label="Tokens a day"
              format={compact}
              series={kinds.map(([, name], i) => ({ name, color: color(i) }))}
              days={data.days.map((t) => ({ day: t.name, values: kinds.map(([kind]) => t[kind]) }))}
            />
          )}
        </Loaded>
      </Card>
      <Card title="Cost a day">
        <Loaded from={trends}>
          {(data) => (
            <Columns
              label="Cost a day"
              format={dollars}
              series={[{ name: "Estimated", color: color(0) }]}
              days={data.days.map((t) => ({ day: t.name, values: [t.cost_usd ?? 0] }))}
            />
          )}
        </Loaded>
      </Card>
    </>
  );
}
