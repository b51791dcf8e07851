import { Plug } from "lucide";
import type { VNode } from "preact";
import { Command } from "../components/controls";
import { Badge, Card, Page, type Tone } from "../components/layout";
import { Path } from "../components/places";
import { Empty, Loaded } from "../components/states";
import { request } from "../lib/api";
import { useLoad } from "../lib/load";
import { useParams } from "../lib/router";

interface Client {
  client: string;
  name: string;
  installed: boolean;
  scope: "user" | "project";
  status: keyof typeof states;
  configPath?: string;
  staleReason?: string;
  error?: string;
  hooks?: string[];
  staleHooks?: string[];
}

const states = {
  up_to_date: ["good", "Set up"],
  stale: ["warn", "Drifted"],
  missing: ["plain", "Not set up"],
  manual: ["plain", "Set up by hand"],
  unreadable: ["bad", "Unreadable"],
  foreign: ["warn", "Name taken"],
} satisfies Record<string, [Tone, string]>;

const isPresent = (c: Client): boolean => c.installed || !["missing", "manual"].includes(c.status);

export function Clients(): VNode {
  const { project = "" } = useParams();
  const loading = useLoad("clients", (signal) => request<{ clients: Client[] }>("GET", "clients", { query: { project }, signal }));
  return (
    <Page title="Clients" about="The agents and editors on this machine, and whether each starts trace as it should.">
      <Loaded from={loading}>
        {({ clients }) => (
          <>
            {!clients.some(isPresent) && (
              <Empty icon={Plug} title="No MCP client is installed">
                Once one is, <code>trace init</code> sets it up.
              </Empty>
            )}
            <div class="grid">
              {clients.filter(isPresent).map((client) => (
                <ClientCard key={client.client + client.scope} client={client} />
              ))}
            </div>
            <Card title="Also supported" about="not found on this machine">
              <div class="row wrap">{clients.map((client) => !isPresent(client) && <Badge key={client.client}>{client.name}</Badge>)}</div>
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function ClientCard({ client: c }: { client: Client }): VNode {
  const [tone, state] = states[c.staleHooks && c.status === "up_to_date" ? "stale" : c.status];
  const facts: [string, VNode | string | undefined][] = [
    ["Settings", c.configPath && <Path path={c.configPath} />],
    ["Drifted in", c.staleReason],
    ["Hooks", c.hooks?.join(", ")],
    ["Stale hooks", c.staleHooks?.join(", ")],
    ["Problem", c.status === "foreign" ? "A server named trace starts another program." : c.error],
  ];
  const command = `trace clients update ${c.client}${c.scope === "project" ? " --scope project" : ""}`;
  return (
    <Card title={c.name} about={c.scope === "project" && "in this project"} actions={<Badge tone={tone}>{state}</Badge>}>
      <dl class="fields">
        {facts.map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {(c.staleHooks || c.status === "stale" || c.status === "missing") && <Command text={command} />}
    </Card>
  );
}
