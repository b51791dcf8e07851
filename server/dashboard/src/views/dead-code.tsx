import { CircleCheck } from "lucide";
import type { VNode } from "preact";
import { Filter, Toggle } from "../components/controls";
import { Badge, Figures, type Tone } from "../components/layout";
import { Kind, Path, placeHref } from "../components/places";
import { Empty, Loaded, Warnings } from "../components/states";
import { Table } from "../components/table";
import { number, words } from "../lib/format";
import { useSteady, useTool } from "../lib/load";
import type { Location } from "../lib/location";
import { useParams } from "../lib/router";

interface Report {
  by_confidence: Record<string, number>;
  dead_symbols: (Location & { confidence: number; reason: string })[];
  dead_symbols_total?: number;
}

const tones: Record<string, Tone> = { high: "bad", medium: "warn", low: "plain" };
const levelOf = (confidence: number): string => (confidence >= 0.9 ? "high" : confidence >= 0.5 ? "medium" : "low");

export function DeadCode(): VNode {
  const { doubtful, q = "" } = useParams();
  return (
    <Loaded from={useSteady(useTool<Report>("get_dead_code", { limit: 250, threshold: doubtful ? 0 : 0.5 }))}>
      {({ by_confidence: counts, dead_symbols: all, dead_symbols_total: total = 0, ...answer }) => (
        <>
          <Warnings of={answer} />
          <Figures of={Object.keys(tones).map((level) => [`${words(level)} confidence`, number(counts[level] ?? 0)])} />
          <div class="row wrap">
            <Filter label="Filter by name or path" name="q" />
            <Toggle label="Those of low confidence" name="doubtful" />
          </div>
          {all.length === 0 ? (
            <Empty icon={CircleCheck} title="No dead code was found" />
          ) : (
            <div class="card">
              <Table
                label="Unused symbols"
                rows={all.filter((s) => `${s.path} ${s.name}`.toLowerCase().includes(q.toLowerCase()))}
                columns={[
                  {
                    head: "Symbol",
                    cell: (s) => (
                      <a class="row" href={placeHref(s)}>
                        <Kind of={s.kind} /> <span class="clip">{s.name}</span>
                      </a>
                    ),
                  },
                  { head: "File", wide: true, cell: (s) => <Path path={s.path} /> },
                  { head: "Reason", cell: (s) => <span title={s.reason}>{s.reason}</span> },
                  { head: "Confidence", cell: (s) => <Badge tone={tones[levelOf(s.confidence)]}>{words(levelOf(s.confidence))}</Badge> },
                ]}
              />
            </div>
          )}
          {total > all.length && (
            <p class="more">
              These are the first {number(all.length)} of {number(total)}.
            </p>
          )}
        </>
      )}
    </Loaded>
  );
}
