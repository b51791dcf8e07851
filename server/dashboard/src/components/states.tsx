import { CircleAlert, type IconNode, TriangleAlert } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import type { Answer } from "../lib/api";
import { sentence } from "../lib/format";
import { refresh } from "../lib/live";
import type { Loading } from "../lib/load";
import { Icon } from "./icon";

export function Empty({ icon, title, children }: { icon: IconNode; title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <span class="empty-icon">
        <Icon of={icon} />
      </span>
      <strong>{title}</strong>
      <div class="muted">{children}</div>
    </div>
  );
}

export function Skeleton(): VNode {
  return (
    <div class="skeleton" role="status" aria-label="Loading">
      <i />
      <i />
      <i />
    </div>
  );
}

export function Failure({ message }: { message: string }): VNode {
  return (
    <div class="notice bad" role="alert">
      <Icon of={CircleAlert} />
      <p>{sentence(message)}</p>
      <button type="button" class="button small" onClick={refresh}>
        Try again
      </button>
    </div>
  );
}

/** What a tool says about the gaps in its answer. */
export function Warnings({ of }: { of?: Answer }): VNode | null {
  const all = [...(of?._budget_exceeded ? ["this answer is partial: it reached a limit of time or memory"] : []), ...(of?._warnings ?? [])];
  if (all.length === 0) return null;
  return (
    <div class="notice warn">
      <Icon of={TriangleAlert} />
      <p>{all.map(sentence).join("\n")}</p>
    </div>
  );
}

/** Shows what has loaded, or that it is loading or has failed. */
export function Loaded<T>({ from, children }: { from: Loading<T>; children: (data: T) => ComponentChildren }): ComponentChildren {
  if (from.error) return <Failure message={from.error} />;
  return from.data ? children(from.data) : <Skeleton />;
}
