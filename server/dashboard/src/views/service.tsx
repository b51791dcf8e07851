import type { VNode } from "preact";
import { Badge } from "../components/layout";
import { Panel } from "../components/panel";
import { Places } from "../components/places";
import { Loaded } from "../components/states";
import { Neighbours, Summary } from "../graph/parts";
import { count, number } from "../lib/format";
import { useTool } from "../lib/load";
import { isBelow, type Location } from "../lib/location";
import { href } from "../lib/router";

export interface Service {
  name: string;
  path?: string;
  language?: string;
  files: number;
  endpoint_count: number;
}

export interface Link {
  from: string;
  to: string;
  protocol: string;
  calls: number;
}

interface Client {
  service: string;
  path: string;
  line: number;
  name?: string;
  request: string;
  confidence: number;
}

interface Endpoint {
  protocol: string;
  method: string;
  route: string;
  path: string;
  line: number;
  handler?: string;
  clients: Client[];
}

const placeOf = (c: Client): Location => ({
  ...c,
  kind: "function",
  name: c.service,
  note: [c.name, c.confidence < 0.9 && `${Math.round(100 * c.confidence)}% sure`].filter(Boolean).join(" · "),
});

/** A subproject with an index of its own has absolute paths, and its code is read as a project of its own. */
const isApart = (path = ""): boolean => /^(\/|\\|\w:)/.test(path);

function atHome(place: Location, services: Service[]): Location {
  const { path = "" } = place;
  const roots = services.flatMap(({ path: root = "" }) => (isApart(root) && isBelow(path, root) ? root : []));
  const project = roots.sort().at(-1);
  return project ? { ...place, project, path: path.slice(project.length + 1).replaceAll("\\", "/") } : place;
}

export function ServiceDetails({ service, services, links }: { service: Service; services: Service[]; links: Link[] }): VNode {
  const details = useTool<{ endpoints: Endpoint[]; endpoints_total?: number; unmatched: Client[] }>("get_service_map", {
    service: service.name,
    include_endpoints: true,
  });
  const rows = (own: "from" | "to", other: "from" | "to"): { id: string; label: string; text: string }[] =>
    links
      .filter((link) => link[own] === service.name)
      .filter((link, _, all) => link.calls > 0 || !all.some((twin) => twin.calls > 0 && twin[other] === link[other]))
      .map((link) => ({
        id: link[other],
        label: link[other],
        text: link.calls ? `${link.protocol}, ${count(link.calls, "call")}` : link.protocol,
      }));
  const unmatched = details.data?.unmatched ?? [];
  return (
    <>
      <Summary title={service.name} facts={[service.language, service.files ? count(service.files, "file") : "no code here", service.path]}>
        {service.files > 0 && (
          <a
            class="button small"
            href={href("explore", isApart(service.path) ? { project: service.path, scope: "." } : { scope: service.path })}
          >
            Explore its code
          </a>
        )}
      </Summary>
      <Panel title="Endpoints" count={service.endpoint_count}>
        <Loaded from={details}>
          {({ endpoints, endpoints_total: total = 0 }) => (
            <>
              {endpoints
                .toSorted((a, b) => b.clients.length - a.clients.length)
                .map((endpoint, i) => (
                  <EndpointRow
                    key={`${endpoint.method} ${endpoint.route} ${endpoint.line}`}
                    endpoint={endpoint}
                    services={services}
                    open={i === 0}
                  />
                ))}
              {total > endpoints.length && <p class="more">and {number(total - endpoints.length)} more</p>}
            </>
          )}
        </Loaded>
      </Panel>
      <Neighbours uses={rows("from", "to")} usedBy={rows("to", "from")} />
      {unmatched.length > 0 && (
        <Panel title="Requests that fit no endpoint" count={unmatched.length} closed>
          <Places of={unmatched.map((c) => atHome({ ...placeOf(c), name: c.request, note: c.service }, services))} />
        </Panel>
      )}
    </>
  );
}

function EndpointRow({ endpoint: e, services, open }: { endpoint: Endpoint; services: Service[]; open: boolean }): VNode {
  return (
    <details class="endpoint" open={open}>
      <summary>
        <Badge tone="accent">{e.protocol === "grpc" ? "gRPC" : e.method || "ANY"}</Badge>
        <code class="clip grow" title={e.route}>
          {e.protocol === "grpc" ? e.route.split("/").at(-1) : e.route}
        </code>
        <small>{count(e.clients.length, "client")}</small>
      </summary>
      <Places
        of={[
          { path: e.path, line: e.line, symbol_id: e.handler, kind: e.handler && "function", name: e.handler ? "Handler" : "Declaration" },
          ...e.clients.map(placeOf),
        ].map((place) => atHome(place, services))}
      />
    </details>
  );
}
