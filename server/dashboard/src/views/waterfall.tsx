import { Flag, type IconNode, Layers, Lightbulb, Play, Wrench } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../components/icon";
import { duration, words } from "../lib/format";

export interface Choice {
  reasoning: string;
  chosen_action: string;
  alternatives_considered: string[] | null;
  confidence: number;
}

export type TraceEvent = { id: string; parent_span_id?: string; depth?: number; at: string } & (
  | { type: "start"; data: object }
  | { type: "span"; data: { span_name: string } }
  | { type: "tool_call"; data: { tool_name: string; duration_ms: number; status: string } }
  | { type: "decision"; data: Choice }
  | { type: "end"; data: { outcome: string } }
);

interface Row {
  event: TraceEvent;
  from: number;
  to: number;
}

/** A tool call ends when it is stored, and a span covers all that is in it. Each span comes before its events. */
function rowsOf(events: TraceEvent[]): Row[] {
  const rows = events.map((event) => {
    const at = Date.parse(event.at);
    return { event, from: at - (event.type === "tool_call" ? event.data.duration_ms : 0), to: at };
  });
  const byID = new Map(rows.map((row) => [row.event.id, row]));
  for (const row of rows.toReversed()) {
    const span = byID.get(row.event.parent_span_id ?? "");
    if (span) [span.from, span.to] = [Math.min(span.from, row.from), Math.max(span.to, row.to)];
  }
  return rows;
}

function describe(event: TraceEvent): [IconNode, string] {
  switch (event.type) {
    case "start":
      return [Play, "Start"];
    case "span":
      return [Layers, event.data.span_name];
    case "tool_call":
      return [Wrench, event.data.status === "success" ? event.data.tool_name : `${event.data.tool_name} (${event.data.status})`];
    case "decision":
      return [Lightbulb, event.data.chosen_action];
    case "end":
      return [Flag, `End: ${event.data.outcome}`];
  }
}

export function Waterfall({ events }: { events: TraceEvent[] }): VNode {
  const rows = rowsOf(events);
  const start = Math.min(...rows.map((row) => row.from));
  const length = Math.max(...rows.map((row) => row.to - start), 1);
  return (
    <div class="waterfall">
      <div class="ticks" aria-hidden="true">
        {[0, 1, 2, 3, 4].map((quarter) => (
          <span key={quarter}>{duration((length * quarter) / 4)}</span>
        ))}
      </div>
      {rows.map((row) => (
        <EventRow key={row.event.id} row={row} left={(row.from - start) / length} width={(row.to - row.from) / length} />
      ))}
    </div>
  );
}

function EventRow({ row: { event, from, to }, left, width }: { row: Row; left: number; width: number }): VNode {
  const [open, setOpen] = useState(false);
  const [icon, name] = describe(event);
  const failed = event.type === "tool_call" && event.data.status !== "success";
  return (
    <details class={`event ${event.type} ${failed ? "failed" : ""}`} onToggle={(e) => setOpen(e.currentTarget.open)}>
      <summary>
        <span class="row" style={{ paddingLeft: `${18 * Math.min(event.depth ?? 0, 8)}px` }}>
          <Icon of={icon} />
          <span class="clip">{name}</span>
        </span>
        <span class="lane">
          <i class={to > from ? "" : "instant"} style={{ left: `${100 * left}%`, width: to > from ? `${100 * width}%` : undefined }} />
        </span>
        <small>{to > from && duration(to - from)}</small>
      </summary>
      {open && (
        <dl class="fields">
          {Object.entries(event.data).map(([field, value]) => (
            <div key={field}>
              <dt>{words(field)}</dt>
              <dd>{typeof value === "string" ? value : JSON.stringify(value, null, 2)}</dd>
            </div>
          ))}
        </dl>
      )}
    </details>
  );
}
