import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Badge, type Tone } from "../components/layout";
import { Panel } from "../components/panel";
import { Places } from "../components/places";
import { Loaded, Warnings } from "../components/states";
import { count, day, number, words } from "../lib/format";
import { useLive, useProject } from "../lib/live";
import { type Loading, useTool } from "../lib/load";
import type { Location } from "../lib/location";
import { href } from "../lib/router";
import type { DecisionPage } from "./decision";

export type Subject = Location & Required<Pick<Location, "path" | "symbol_id" | "kind">>;

/** An answer whose lists of places may each have been cut. */
type Lists<Key extends string> = { [K in Key]?: Location[] } & { [K in Key as `${K}_total`]?: number };

/** Returns some lists of an answer as one, with the number that it would have if none was cut. */
function gather<Key extends string>(lists: Lists<Key> | undefined, ...keys: Key[]): { of: Location[]; total: number } {
  const fields = (lists ?? {}) as Record<string, unknown>;
  const all = { of: [] as Location[], total: 0 };
  for (const key of keys) {
    const places = (fields[key] ?? []) as Location[];
    all.of.push(...places);
    all.total += (fields[`${key}_total`] ?? places.length) as number;
  }
  return all;
}

export function Relations({ of }: { of: Subject }): VNode {
  const [{ tools }, project] = [useLive(), useProject()];
  return (
    <>
      {of.symbol_id === of.path ? <OfFile path={of.path} /> : <OfSymbol of={of} />}
      <Impact id={of.symbol_id} />
      {project?.git && of.symbol_id !== of.path && <History id={of.symbol_id} />}
      {tools.includes("query_decisions") && <LinkedDecisions id={of.symbol_id} />}
    </>
  );
}

function FirstPlaces({ of, total }: { of: Location[]; total: number }): VNode {
  const [all, setAll] = useState(false);
  const few = 6;
  if (all || of.length <= few + 1) return <Places of={of} total={total} />;
  return (
    <>
      <Places of={of.slice(0, few)} />
      <button type="button" class="more" onClick={() => setAll(true)}>
        Show {number(of.length - few)} more
      </button>
    </>
  );
}

interface ListProps {
  title: string;
  from: Loading<unknown>;
  list: { of: Location[]; total: number };
  none: string;
  closed?: boolean;
}

function List({ title, from, list, none, closed }: ListProps): VNode {
  return (
    <Panel title={title} count={from.data ? list.total : undefined} closed={closed}>
      <Loaded from={from}>{() => (list.total > 0 ? <FirstPlaces {...list} /> : <p class="none">{none}</p>)}</Loaded>
    </Panel>
  );
}

function OfSymbol({ of }: { of: Subject }): VNode {
  const usages = useTool<Lists<"certain" | "via_base" | "via_override" | "possible" | "overrides">>("find_usages", {
    symbol_id: of.symbol_id,
  });
  const calls = useTool<Lists<"callees">>("get_call_graph", { symbol_id: of.symbol_id, direction: "callees", depth: 1 });
  const [possible, overrides] = [gather(usages.data, "possible"), gather(usages.data, "overrides")];
  const title = ["function", "method", "constructor"].includes(of.kind) ? "Callers" : "Usages";
  return (
    <>
      <List title={title} from={usages} list={gather(usages.data, "certain", "via_base", "via_override")} none="None that is certain." />
      {possible.total > 0 && <List title={`Possible ${title.toLowerCase()}, by name only`} from={usages} list={possible} none="" closed />}
      {overrides.total > 0 && <List title="Overrides and implementations" from={usages} list={overrides} none="" closed />}
      <List title="Callees" from={calls} list={gather(calls.data, "callees")} none="None in this project that is certain." />
    </>
  );
}

function OfFile({ path }: { path: string }): VNode {
  const outline = useTool<Lists<"symbols">>("get_outline", { path, detail_level: "minimal" });
  const imports = useTool<Lists<"imports" | "importers">>("get_import_graph", { file_path: path });
  const symbols = gather(outline.data, "symbols").of;
  return (
    <>
      <List title="Outline" from={outline} list={{ of: symbols, total: symbols.length }} none="It declares nothing." />
      <List title="Imported by" from={imports} list={gather(imports.data, "importers")} none="No file of this project." />
      <List title="Imports" from={imports} list={gather(imports.data, "imports")} none="No file of this project." />
    </>
  );
}

interface ImpactSummary {
  risk: string;
  dependents: number;
  direct: number;
  files: number;
  stopped_at_max_dependents?: boolean;
}

const riskTones: Record<string, Tone> = { low: "good", high: "bad" };

function Impact({ id }: { id: string }): VNode {
  const impact = useTool<ImpactSummary & Lists<"depth_2" | "depth_3" | "tests">>("get_change_impact", { symbol_id: id });
  return (
    <Panel title="Impact">
      <Loaded from={impact}>
        {(data) => {
          const [indirect, tests] = [gather(data, "depth_2", "depth_3"), gather(data, "tests")];
          return (
            <>
              <p class="none">
                <Badge tone={riskTones[data.risk] ?? "warn"}>{words(data.risk)} risk</Badge> {data.stopped_at_max_dependents && "At least "}
                {count(data.dependents, "dependent")} in {count(data.files, "file")}, {number(data.direct)} direct
              </p>
              {indirect.total > 0 && <List title="Reached indirectly" from={impact} list={indirect} none="" closed />}
              {tests.total > 0 && <List title="Tests to run" from={impact} list={tests} none="" closed />}
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}

interface Change {
  commit?: string;
  date?: string;
  author?: string;
  subject?: string;
  added: number;
  deleted: number;
}

function History({ id }: { id: string }): VNode {
  const history = useTool<{ changes: Change[]; complete: boolean }>("get_symbol_history", { symbol_id: id, limit: 8 });
  return (
    <Panel title="History">
      <Loaded from={history}>
        {({ changes, complete, ...answer }) => (
          <>
            <ul class="entries">
              {changes.map((c) => (
                <li key={c.commit}>
                  {c.subject ?? "Not committed"}
                  <small>
                    {[c.commit?.slice(0, 8), c.author, c.date && day(c.date), `+${c.added} −${c.deleted}`].filter(Boolean).join(" · ")}
                  </small>
                </li>
              ))}
            </ul>
            {!complete && <p class="none">It is older than this.</p>}
            <Warnings of={answer} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function LinkedDecisions({ id }: { id: string }): VNode {
  const page = useTool<DecisionPage>("query_decisions", { symbol_id: id, index_only: true });
  return (
    <Panel title="Decisions" count={page.data?.decisions.length}>
      <Loaded from={page}>
        {({ decisions }) =>
          decisions.length === 0 ? (
            <p class="none">None is linked to this code.</p>
          ) : (
            <ul class="entries">
              {decisions.map((decision) => (
                <li key={decision.id}>
                  <a href={href("decisions", { id: String(decision.id) })}>{decision.title}</a>
                  <small>
                    {words(decision.type)} · {day(decision.valid_from)}
                  </small>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
