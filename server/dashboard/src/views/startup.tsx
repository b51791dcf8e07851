import { CircleCheck, Undo2 } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Ranking } from "../components/charts";
import { Button } from "../components/controls";
import { Dialog } from "../components/dialog";
import { Card } from "../components/layout";
import { Diff } from "../components/source";
import { Empty, Loaded, Warnings } from "../components/states";
import { callTool } from "../lib/api";
import { compact, count, dollars, number, sentence, words } from "../lib/format";
import { refresh } from "../lib/live";
import { useTool } from "../lib/load";
import { notify } from "../lib/toast";

interface Recommendation {
  kind: string;
  target: string;
  tokens_per_start: number;
  evidence: string;
}

interface Audit {
  sessions: number;
  startup_tokens: number;
  startup_usd: number;
  input_usd: number;
  sources: { source: string; name: string; tokens: number }[];
  recommendations: Recommendation[];
}

interface Applied {
  already_applied?: boolean;
  changes: { path: string; diff: string }[];
}

const advice: Record<string, string> = {
  unusedMcpServer: "Turn off the unused server",
  unusedSkill: "Stop listing the unused skill",
  duplicateInstructions: "Drop the repeated lines of",
};

/** What each session of Claude Code pays before its first prompt, and how to pay less. */
export function StartupAudit({ days }: { days: number }): VNode {
  const audit = useTool<Audit>("get_startup_context_audit", { days });
  const [chosen, setChosen] = useState<Recommendation>();
  const [undoing, setUndoing] = useState(false);
  return (
    <>
      <header class="section-head">
        <h2>Startup audit</h2>
        <Button icon={Undo2} onClick={() => setUndoing(true)}>
          Roll back
        </Button>
      </header>
      <Loaded from={audit}>
        {(data) =>
          data.sessions === 0 ? (
            <p class="muted">No session of Claude Code started in the last {days} days.</p>
          ) : (
            <>
              <Warnings of={data} />
              <div class="grid">
                <Card title="Before the first prompt" about={`${number(data.startup_tokens)} tokens a session`}>
                  <p class="muted">
                    Over {count(data.sessions, "session")} that cost {dollars(data.startup_usd)}, of {dollars(data.input_usd)} for all
                    input.
                  </p>
                  <Ranking
                    of={data.sources.map((s) => ({
                      name: s.name ? `${words(s.source)}: ${s.name}` : words(s.source),
                      value: s.tokens,
                      text: compact(s.tokens),
                    }))}
                  />
                </Card>
                <Card title="Recommendations" flush>
                  {data.recommendations.length === 0 && <Empty icon={CircleCheck} title="Nothing is unused or said twice" />}
                  <ul class="advice">
                    {data.recommendations.map((r) => (
                      <li key={r.kind + r.target}>
                        <div class="grow">
                          <b>{advice[r.kind]}</b> <code>{r.target}</code>
                          <small>
                            {count(r.tokens_per_start, "token")} a session. {sentence(r.evidence)}
                          </small>
                        </div>
                        <Button tone="small" onClick={() => setChosen(r)}>
                          Review<span class="unseen"> {r.target}</span>
                        </Button>
                      </li>
                    ))}
                  </ul>
                </Card>
              </div>
            </>
          )
        }
      </Loaded>
      {chosen && <ApplyDialog recommendation={chosen} days={days} onClose={() => setChosen(undefined)} />}
      {undoing && <RollBackDialog onClose={() => setUndoing(false)} />}
    </>
  );
}

interface ApplyProps {
  recommendation: Recommendation;
  days: number;
  onClose: () => void;
}

function ApplyDialog({ recommendation: { kind, target }, days, onClose }: ApplyProps): VNode {
  const args = { requests: [{ kind, target }], days };
  const preview = useTool<Applied>("apply_startup_recommendations", { ...args, dry_run: true });
  const apply = async (): Promise<void> => {
    const applied = await callTool<Applied>("apply_startup_recommendations", { ...args, dry_run: false });
    notify(applied.already_applied ? "This was applied already." : "Applied, for sessions that start from now. The files are backed up.");
    refresh();
  };
  return (
    <Dialog title={`${advice[kind]} ${target}`} action="Apply" onSubmit={apply} onClose={onClose}>
      <Loaded from={preview}>
        {({ changes }) =>
          changes.length === 0 ? (
            <p class="muted">This is applied already.</p>
          ) : (
            changes.map((c) => <Diff key={c.path} label={c.path} text={c.diff} />)
          )
        }
      </Loaded>
    </Dialog>
  );
}

function RollBackDialog({ onClose }: { onClose: () => void }): VNode {
  const rollBack = async (): Promise<void> => {
    const { restored } = await callTool<{ restored: string[] }>("rollback_startup_recommendations");
    notify(`Restored ${count(restored.length, "file")}.`);
    refresh();
  };
  return (
    <Dialog title="Roll back the latest change?" action="Restore the files" onSubmit={rollBack} onClose={onClose}>
      <p class="muted">The files come back byte for byte. If one was edited since, nothing is changed.</p>
    </Dialog>
  );
}
