import Graph from "graphology";
import Sigma from "sigma";
import { extremityArrow, pathCurved } from "sigma/rendering";
import { grey, incoming, outgoing } from "../lib/palette";
import type { Box } from "./layout";
import type { Arrow } from "./types";

export interface Scene {
  boxes: Box[];
  /** Those of them that are not always shown appear with the dot in focus. */
  arrows: Arrow[];
  always: Set<Arrow>;
  width: number;
  height: number;
}

export interface Listener {
  point(id?: string): void;
  choose(id?: string): void;
  open(id: string): void;
  /** Tells where a label belongs, in pixels. */
  move(id: string, x: number, y: number): void;
}

interface DotAttributes {
  x: number;
  y: number;
  size: number;
  color: string;
  opacity: number;
}

interface ArrowAttributes {
  curvature: number;
  size: number;
  color: string;
  opacity: number;
}

/** Draws dots and arrows with WebGL. The labels are elements of the page, which keyboards and screen readers reach. */
export class Canvas {
  private graph = new Graph<DotAttributes, ArrowAttributes>({ type: "directed" });
  readonly sigma;

  constructor(container: HTMLElement, listener: Listener) {
    const [size, opacity] = [{ attribute: "size" }, { attribute: "opacity" }];
    const sigma = new Sigma(this.graph, container, {
      primitives: {
        edges: {
          paths: [pathCurved()],
          extremities: [extremityArrow({ margin: 2, lengthRatio: 4.5, widthRatio: 4 })],
          defaultHead: "arrow",
        },
      },
      styles: {
        nodes: { x: { attribute: "x" }, y: { attribute: "y" }, size, opacity, color: { attribute: "color" }, cursor: "pointer" },
        edges: { size, opacity, color: { attribute: "color" } },
      },
      settings: {
        renderLabels: false,
        stagePadding: 0,
        itemSizesReference: "screen",
        minEdgeThickness: 1,
        minCameraRatio: 0.2,
        maxCameraRatio: 1.5,
        enableCameraRotation: false,
        allowInvalidContainer: true,
      },
    });
    sigma.on("enterNode", ({ node }) => listener.point(node));
    sigma.on("leaveNode", () => listener.point());
    sigma.on("clickNode", ({ node }) => listener.choose(node));
    sigma.on("clickStage", () => listener.choose());
    sigma.on("doubleClickNode", (event) => {
      event.preventSigmaDefault();
      listener.open(event.node);
    });
    sigma.on("afterRender", () =>
      this.graph.forEachNode((id, dot) => {
        const { x, y } = sigma.graphToViewport(dot);
        listener.move(id, x, y + sigma.scaleSize(dot.size));
      }),
    );
    this.sigma = sigma;
  }

  /** With a dot in focus, only its arrows are drawn, and only the dots in near at full strength. */
  draw({ boxes, arrows, always, width, height }: Scene, focus: string | undefined, near: Set<string>): void {
    this.graph.clear();
    for (const { dot, x, y } of boxes) {
      const opacity = focus && !near.has(dot.id) ? 0.2 : dot.faint ? 0.55 : 1;
      this.graph.addNode(dot.id, { x, y: height - y, size: dot.radius, color: dot.color, opacity });
    }
    const heaviest = Math.max(...arrows.map((arrow) => arrow.weight), 4);
    for (const arrow of arrows) {
      if (focus ? arrow.from !== focus && arrow.to !== focus : !always.has(arrow)) continue;
      const strength = Math.sqrt(arrow.weight / heaviest);
      this.graph.mergeEdge(arrow.from, arrow.to, {
        curvature: 0.1,
        size: 1.6 + 1.8 * strength,
        color: focus ? (arrow.from === focus ? outgoing : incoming) : grey,
        opacity: focus ? 0.8 : 0.45 + 0.3 * strength,
      });
    }
    this.sigma.resize().setCustomBBox({ x: [0, width], y: [0, height] });
    this.sigma.refresh();
  }
}
