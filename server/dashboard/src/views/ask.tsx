import { MessageCircleQuestion, Plus } from "lucide";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../components/controls";
import { Page } from "../components/layout";
import { Places } from "../components/places";
import { type Citation, Reply } from "../components/reply";
import { Empty, Skeleton, Warnings } from "../components/states";
import { type Answer, callTool, messageOf } from "../lib/api";
import { count, sentence } from "../lib/format";
import type { Loading } from "../lib/load";
import { useParams } from "../lib/router";
import { Store, useStore } from "../lib/store";

interface Result extends Answer {
  answer: string;
  clarification?: string;
  citations: Citation[];
  session_id: string;
  steps: string[];
  model: string;
}

type Turn = Loading<Result> & { question: string };

/** The conversation of each project, which outlasts a look at the code that it cites. */
const conversations = new Store(new Map<string, Turn[]>());

function keep(project: string, turns: Turn[]): void {
  conversations.set(new Map(conversations.get()).set(project, turns));
}

async function ask(project: string, earlier: Turn[], question: string): Promise<void> {
  keep(project, [...earlier, { question }]);
  const outcome = await callTool<Result>("ask_agent", {
    query: question,
    session_id: earlier.findLast((turn) => turn.data)?.data?.session_id,
  }).then(
    (data) => ({ data }),
    (error) => ({ error: messageOf(error) }),
  );
  keep(project, [...earlier, { question, ...outcome }]);
}

export function Ask(): VNode {
  const { project = "" } = useParams();
  const turns = useStore(conversations).get(project) ?? [];
  const waiting = turns.some((turn) => !turn.data && !turn.error);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => void form.current?.scrollIntoView({ block: "nearest" }), [turns.at(-1)]);
  const anew = turns.length > 0 && !waiting && (
    <Button icon={Plus} onClick={() => keep(project, [])}>
      New conversation
    </Button>
  );
  return (
    <Page title="Ask" about="Your language model reads the code with trace’s tools, and cites it." actions={anew}>
      {turns.length === 0 && (
        <Empty icon={MessageCircleQuestion} title="What do you want to know?">
          Your question and the code that it leads to go to the provider in your settings.
        </Empty>
      )}
      <div class="stack" role="log">
        {turns.map((turn) => (
          <Exchange turn={turn} />
        ))}
      </div>
      <form
        ref={form}
        class="row question"
        onSubmit={(event) => {
          event.preventDefault();
          const question = String(new FormData(event.currentTarget).get("question")).trim();
          if (waiting || !question) return;
          event.currentTarget.reset();
          ask(project, turns, question);
        }}
      >
        <input class="grow" name="question" aria-label="Question" placeholder="Ask about this project" autocomplete="off" />
        <button type="submit" class="button primary" aria-disabled={waiting}>
          Ask
        </button>
      </form>
    </Page>
  );
}

function Exchange({ turn: { question, data, error } }: { turn: Turn }): VNode {
  return (
    <>
      <p class="asked prose">{question}</p>
      {error && <p class="notice bad">{sentence(error)}</p>}
      {!error && !data && <Skeleton />}
      {data && (
        <article class="card answer">
          <div class="card-body">
            <Reply text={data.clarification ?? data.answer} citations={data.citations} />
            <Warnings of={data} />
            <small title={data.steps.join("\n")}>
              {data.model} · {data.clarification ? "asks back" : count(data.steps.length, "look-up")}
            </small>
          </div>
          <Places of={data.citations} />
        </article>
      )}
    </>
  );
}
