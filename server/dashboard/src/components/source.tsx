import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Piece } from "../lib/highlight";
import { Scroll } from "./layout";

interface SourceProps {
  lines: Piece[][];
  /** The number of the first line, and of one to point out. */
  first: number;
  marked?: number;
}

export function Source({ lines, first, marked }: SourceProps): VNode {
  const mark = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => mark.current?.scrollIntoView({ block: "center", inline: "start" }), [marked, first]);
  return (
    <Scroll label="Source" class="source">
      <pre>
        {lines.map((pieces, i) => (
          <span class={first + i === marked ? "line marked" : "line"} data-number={first + i} ref={first + i === marked ? mark : undefined}>
            {pieces.map((piece) => (piece.kind ? <span data-token={piece.kind}>{piece.text}</span> : piece.text))}
            {"\n"}
          </span>
        ))}
      </pre>
    </Scroll>
  );
}

export function Diff({ label, text }: { label: string; text: string }): VNode {
  return (
    <Scroll label={label} class="snippet">
      <pre>
        {text.split("\n").map((line) => (
          <span class="diff" data-sign={/^(\+\+\+|---)/.test(line) ? "" : line.charAt(0)}>
            {`${line}\n`}
          </span>
        ))}
      </pre>
    </Scroll>
  );
}
