import { CircleCheck, Lightbulb, SearchX } from "lucide";
import type { VNode } from "preact";
import { Filter, Pager, Select, Tabs, Toggle, useOffset } from "../components/controls";
import { Page } from "../components/layout";
import { Empty, Loaded, Warnings } from "../components/states";
import { day, words } from "../lib/format";
import { useSteady, useTool } from "../lib/load";
import { href, useParams } from "../lib/router";
import { type Decision, DecisionCard, type DecisionPage, types } from "./decision";

const pageSize = 40;

export function Decisions(): VNode {
  const { id } = useParams();
  return id ? <One id={Number(id)} /> : <Timeline />;
}

function One({ id }: { id: number }): VNode {
  const loading = useTool<Decision>("get_decision", { id });
  return (
    <Page title={`Decision ${id}`} about={<a href={href("decisions")}>All decisions</a>}>
      <Loaded from={loading}>{(decision) => <Days decisions={[decision]} />}</Loaded>
    </Page>
  );
}

function Timeline(): VNode {
  const { tab, q, type, ended } = useParams();
  const reviewing = tab === "review";
  const pending = useTool<{ pending: number }>("get_decision_stats").data?.pending;
  const page = useTool<DecisionPage>("query_decisions", {
    search: q?.trim(),
    type,
    review_status: reviewing ? "pending" : undefined,
    include_invalidated: !!ended,
    offset: useOffset(),
    limit: pageSize,
  });
  const tabs: [string, string][] = [
    ["timeline", "Timeline"],
    ["review", pending ? `Review queue · ${pending}` : "Review queue"],
  ];
  return (
    <Page
      title="Decisions"
      about="Why the code is as it is, as agents will recall it."
      actions={<Tabs label="Decisions" name="tab" options={tabs} />}
    >
      <div class="row wrap">
        <Filter label="Search decisions" name="q" />
        <Select label="Type" name="type" options={[["", "All types"], ...types.map((t): [string, string] => [t, words(t)])]} />
        <Toggle label="Those that no longer hold" name="ended" />
      </div>
      <Loaded from={useSteady(page)}>
        {(data) => (
          <>
            <Warnings of={data} />
            {data.partial_match && <p class="muted">None has all the words. These have some.</p>}
            {data.decisions.length > 0 ? <Days decisions={data.decisions} /> : <None filtered={!!(q || type)} reviewing={reviewing} />}
            <Pager shown={data.decisions.length} total={data.decisions_total} size={pageSize} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Days({ decisions }: { decisions: Decision[] }): VNode {
  return (
    <ol class="timeline">
      {[...Map.groupBy(decisions, (d) => day(d.valid_from))].map(([date, ofDay]) => (
        <li key={date}>
          <h2>{date}</h2>
          <div class="stack">
            {ofDay.map((d) => (
              <DecisionCard key={d.id} decision={d} />
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

function None({ filtered, reviewing }: { filtered: boolean; reviewing: boolean }): VNode {
  if (filtered) {
    return (
      <Empty icon={SearchX} title="No decision matches">
        Try other words, or all types.
      </Empty>
    );
  }
  return reviewing ? (
    <Empty icon={CircleCheck} title="Nothing waits for review">
      A decision that trace is unsure of waits here, and is not recalled until you approve it.
    </Empty>
  ) : (
    <Empty icon={Lightbulb} title="No decisions yet">
      Agents note them with <code>remember_decision</code>, and <code>trace memory mine</code> finds them in past conversations.
    </Empty>
  );
}
