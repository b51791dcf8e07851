import { FileCode, Waypoints } from "lucide";
import type { VNode } from "preact";
import { Crumbs } from "../components/crumbs";
import { Icon } from "../components/icon";
import { Badge, Scroll, useTitle } from "../components/layout";
import { Source } from "../components/source";
import { Loaded, Warnings } from "../components/states";
import { type Answer, callTool } from "../lib/api";
import { baseName, number } from "../lib/format";
import type { Piece } from "../lib/highlight";
import { useProject } from "../lib/live";
import { useLoad } from "../lib/load";
import type { Location } from "../lib/location";
import { codeHref, href, useParams } from "../lib/router";
import { Relations, type Subject } from "./relations";

interface Excerpt extends Answer {
  symbol: Subject & Required<Pick<Location, "line" | "end_line">>;
  source: string;
  source_more?: string;
}

/** A longer source is shown in part, around the line that was asked for. */
const maxLines = 6000;

/** Gathers the pages of a source. */
async function read(name: string, around: number, signal: AbortSignal): Promise<Excerpt & { first: number; lines: Piece[][] }> {
  const page = (from: number): Promise<Excerpt> =>
    callTool("get_symbol", { symbol_id: name, from_line: from, max_lines: maxLines }, signal);
  let excerpt = await page(0);
  let first = excerpt.symbol.line;
  if (around >= first + maxLines && around <= excerpt.symbol.end_line) {
    first = around - maxLines / 2;
    excerpt = await page(first);
  }
  const lines = excerpt.source.split("\n");
  for (let rest = excerpt; rest.source_more && lines.length < maxLines; ) {
    rest = await page(first + lines.length);
    lines.push(...rest.source.split("\n"));
  }
  const { highlight } = await import("../lib/highlight"); // Setting up its grammars would delay the first paint of every view.
  return { ...excerpt, first, lines: highlight(lines.join("\n"), excerpt.symbol.path) };
}

/** A symbol or a file, with its source beside what it has to do with. */
export function SymbolPage({ name }: { name: string }): VNode {
  const [line, project] = [Number(useParams().line) || 0, useProject()];
  const loading = useLoad(`${name} ${line >= maxLines ? line : 0}`, (signal) => read(name, line, signal));
  useTitle(loading.data?.symbol.name ?? baseName(name));
  return (
    <Loaded from={loading}>
      {({ symbol, lines, first, ...answer }) => {
        const last = first + lines.length - 1;
        const isFile = symbol.symbol_id === symbol.path;
        const steps = symbol.path.split("/");
        const crumbs = steps.map((label, i) => {
          const scope = steps.slice(0, i + 1).join("/");
          return { label, href: scope === symbol.path ? codeHref(scope) : href("explore", { scope }) };
        });
        if (!isFile) crumbs.push({ label: symbol.name ?? "", href: "" });
        return (
          <div class="workbench">
            <header class="toolbar">
              <Crumbs of={[{ label: project?.name ?? "", href: href("explore") }, ...crumbs]} />
              <Badge tone="accent">{isFile ? "file" : symbol.kind}</Badge>
              <div class="actions">
                {!isFile && (
                  <a class="button small" href={codeHref(symbol.path, line || symbol.line)}>
                    <Icon of={FileCode} /> Whole file
                  </a>
                )}
                <a class="button small" href={href("explore", { scope: symbol.symbol_id })}>
                  <Icon of={Waypoints} /> Graph
                </a>
              </div>
            </header>
            <div class="stage">
              <Warnings of={answer} />
              <Source lines={lines} first={first} marked={line} />
              {(first > symbol.line || last < symbol.end_line) && (
                <p class="caption">
                  Lines {number(first)} to {number(last)} of {number(symbol.end_line)}. The outline leads to the rest.
                </p>
              )}
            </div>
            <Scroll label="Relations" class="rail">
              <Relations of={symbol} />
            </Scroll>
          </div>
        );
      }}
    </Loaded>
  );
}
