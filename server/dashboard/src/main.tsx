import "./styles/index.css";
import { render } from "preact";
import { App } from "./app";
import { ExportedGraph } from "./graph/exported";
import { signInByLink } from "./lib/api";
import { follow } from "./lib/live";
import { route } from "./lib/router";

const container = document.getElementById("app") as HTMLElement;
const exported = document.getElementById("export");

if (exported) {
  render(<ExportedGraph data={JSON.parse(exported.textContent)} />, container);
} else {
  render(<App />, container);
  signInByLink().then(follow);
  // A link may be pasted into a tab that has the page already.
  route.subscribe(() => route.get().params.ticket && signInByLink());
}
