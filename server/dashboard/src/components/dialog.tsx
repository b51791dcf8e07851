import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../lib/api";
import { sentence } from "../lib/format";
import { Button } from "./controls";

interface DialogProps {
  title: string;
  /** The words on the button that agrees. */
  action: string;
  danger?: boolean;
  onSubmit: (form: FormData) => Promise<void>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before a change. It stays open, with the reason, if onSubmit fails. */
export function Dialog({ title, action, danger, onSubmit, onClose, children }: DialogProps): VNode {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const submit = async (form: HTMLFormElement): Promise<void> => {
    setBusy(true);
    await onSubmit(new FormData(form)).then(
      () => dialog.current?.close(),
      (failure) => setError(sentence(messageOf(failure))),
    );
    setBusy(false);
  };
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) submit(event.currentTarget);
        }}
      >
        <h2 id={id}>{title}</h2>
        {children}
        {error && (
          <p class="notice bad" role="alert">
            {error}
          </p>
        )}
        <div class="actions">
          <Button onClick={() => dialog.current?.close()}>Cancel</Button>
          <button type="submit" class={`button ${danger ? "danger" : "primary"}`} aria-disabled={busy}>
            {action}
          </button>
        </div>
      </form>
    </dialog>
  );
}
