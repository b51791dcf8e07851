import { Maximize, Minus, Plus } from "lucide";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../components/controls";
import { useSize } from "../lib/size";
import type { Canvas, Scene } from "./canvas";
import { backbone, layouts, place } from "./layout";
import type { Arrow, Dot } from "./types";

interface NetworkProps {
  dots: Dot[];
  arrows: Arrow[];
  layout?: string;
  chosen?: string;
  onChoose: (id?: string) => void;
  onOpen?: (id: string) => void;
}

/** A labelled picture of a graph, which can be moved, zoomed and walked by keyboard. */
export function Network(props: NetworkProps): VNode {
  const { dots, arrows, chosen, onChoose, onOpen } = props;
  const layout = layouts.find(([name]) => name === props.layout)?.[0] ?? "force";
  const [frame, { width, height }] = useSize<HTMLDivElement>();
  const [pointed, setPointed] = useState<string>();
  const [canvas, setCanvas] = useState<Canvas | "failed">();
  const labels = useRef(new Map<string, HTMLElement>());
  const latest = useRef(props);
  latest.current = props;

  const scene = useMemo((): Scene => {
    const always = backbone(dots, arrows);
    return { boxes: width ? place(dots, always, layout, width, height) : [], arrows, always: new Set(always), width, height };
  }, [dots, arrows, layout, width, height]);
  const focus = [pointed, chosen].find((id) => dots.some((dot) => dot.id === id));
  const near = new Set([focus ?? "", ...arrows.flatMap(({ from, to }) => (from === focus ? [to] : to === focus ? [from] : []))]);

  const move = (id: string, x: number, y: number): void =>
    labels.current.get(id)?.style.setProperty("translate", `calc(${x}px - 50%) ${y}px`);
  useLayoutEffect(() => {
    for (const { dot, x, y } of scene.boxes) move(dot.id, x, y + dot.radius);
  }, [scene]);
  useEffect(() => {
    const listener = {
      move,
      point: setPointed,
      choose: (id?: string) => latest.current.onChoose(id),
      open: (id: string) => latest.current.onOpen?.(id),
    };
    const made = import("./canvas").then(({ Canvas }) => new Canvas(frame.current as HTMLElement, listener));
    made.then(setCanvas, () => setCanvas("failed"));
    return () => void made.then((c) => c.sigma.kill()).catch(() => {});
  }, []);
  const drawn = canvas === "failed" ? undefined : canvas;
  useLayoutEffect(() => void drawn?.sigma.getCamera().setState({ x: 0.5, y: 0.5, ratio: 1 }), [scene]);
  useLayoutEffect(() => void (width && drawn?.draw(scene, focus, near)), [drawn, scene, focus]);

  const camera = drawn?.sigma.getCamera();
  return (
    <div class="network" aria-busy={!canvas}>
      <div class="canvas" ref={frame} />
      {scene.boxes.map(({ dot }) => (
        <button
          key={dot.id}
          type="button"
          class={`label ${dot.faint ? "faint" : ""} ${focus && !near.has(dot.id) ? "far" : ""}`}
          title={dot.id}
          aria-pressed={dot.id === chosen}
          ref={(element) => void (element ? labels.current.set(dot.id, element) : labels.current.delete(dot.id))}
          onPointerEnter={() => setPointed(dot.id)}
          onPointerLeave={() => setPointed(undefined)}
          onClick={() => (dot.id === chosen ? onOpen?.(dot.id) : onChoose(dot.id))}
          onKeyDown={(event) => event.key === "Escape" && onChoose()}
        >
          <bdi>{dot.label}</bdi>
        </button>
      ))}
      {canvas === "failed" ? (
        <p class="notice warn">This browser has no WebGL, so only the names are drawn. Choose one to list its links.</p>
      ) : (
        <div class="zoom">
          <IconButton icon={Plus} label="Zoom in" onClick={() => camera?.zoomIn()} />
          <IconButton icon={Minus} label="Zoom out" onClick={() => camera?.zoomOut()} />
          <IconButton icon={Maximize} label="Show all" onClick={() => camera?.reset()} />
        </div>
      )}
    </div>
  );
}
