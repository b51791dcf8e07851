import { hierarchy, treemap } from "d3-hierarchy";
import type { VNode } from "preact";
import { baseName } from "../lib/format";
import { codeHref } from "../lib/router";
import { useSize } from "../lib/size";

export interface Tile {
  path: string;
  size: number;
  /** Decides its colour, between the lowest and the highest of all. */
  heat: number;
  /** One to a line, as far as there is room. */
  notes: string[];
}

interface Branch {
  name: string;
  children?: Branch[];
  tile?: Tile;
}

export const heatSteps = 5;

/** Groups the tiles by their folders, as far down as it takes to tell a few groups apart. */
function grouped(tiles: Tile[]): Branch {
  const at = (depth: number): Map<string, Tile[]> =>
    Map.groupBy(tiles, (tile) => tile.path.split("/").slice(0, -1).slice(0, depth).join("/"));
  const groups = [1, 2, 3, 4, 5].map(at).find((folders) => folders.size >= 4) ?? at(5);
  return {
    name: "",
    children: [...groups].map(([name, members]) => ({ name, children: members.map((tile) => ({ name: tile.path, tile })) })),
  };
}

/** Files as rectangles, which link to their source. */
export function Treemap({ tiles }: { tiles: Tile[] }): VNode {
  const [frame, { width, height }] = useSize<HTMLDivElement>();
  const sized = hierarchy(grouped(tiles))
    .sum((branch) => branch.tile?.size ?? 0)
    .sort((a, b) => (b.value ?? 0) - (a.value ?? 0));
  const hasHeading = (n: { x0: number; x1: number; y0: number; y1: number }): boolean => n.x1 - n.x0 > 60 && n.y1 - n.y0 > 44;
  const root = treemap<Branch>()
    .size([width, height])
    .round(true)
    .paddingInner((n) => (n.depth === 0 ? 8 : 2))
    .paddingTop((n) => (n.depth === 1 && hasHeading(n) ? 19 : 0))(sized);
  const heats = tiles.map((tile) => tile.heat);
  const [coolest, hottest] = [Math.min(...heats), Math.max(...heats)];
  return (
    <div class="treemap" ref={frame}>
      {root.descendants().map((n) => {
        const [{ tile, name }, w, h] = [n.data, n.x1 - n.x0, n.y1 - n.y0];
        const style = { left: `${n.x0}px`, top: `${n.y0}px`, width: `${w}px`, height: tile && `${h}px` };
        if (!tile) return n.depth === 1 && hasHeading(n) && <small key={name} class="clip" style={style}>{`${name}/`}</small>;
        return (
          <a
            key={name}
            href={codeHref(name)}
            style={style}
            data-heat={Math.round(1 + ((heatSteps - 1) * (tile.heat - coolest)) / (hottest - coolest || 1))}
            title={`${name}: ${tile.notes.join(", ")}`}
          >
            {w > 52 && h > 24 && <b class="clip">{w > 150 ? name.split("/").slice(-2).join("/") : baseName(name)}</b>}
            {tile.notes.map(
              (note, i) =>
                w > 88 &&
                h > 44 + 16 * i && (
                  <span key={note} class="clip">
                    {note}
                  </span>
                ),
            )}
          </a>
        );
      })}
    </div>
  );
}
