import { ShieldCheck } from "lucide";
import type { VNode } from "preact";
import { Badge, Card, Scroll, type Tone } from "../components/layout";
import { Places } from "../components/places";
import { Empty, Loaded, Warnings } from "../components/states";
import { words } from "../lib/format";
import { useTool } from "../lib/load";
import type { Location } from "../lib/location";

interface Gate {
  rule: string;
  status: keyof typeof outcomes;
  actual: number | string;
  threshold: number | string;
  message?: string;
}

/** Each rule that was broken also has a field of its name, with the findings. */
type Check = { result: string; gates: Gate[] } & Record<string, unknown>;

const outcomes = { pass: ["good", "Passes"], warning: ["warn", "Warning"], error: ["bad", "Fails"] } satisfies Record<
  string,
  [Tone, string]
>;

export function Gates(): VNode {
  return (
    <Loaded from={useTool<Check>("check_quality_gates", { use_default_gates: true })}>
      {(check) =>
        check.gates.length === 0 ? (
          <Empty icon={ShieldCheck} title="The gates are turned off">
            The setting <code>quality_gates</code> has them.
          </Empty>
        ) : (
          <>
            <Warnings of={check} />
            <p class={`notice ${{ PASS: "good", FAIL: "bad" }[check.result] ?? "warn"}`}>
              <span>
                <b>
                  {check.gates.filter((gate) => gate.status === "pass").length} of {check.gates.length} gates pass.
                </b>{" "}
                They are those of <code>quality_gates.rules</code>, or the defaults if that is empty.
              </span>
            </p>
            {check.gates.map((gate) => (
              <GateCard key={gate.rule} gate={gate} check={check} />
            ))}
          </>
        )
      }
    </Loaded>
  );
}

function GateCard({ gate, check }: { gate: Gate; check: Check }): VNode {
  const [tone, outcome] = outcomes[gate.status];
  const findings = ((check[gate.rule] ?? []) as (Location & { message: string })[]).filter((finding) => finding.path);
  return (
    <Card
      title={words(gate.rule)}
      about={`${gate.actual}, with a limit of ${gate.threshold}`}
      actions={<Badge tone={tone}>{outcome}</Badge>}
      flush
    >
      {gate.message && <p class="none">{gate.message}</p>}
      {findings.length > 0 && (
        <Scroll label={`What breaks ${words(gate.rule)}`} class="capped">
          <Places
            of={findings.map((finding) => ({ ...finding, note: finding.message }))}
            total={check[`${gate.rule}_total`] as number | undefined}
          />
        </Scroll>
      )}
    </Card>
  );
}
