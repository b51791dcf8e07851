import { ChartNoAxesGantt } from "lucide";
import type { VNode } from "preact";
import { Pager, Select, useOffset } from "../components/controls";
import { Figures, Page } from "../components/layout";
import { Empty, Loaded } from "../components/states";
import { Table } from "../components/table";
import { ago, compact, dollars, duration, number, percent, words } from "../lib/format";
import { useTool } from "../lib/load";
import { href, useParams } from "../lib/router";
import { Status, type Summary, TracePage } from "./trace";

interface Stats {
  total_traces: number;
  tool_call_count: number;
  estimated_cost_usd: number;
  avg_duration_ms: number | null;
  success_rate: number | null;
}

const pageSize = 50;
const statuses = ["active", "success", "failure", "partial", "timeout"];

export function Traces(): VNode {
  const { id } = useParams();
  return id ? <TracePage id={id} /> : <TraceList />;
}

function TraceList(): VNode {
  const { status } = useParams();
  const stats = useTool<Stats>("search_traces", { stats: true }).data;
  const page = useTool<{ total: number; traces: Summary[] }>("search_traces", { status, offset: useOffset(), limit: pageSize });
  return (
    <Page
      title="Traces"
      about="What agents did in each task, across all projects."
      actions={
        <Select label="Status" name="status" options={[["", "Any status"], ...statuses.map((s): [string, string] => [s, words(s)])]} />
      }
    >
      {!!stats?.total_traces && (
        <Figures
          of={[
            ["Traces", number(stats.total_traces)],
            ["Succeeded", stats.success_rate === null ? "–" : percent(stats.success_rate, 1)],
            ["Mean duration", stats.avg_duration_ms === null ? "–" : duration(stats.avg_duration_ms)],
            ["Tool calls", number(stats.tool_call_count)],
            ["Cost", dollars(stats.estimated_cost_usd), "estimated"],
          ]}
        />
      )}
      <Loaded from={page}>
        {({ traces, total }) =>
          traces.length === 0 ? (
            <Empty icon={ChartNoAxesGantt} title={status ? "No trace has that status" : "No traces yet"}>
              An agent records one with <code>trace_start</code>. The preset <code>tracing</code> lists the tools.
            </Empty>
          ) : (
            <>
              <div class="card">
                <Table
                  label="Traces"
                  rows={traces}
                  columns={[
                    { head: "Task", wide: true, cell: (t) => <a href={href("traces", { id: t.trace_id })}>{t.task_description}</a> },
                    { head: "Agent", cell: (t) => t.agent_id },
                    { head: "Status", cell: (t) => <Status of={t.status} /> },
                    { head: "Calls", figure: true, cell: (t) => number(t.tool_call_count) },
                    { head: "Tokens", figure: true, cell: (t) => compact(t.tokens_used) },
                    { head: "Duration", figure: true, cell: (t) => duration(t.duration_ms) },
                    { head: "Started", figure: true, cell: (t) => ago(t.started_at) },
                  ]}
                />
              </div>
              <Pager shown={traces.length} total={total} size={pageSize} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
