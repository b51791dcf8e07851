import { Check, X } from "lucide";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Meter } from "../components/charts";
import { Icon } from "../components/icon";
import { Badge, Card, Figures, Page, type Tone } from "../components/layout";
import { Loaded } from "../components/states";
import { callTool } from "../lib/api";
import { ago, compact, dollars, duration, number, words } from "../lib/format";
import { refresh } from "../lib/live";
import { useLoad } from "../lib/load";
import { href } from "../lib/router";
import { type Choice, type TraceEvent, Waterfall } from "./waterfall";

export interface Summary {
  trace_id: string;
  agent_id: string;
  task_description: string;
  status: string;
  started_at: string;
  duration_ms: number;
  tool_call_count: number;
  failed_call_count: number;
  decision_count: number;
  tokens_used: number;
  estimated_cost_usd: number;
}

type Trace = Summary & { events: TraceEvent[]; events_total?: number };

const maxEvents = 3000;
const tones: Record<string, Tone> = { success: "good", failure: "bad", active: "accent" };

export function Status({ of }: { of: string }): VNode {
  return <Badge tone={tones[of] ?? "warn"}>{words(of)}</Badge>;
}

async function read(id: string, signal: AbortSignal): Promise<Trace> {
  const trace = await callTool<Trace>("get_trace", { trace_id: id }, signal);
  while (trace.events.length < Math.min(trace.events_total ?? 0, maxEvents)) {
    const { events } = await callTool<Trace>("get_trace", { trace_id: id, offset: trace.events.length }, signal);
    if (events.length === 0) break;
    trace.events.push(...events);
  }
  return trace;
}

export function TracePage({ id }: { id: string }): VNode {
  const loading = useLoad(id, (signal) => read(id, signal));
  const trace = loading.data;
  useEffect(() => {
    const timer = trace?.status === "active" ? setTimeout(refresh, 3000) : undefined;
    return () => clearTimeout(timer);
  }, [trace]);
  const about = (
    <>
      <a href={href("traces")}>All traces</a>
      {trace && ` · ${trace.agent_id} · started ${ago(trace.started_at)}`}
    </>
  );
  return (
    <Page title={trace?.task_description ?? "Trace"} about={about} actions={trace && <Status of={trace.status} />}>
      <Loaded from={loading}>
        {({ events, events_total: total = 0, ...t }) => (
          <>
            <Figures
              of={[
                ["Duration", duration(t.duration_ms)],
                ["Tool calls", number(t.tool_call_count), t.failed_call_count ? `${t.failed_call_count} failed` : undefined],
                ["Decisions", number(t.decision_count)],
                ["Tokens", compact(t.tokens_used)],
                ["Cost", dollars(t.estimated_cost_usd), "estimated"],
              ]}
            />
            <Card title="Waterfall" about={total > events.length && `the first ${number(events.length)} of ${number(total)} events`} flush>
              <Waterfall events={events} />
            </Card>
            <div class="grid">{events.map((event) => event.type === "decision" && <ChoiceCard key={event.id} choice={event.data} />)}</div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function ChoiceCard({ choice }: { choice: Choice }): VNode {
  const confidence = (
    <span class="row muted">
      <Meter share={choice.confidence} /> {Math.round(100 * choice.confidence)}% confident
    </span>
  );
  return (
    <Card title="Decision" actions={confidence}>
      <p class="prose">{choice.reasoning}</p>
      <ul class="options">
        <li class="chosen">
          <Icon of={Check} /> <span class="unseen">Chosen:</span> {choice.chosen_action}
        </li>
        {choice.alternatives_considered?.map((alternative) => (
          <li>
            <Icon of={X} /> <span class="unseen">Turned down:</span> {alternative}
          </li>
        ))}
      </ul>
    </Card>
  );
}
