import { forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Arrow, Dot, Layout } from "./types";

/** A dot with the label under it, in pixels. */
export interface Box {
  dot: Dot;
  x: number;
  y: number;
}

/** The layouts with their titles. The first is the default. */
export const layouts: [Layout, string][] = [
  ["force", "Clusters"],
  ["hierarchical", "Layers"],
  ["radial", "Rings"],
];

const maxLabelWidth = 190;
const [letterWidth, labelHeight, gap] = [6.7, 22, 10];

/** The corner that they cover. */
const zoomButtons = { width: 112, height: 48 };

const halfWidth = ({ dot }: Box): number => Math.max(dot.radius, Math.min(dot.label.length * letterWidth + 10, maxLabelWidth) / 2);

/** Returns the arrows that are drawn while nothing is chosen: all of a few, or else the strongest of each dot. */
export function backbone(dots: Dot[], arrows: Arrow[]): Arrow[] {
  if (arrows.length <= Math.max(1.6 * dots.length, 24)) return arrows;
  const strongest = arrows.toSorted((a, b) => b.weight - a.weight);
  const kept = new Set(strongest.slice(0, dots.length / 2));
  for (const end of ["from", "to"] as const) {
    for (const [first] of Map.groupBy(strongest, (arrow) => arrow[end]).values()) kept.add(first as Arrow);
  }
  return [...kept];
}

/** Places the dots in a frame, so that no label covers another where the frame has room. */
export function place(dots: Dot[], arrows: Arrow[], layout: Layout, width: number, height: number): Box[] {
  const boxes = dots.map((dot) => ({ dot, x: Number.NaN, y: Number.NaN }));
  const ends = new Set(arrows.flatMap(({ from, to }) => [from, to]));
  const [linked, lone] = [true, false].map((isLinked) => boxes.filter((box) => ends.has(box.dot.id) === isLinked)) as [Box[], Box[]];
  ({ force: byForce, hierarchical: inLayers, radial: inRings })[layout](linked, arrows);
  const shelfHeight = shelve(lone, width);
  for (const box of lone) box.y += linked.length > 0 ? height - shelfHeight - 28 : (height - shelfHeight) / 2;
  stretch(linked, "x", width, Math.min(90, width / 6));
  stretch(linked, "y", Math.max(height - shelfHeight - (lone.length ? 24 : 0), height / 3), 56);
  separate(boxes, width, height);
  return boxes;
}

/** Lines up the dots that have no arrow, which would only push the others aside. It returns the height of the lines. */
function shelve(boxes: Box[], width: number): number {
  const cell = 2 * Math.max(40, ...boxes.map(halfWidth)) + gap;
  const lineHeight = 2 * Math.max(0, ...boxes.map((box) => box.dot.radius)) + labelHeight + gap;
  const lines = Math.ceil(boxes.length / Math.max(Math.floor((width - 2 * gap) / cell), 1));
  const columns = Math.ceil(boxes.length / lines);
  boxes.forEach((box, i) => {
    [box.x, box.y] = [width / 2 + cell * ((i % columns) - (columns - 1) / 2), lineHeight * (Math.floor(i / columns) + 0.5)];
  });
  return lines * lineHeight;
}

function byForce(boxes: Box[], arrows: Arrow[]): void {
  const links = arrows.map(({ from, to }) => ({ source: from, target: to }));
  const springs = forceLink<Box, (typeof links)[number]>(links).id((box) => box.dot.id);
  forceSimulation(boxes)
    .force("springs", springs.distance(90))
    .force("charge", forceManyBody().strength(-650))
    .force("x", forceX().strength(0.09))
    .force("y", forceY().strength(0.09))
    .stop()
    .tick(300);
}

/** Puts each dot above those that it uses. Of a cycle, the weakest arrows point up. */
function inLayers(boxes: Box[], arrows: Arrow[]): void {
  const users = new Map(boxes.map((box) => [box.dot.id, [] as string[]]));
  const above = (id: string, found = new Set([id])): Set<string> => {
    for (const user of users.get(id) ?? []) if (!found.has(user)) above(user, found.add(user));
    return found;
  };
  for (const { from, to } of arrows.toSorted((a, b) => b.weight - a.weight)) if (!above(from).has(to)) users.get(to)?.push(from);
  const depths = new Map<string, number>();
  const depth = (id: string): number => {
    if (!depths.has(id)) depths.set(id, Math.max(-1, ...(users.get(id) ?? []).map(depth)) + 1);
    return depths.get(id) ?? 0;
  };
  byForce(boxes, arrows); // This brings neighbours together from left to right.
  const layers = Map.groupBy(
    boxes.toSorted((a, b) => a.x - b.x),
    (box) => depth(box.dot.id),
  );
  const widest = 8;
  let y = 0;
  for (const [, layer] of [...layers].sort(([a], [b]) => a - b)) {
    const rows = Math.ceil(layer.length / widest);
    layer.forEach((box, i) => {
      [box.x, box.y] = [(i + 0.5) / layer.length, y + 0.6 * (i % rows)];
    });
    y += 0.4 + 0.6 * rows;
  }
}

/** Puts the dots with the most arrows in the middle. */
function inRings(boxes: Box[], arrows: Arrow[]): void {
  const degree = (box: Box): number => arrows.filter(({ from, to }) => from === box.dot.id || to === box.dot.id).length;
  byForce(boxes, arrows);
  const rest = boxes.toSorted((a, b) => degree(b) - degree(a));
  for (let ring = 0; rest.length > 0; ring++) {
    const members = rest.splice(0, ring * 8 || 1).sort((a, b) => Math.atan2(a.y, a.x) - Math.atan2(b.y, b.x));
    members.forEach((box, i) => {
      const angle = (2 * Math.PI * (i + 0.5)) / members.length - Math.PI;
      [box.x, box.y] = [ring * Math.cos(angle), ring * Math.sin(angle)];
    });
  }
}

/** A few dots keep to the middle of the frame. */
function stretch(boxes: Box[], axis: "x" | "y", size: number, margin: number): void {
  const values = boxes.map((box) => box[axis]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const room = (size - 2 * margin) * Math.min(1, Math.sqrt(boxes.length / 14));
  for (const box of boxes) box[axis] = size / 2 + (most - least > 1e-6 ? room * ((box[axis] - least) / (most - least) - 0.5) : 0);
}

function separate(boxes: Box[], width: number, height: number): void {
  for (let round = 0, moved = true; moved && round < 400; round++) {
    moved = false;
    for (const [i, a] of boxes.entries()) {
      for (const b of boxes.slice(i + 1)) {
        const overlap = {
          x: halfWidth(a) + halfWidth(b) + gap - Math.abs(a.x - b.x),
          y: a.dot.radius + b.dot.radius + labelHeight + gap - Math.abs(a.y - b.y),
        };
        if (overlap.x < 1 || overlap.y < 1) continue;
        const axis = overlap.x < overlap.y ? "x" : "y";
        const push = (overlap[axis] / 2) * (Math.sign(a[axis] - b[axis]) || 1);
        a[axis] += push;
        b[axis] -= push;
        moved = true;
      }
      a.x = Math.min(Math.max(a.x, halfWidth(a) + gap), width - halfWidth(a) - gap);
      const floor = a.x + halfWidth(a) > width - zoomButtons.width ? zoomButtons.height : gap;
      a.y = Math.min(Math.max(a.y, a.dot.radius + gap), height - a.dot.radius - labelHeight - floor);
    }
  }
}
