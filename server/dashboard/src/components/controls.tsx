import { Check, Copy, type IconNode } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { number } from "../lib/format";
import { amend, hrefWith, useParams } from "../lib/router";
import { Icon } from "./icon";

interface ButtonProps {
  icon?: IconNode;
  tone?: "primary" | "danger" | "small";
  busy?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({ icon, tone, busy, onClick, children }: ButtonProps): VNode {
  return (
    <button type="button" class={`button ${tone ?? ""}`} aria-disabled={busy} onClick={onClick}>
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconNode; label: string; onClick: () => void }): VNode {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon of={icon} />
    </button>
  );
}

interface ChoiceProps {
  label: string;
  /** The parameter of the URL that holds the choice. The first option is the default. */
  name: string;
  options: [value: string, text: string][];
}

export function Tabs({ label, name, options }: ChoiceProps): VNode {
  const current = useParams()[name] ?? options[0]?.[0];
  return (
    <nav class="tabs" aria-label={label}>
      {options.map(([value, text]) => (
        <a key={value} href={hrefWith({ offset: undefined, [name]: value })} aria-current={value === current}>
          {text}
        </a>
      ))}
    </nav>
  );
}

export function Select({ label, name, options, usual }: ChoiceProps & { usual?: string }): VNode {
  const value = useParams()[name] ?? usual ?? options[0]?.[0];
  return (
    <select aria-label={label} value={value} onChange={(event) => amend({ [name]: event.currentTarget.value, offset: undefined })}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Toggle({ label, name }: Omit<ChoiceProps, "options">): VNode {
  const on = !!useParams()[name];
  return (
    <label class="toggle">
      <input type="checkbox" checked={on} onChange={() => amend({ [name]: on ? undefined : "1", offset: undefined })} />
      {label}
    </label>
  );
}

export function Filter({ label, name }: Omit<ChoiceProps, "options">): VNode {
  return (
    <input
      type="search"
      class="filter"
      aria-label={label}
      placeholder={label}
      value={useParams()[name] ?? ""}
      onInput={(event) => amend({ [name]: event.currentTarget.value, offset: undefined })}
    />
  );
}

export const useOffset = (): number => Number(useParams().offset) || 0;

export function Pager({ shown, total = 0, size }: { shown: number; total?: number; size: number }): VNode | null {
  const offset = useOffset();
  const next = offset + shown;
  if (offset === 0 && next >= total) return null;
  return (
    <nav class="pager" aria-label="Pages">
      <span class="muted">
        {number(offset + 1)}–{number(next)} of {number(Math.max(total, next))}
      </span>
      {offset > 0 && (
        <a class="button small" href={hrefWith({ offset: String(Math.max(offset - size, 0)) })}>
          Previous
        </a>
      )}
      {next < total && (
        <a class="button small" href={hrefWith({ offset: String(next) })}>
          Next
        </a>
      )}
    </nav>
  );
}

export function Command({ text }: { text: string }): VNode {
  const [copied, setCopied] = useState(false);
  const copy = (): void => void navigator.clipboard.writeText(text).then(() => setCopied(true));
  return (
    <span class="command">
      <code>{text}</code>
      <IconButton icon={copied ? Check : Copy} label={`Copy ${text}`} onClick={copy} />
    </span>
  );
}
