import type { ComponentChildren, VNode } from "preact";
import { codeHref } from "../lib/router";
import { Scroll } from "./layout";

export interface Citation {
  path: string;
  line: number;
}

/** A model's Markdown, of which only code, bold text and checked citations are more than text. It can load and link nothing else. */
export function Reply({ text, citations }: { text: string; citations: Citation[] }): VNode {
  const cited = (run: string): ComponentChildren =>
    run.split(/([\p{L}\p{N}_./@+$[\]-]+:\d+(?:-\d+)?)/u).map((piece, i) => {
      const citation = i % 2 === 1 && citations.find((c) => piece.replace(/-\d+$/, "").endsWith(`${c.path}:${c.line}`));
      return citation ? <a href={codeHref(citation.path, citation.line)}>{piece}</a> : piece;
    });
  const inline = (paragraph: string): ComponentChildren =>
    paragraph.split(/(`[^`\n]+`|\*\*[^*\n]+\*\*)/).map((run, i) => {
      if (i % 2 === 0) return cited(run);
      return run.startsWith("`") ? <code>{cited(run.slice(1, -1))}</code> : <b>{inline(run.slice(2, -2))}</b>;
    });
  return (
    <div class="reply stack">
      {text.split(/^ *```.*\n?/m).map((block, i) =>
        i % 2 === 1 ? (
          <Scroll label="Code" class="snippet">
            <pre>{block}</pre>
          </Scroll>
        ) : (
          block.trim() && <p class="prose">{inline(block.trim().replace(/^#+ (.*)/gm, "**$1**"))}</p>
        ),
      )}
    </div>
  );
}
