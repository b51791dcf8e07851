import { Boxes } from "lucide";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Select, Toggle } from "../components/controls";
import { Crumbs } from "../components/crumbs";
import { Scroll, useTitle } from "../components/layout";
import { Panel } from "../components/panel";
import { Empty, Loaded, Warnings } from "../components/states";
import { layouts } from "../graph/layout";
import { Network } from "../graph/network";
import { Legend, Parts } from "../graph/parts";
import type { Arrow, Dot } from "../graph/types";
import type { Answer } from "../lib/api";
import { count } from "../lib/format";
import { useTool } from "../lib/load";
import { color, grey } from "../lib/palette";
import { amend, useParams } from "../lib/router";
import { type Link, type Service, ServiceDetails } from "./service";

interface ServiceMap extends Answer {
  services: Service[];
  links: Link[];
  problems?: { path: string; message: string }[];
}

export function Services(): VNode {
  useTitle("Services");
  return <Loaded from={useTool<ServiceMap>("get_service_map")}>{(map) => <Board map={map} />}</Loaded>;
}

function picture({ services, links }: ServiceMap, withStartOrder: boolean): { dots: Dot[]; arrows: Arrow[]; languages: string[] } {
  const calls = links.filter((link) => link.protocol !== "depends_on");
  const shown = withStartOrder || calls.length === 0 ? links : calls;
  const arrows = [...Map.groupBy(shown, (link) => `${link.from}\n${link.to}`).values()].flatMap(([first, ...rest]) =>
    first && first.from !== first.to ? [{ ...first, weight: rest.reduce((total, link) => total + link.calls, first.calls + 1) }] : [],
  );
  const drawn = services.filter((s) => s.files > 0 || withStartOrder || arrows.some(({ from, to }) => from === s.name || to === s.name));
  const languages = [...new Set(drawn.flatMap((s) => (s.files > 0 && s.language) || []))];
  const dots = drawn.map((s) => ({
    id: s.name,
    label: s.name,
    radius: s.files > 0 ? 11 + Math.min(2.2 * Math.sqrt(s.endpoint_count), 13) : 7,
    color: s.files > 0 ? color(languages.indexOf(s.language ?? "")) : grey,
    faint: s.files === 0,
  }));
  return { dots, arrows, languages };
}

function Board({ map }: { map: ServiceMap }): VNode {
  const { node, layout = "hierarchical", compose } = useParams();
  const { dots, arrows, languages } = useMemo(() => picture(map, !!compose), [map, compose]);
  const chosen = map.services.find((s) => s.name === node);
  return (
    <div class="workbench">
      <header class="toolbar">
        <Crumbs of={[{ label: "Services", href: "" }]} />
        <div class="actions">
          <Toggle label="Compose’s depends_on" name="compose" />
          <Select label="Layout" name="layout" options={layouts} usual="hierarchical" />
        </div>
      </header>
      <div class="stage">
        <Warnings
          of={{ ...map, _warnings: [...(map._warnings ?? []), ...(map.problems ?? []).slice(0, 3).map((p) => `${p.path}: ${p.message}`)] }}
        />
        {dots.length < 2 ? (
          <Empty icon={Boxes} title={dots.length === 0 ? "No services were found" : "This project is one service"}>
            More come from Compose files, the packages of a workspace, and <code>trace subproject add</code>.
          </Empty>
        ) : (
          <Network dots={dots} arrows={arrows} layout={layout} chosen={node} onChoose={(id) => amend({ node: id })} />
        )}
        <Legend names={languages}>Size is endpoints. Choose a service to see who calls each.</Legend>
      </div>
      <Scroll label="Services" class="rail">
        {chosen ? (
          <ServiceDetails service={chosen} services={map.services} links={map.links} />
        ) : (
          <Panel title="Services" count={map.services.length}>
            <Parts
              rows={map.services
                .toSorted((a, b) => Math.sign(b.files) - Math.sign(a.files))
                .map((s) => ({
                  id: s.name,
                  label: s.name,
                  text: s.endpoint_count > 0 ? count(s.endpoint_count, "endpoint") : s.files > 0 ? count(s.files, "file") : "no code here",
                  color: dots.find((dot) => dot.id === s.name)?.color,
                }))}
            />
          </Panel>
        )}
      </Scroll>
    </div>
  );
}
