import { Check, FileCode, X } from "lucide";
import type { VNode } from "preact";
import { Swatch } from "../components/charts";
import { Button } from "../components/controls";
import { Icon } from "../components/icon";
import { Badge } from "../components/layout";
import { callTool } from "../lib/api";
import { day, words } from "../lib/format";
import { useAction } from "../lib/load";
import { color } from "../lib/palette";
import { codeHref, href } from "../lib/router";

export interface Decision {
  id: number;
  title: string;
  content?: string;
  type: string;
  symbol_id?: string;
  file_path?: string;
  tags?: string[];
  git_branch?: string;
  valid_from: string;
  valid_until?: string;
  source?: string;
  confidence?: number;
  review_status?: "pending" | "approved" | "rejected";
  verification?: string;
  agent?: string;
  session_id?: string;
}

export interface DecisionPage {
  decisions: Decision[];
  decisions_total?: number;
  partial_match?: boolean;
}

export const types = ["architecture_decision", "tech_choice", "tradeoff", "bug_root_cause", "convention", "discovery", "preference"];

export function DecisionCard({ decision: d }: { decision: Decision }): VNode {
  const code = d.symbol_id ?? d.file_path;
  const isGone = d.verification?.endsWith("_missing");
  const isSymbol = code?.includes("::") || /\.\w+$/.test(code ?? "");
  return (
    <article class="card decision">
      <div class="row wrap muted">
        <Swatch color={color(types.indexOf(d.type))} />
        <span class="grow">{words(d.type)}</span>
        {d.verification && d.verification !== "ok" && <Badge tone="warn">{words(d.verification)}</Badge>}
        {d.valid_until && <Badge>Until {day(d.valid_until)}</Badge>}
        {d.git_branch && <Badge>Only on {d.git_branch}</Badge>}
        {d.review_status === "rejected" && <Badge tone="bad">Rejected</Badge>}
      </div>
      <h3>
        <a href={href("decisions", { id: String(d.id) })}>{d.title}</a>
      </h3>
      {d.content !== d.title && <p class="prose">{d.content}</p>}
      <footer class="row wrap">
        {code && (
          <a class="chip" href={isGone ? undefined : isSymbol ? codeHref(code) : href("explore", { scope: code })} title={code}>
            <Icon of={FileCode} /> {d.symbol_id?.replace(/#\w+$/, "").split("::").slice(1).join(".") || code}
          </a>
        )}
        {d.tags?.map((tag) => (
          <Badge key={tag}>{tag}</Badge>
        ))}
        <small class="grow">
          {d.source === "mined" ? "Mined from a conversation" : d.source === "manual" ? "Added by hand" : "Noted by an agent"}
          {d.agent && ` of ${d.agent}, session ${d.session_id}`}
          {d.review_status === "pending" && ` · confidence ${Math.round(100 * (d.confidence ?? 0))}%`}
        </small>
        {d.review_status === "pending" && <Review decision={d} />}
      </footer>
    </article>
  );
}

function Review({ decision }: { decision: Decision }): VNode {
  const [busy, run] = useAction();
  const review = (tool: string, outcome: string) => (): Promise<void> =>
    run(async () => {
      await callTool(tool, { id: decision.id });
      document.querySelector("main")?.focus(); // This card is about to go.
      return outcome;
    });
  return (
    <div class="actions">
      <Button icon={X} busy={busy} onClick={review("reject_decision", "Rejected. It will not be mined again.")}>
        Reject
      </Button>
      <Button icon={Check} tone="primary" busy={busy} onClick={review("approve_decision", "Approved. Agents will recall it from now on.")}>
        Approve
      </Button>
    </div>
  );
}
