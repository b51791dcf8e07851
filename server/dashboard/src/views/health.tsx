import type { VNode } from "preact";
import { Tabs } from "../components/controls";
import { Page } from "../components/layout";
import { useParams } from "../lib/router";
import { Cycles } from "./cycles";
import { DeadCode } from "./dead-code";
import { Gates } from "./gates";
import { Hotspots } from "./hotspots";

const tabs = [
  {
    name: "hotspots",
    title: "Hotspots",
    component: Hotspots,
    about: "Where faults are likeliest: code that is complex and often changed.",
  },
  { name: "cycles", title: "Cycles", component: Cycles, about: "Modules that import each other in a circle." },
  { name: "dead", title: "Dead code", component: DeadCode, about: "Symbols that no live code uses." },
  { name: "gates", title: "Gates", component: Gates, about: "The limits that the project holds itself to." },
] as const;

export function Health(): VNode {
  const { tab } = useParams();
  const chosen = tabs.find(({ name }) => name === tab) ?? tabs[0];
  return (
    <Page
      title="Health"
      about={chosen.about}
      actions={<Tabs label="Health" name="tab" options={tabs.map(({ name, title }) => [name, title])} />}
    >
      <chosen.component />
    </Page>
  );
}
