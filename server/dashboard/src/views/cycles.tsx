import { CircleCheck } from "lucide";
import type { VNode } from "preact";
import { Card } from "../components/layout";
import { Empty, Loaded, Warnings } from "../components/states";
import { count, number } from "../lib/format";
import { useTool } from "../lib/load";
import { codeHref } from "../lib/router";

interface Tangle {
  size: number;
  modules: string[];
  cycle: { path: string; line: number; name: string }[];
}

export function Cycles(): VNode {
  return (
    <Loaded from={useTool<{ cycles: Tangle[]; cycles_total?: number }>("get_circular_imports")}>
      {({ cycles, cycles_total: total = 0, ...answer }) => (
        <>
          <Warnings of={answer} />
          {cycles.length === 0 && (
            <Empty icon={CircleCheck} title="No cycle of imports">
              Imports of types alone, and those within functions, do not count.
            </Empty>
          )}
          <div class="grid">
            {cycles.map(({ size, modules, cycle }) => (
              <Card
                key={modules[0]}
                title={`A tangle of ${count(size, "module")}`}
                about={size > cycle.length && "with its shortest cycle"}
              >
                <ol class="cycle">
                  {cycle.map((step) => (
                    <li key={step.path}>
                      <a href={codeHref(step.path, step.line)}>
                        {step.path}:{step.line}
                      </a>
                      <small>imports {step.name}</small>
                    </li>
                  ))}
                </ol>
                {size > cycle.length && (
                  <small class="prose">
                    {modules.join(", ")}
                    {size > modules.length && ` and ${number(size - modules.length)} more`}
                  </small>
                )}
              </Card>
            ))}
          </div>
          {total > cycles.length && <p class="more">and {number(total - cycles.length)} smaller ones</p>}
        </>
      )}
    </Loaded>
  );
}
