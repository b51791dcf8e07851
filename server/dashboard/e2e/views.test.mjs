import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { addAgents, addDecisions, addTrace, makeShop, markup } from "./fixture.mjs";
import { launch, Machine } from "./harness.mjs";
import { openTab } from "./tab.mjs";

const machine = new Machine();
const root = makeShop(machine);
let browser, page, sees, audit, role, view;

before(async () => {
  browser = await launch();
  ({ page, sees, audit, role, view } = await openTab(browser, machine.link(root)));
});
after(async () => {
  await browser.close();
  await machine.close();
});

test("projects show what is indexed, and can be added, reindexed and removed", async () => {
  await sees("Calls resolved", "python", "logo.dat", "binary");
  await audit();
  await role("link", /shop-topic/).click();
  await sees("new.py", "untracked");

  machine.write("bank/.git/HEAD", "");
  machine.write("bank/main.go", "package main\n\nfunc main() {}\n");
  await role("button", "Add project").click();
  await role("textbox", "Folder").fill("bank");
  await page.keyboard.press("Enter");
  await sees("Give the absolute path");
  await audit(/400/);
  await role("textbox", "Folder").fill("~/bank");
  await page.keyboard.press("Enter");
  await sees(/^go$/);
  await role("button", "Reindex").click();
  await sees("Indexed 1 file anew");
  await role("button", "Remove").click();
  await role("button", "Remove project").click();
  await sees("Removed bank", "logo.dat");
  assert.doesNotMatch(machine.trace(root, "list"), /bank/);
  await audit();
});

test("views without data say how to get some", async () => {
  for (const [name, text] of [
    ["Decisions", "No decisions yet"],
    ["Traces", "No traces yet"],
    ["Usage", "No sessions in the last 30 days"],
    ["Clients", "No MCP client is installed"],
  ]) {
    await view(name);
    await sees(text);
  }
  await audit();
});

test("the graph drills down by keyboard from modules to a symbol", async () => {
  await view("Explore");
  const open = async (label) => {
    await role("button", label).focus();
    await page.keyboard.press("Enter");
    await role("heading", label).waitFor();
    await page.keyboard.press("Enter");
  };
  await role("button", `shop/${markup}.py`).waitFor();
  await audit();
  assert.equal(await role("button", "Zoom in").count(), 1, "WebGL did not start");
  await open("shop/billing.py");
  await open("Gateway");
  await role("button", "fee").click();
  await sees("Used by", "1 use");
  await audit();
  await page.reload();
  await role("link", "Source").click();
  await sees("amount * 3");
});

test("search leads to the source, beside its relations, and an edit shows", async () => {
  addDecisions(machine, root);
  await page.keyboard.press("/");
  await page.keyboard.type("Gateway.ch");
  await role("option", /Gateway\.charge/).waitFor();
  await audit();
  await page.keyboard.press("Enter");
  await sees(`"${markup}"`, "Cart.buy", "Gateway.fee", "dependents in", `Set the fee to 3 ${markup}`, `Retry thrice ${markup}`);
  assert.equal(await page.locator("[data-token~=keyword]").first().textContent(), "def");
  await audit();

  machine.write("shop/shop/refund.py", "from shop.billing import Gateway\n\n\ndef refund():\n    Gateway().charge(-1)\n");
  await role("link", /^refund/).click();
  await role("link", "Whole file").click();
  await sees("Outline", "Imports");
  assert.match(await page.locator(".line.marked").textContent(), /charge\(-1\)/);
  await audit();

  await page.goto(page.url().replace(/symbol=.*/, "symbol=nowhere"));
  await role("button", "Try again").waitFor();
  await audit();
});

test("health shows hotspots, cycles, dead code and gates", async () => {
  await view("Health");
  await role("link", /^shop\/billing.py 3 commits/).waitFor();
  await audit();
  machine.write("shop/.trace.json", JSON.stringify({ quality_gates: { rules: { max_cyclomatic_complexity: { threshold: 2 } } } }));
  for (const [tab, ...texts] of [
    ["Cycles", "A tangle of 2 modules", "shop/billing.py:2"],
    ["Dead code", "_forgotten"],
    ["Gates", "0 of 1 gates pass", "Gateway.charge"],
  ]) {
    await role("link", tab).click();
    await sees(...texts);
    await audit();
  }
});

test("a service lists the clients of each endpoint", async () => {
  await view("Services");
  await role("button", "api").click();
  await sees("/orders", "1 client");
  await audit();
  await role("link", /web\/checkout.js:2/).click();
  await sees("http://api:5000/orders");
});

test("links into a subproject outside the root open its code, once it is added", async () => {
  machine.write("till/.git/HEAD", "");
  machine.write("till/till.js", 'export function ring() {\n  return fetch("http://api:5000/orders", { method: "POST" }); // Ding.\n}\n');
  machine.trace(root, "subproject", "add", "--repo", "../till");
  await view("Services");
  await role("button", "api").click();
  await role("link", /till\.js:2/).click();
  await sees("That folder is not a project here");
  await audit();
  await role("button", "Add it").click();
  await sees("// Ding.");
  await page.goBack();
  await role("button", "till").click();
  await role("link", "Explore its code").click();
  await role("button", "till.js").waitFor();
  await role("combobox", "Project").selectOption(root);
  await role("button", "shop/billing.py").waitFor();
});

test("a narrow window has every view in sight", async (t) => {
  const wide = page.viewportSize();
  t.after(() => page.setViewportSize(wide));
  await page.setViewportSize({ width: 380, height: 700 });
  const edges = await role("navigation", "Views")
    .getByRole("link")
    .evaluateAll((links) => links.map((link) => link.getBoundingClientRect().right));
  assert.ok(edges.length >= 8 && Math.max(...edges) <= 380, `the links end at ${edges}`);
});

test("decisions are searched, approved and rejected", async () => {
  await view("Decisions");
  await sees("Keep carts in memory", `under load. ${markup}`);
  await audit();
  await role("searchbox", "Search decisions").fill("gateway");
  await page.getByText("Keep carts in memory").waitFor({ state: "detached" });
  await role("link", /^Retry thrice/).click();
  await sees("Decision 1", "under load");

  await view("Decisions");
  await role("link", "Review queue · 2").click();
  await sees("Use cents");
  await audit();
  const press = (title, name) => page.getByRole("article").filter({ hasText: title }).getByRole("button", { name }).click();
  await press("Use cents", "Approve");
  await press("Use tabs", "Reject");
  await sees("Nothing waits for review");
  const { active, rejected } = machine.call(root, "get_decision_stats");
  assert.deepEqual({ active, rejected }, { active: 3, rejected: 1 });
});

test("a trace has its waterfall, and its decisions their alternatives", async () => {
  addTrace(machine, root);
  await view("Traces");
  await sees("fixer");
  await audit();
  await role("link", `Fix the fee ${markup}`).click();
  await page.getByText("run_tests (error)").click();
  await sees("research", "Result preview", "Round in each caller", "80% confident");
  await audit();
});

test("usage is charted, and the startup audit is applied and rolled back", async () => {
  addAgents(machine, root);
  const settings = () => readFileSync(join(machine.home, ".claude/settings.json"), "utf8");
  await view("Usage");
  await sees("100K", "claude-sonnet-4-5", "Cost a day");
  await audit();
  await role("button", "Review idle").click();
  await sees('"serverName"');
  await audit();
  assert.equal(settings(), "{}\n");
  await role("button", "Apply").click();
  await sees("Applied, for sessions");
  assert.match(settings(), /idle/);
  await role("button", "Roll back").click();
  await role("button", "Restore the files").click();
  await sees("Restored 1 file");
  assert.equal(settings(), "{}\n");
});

test("clients tell what has drifted", async () => {
  await view("Clients");
  await sees("Drifted in", "trace clients update cursor", "Not set up");
  await audit();
});

test("ask appears with a provider, asks back, and links its citations", async (t) => {
  const moves = [
    { action: "clarify", input: "Which fee?" },
    { action: "answer", input: `It is **thrice \`amount\`**: shop/billing.py:14. ${markup} ![x](http://example.com/x.png)` },
  ];
  const provider = createServer((_, response) =>
    response.end(JSON.stringify({ choices: [{ message: { content: JSON.stringify(moves.shift()) } }] })),
  );
  await once(provider.listen(0, "127.0.0.1"), "listening");
  t.after(() => provider.close().closeAllConnections());
  assert.equal(await role("link", "Ask").count(), 0);
  const ai = { enabled: true, provider: "lmstudio", inference_model: "m", features: { embedding: false } };
  machine.write(".trace/.config.json", JSON.stringify({ ai: { ...ai, base_url: `http://127.0.0.1:${provider.address().port}/v1` } }));
  await page.reload();
  await view("Ask");
  for (const [question, reply] of [
    ["What is the fee?", "Which fee?"],
    ["The gateway's", markup],
  ]) {
    await role("textbox", "Question").fill(question);
    await page.keyboard.press("Enter");
    await sees(reply);
  }
  await audit();
  assert.equal(await page.locator(".reply b code").textContent(), "amount");
  await role("link", "shop/billing.py:14").click();
  assert.match(await page.locator(".line.marked").textContent(), /amount \* 3/);
});

test("the page says when the daemon is gone, and follows it back", async () => {
  await view("Projects");
  machine.trace(root, "daemon", "restart");
  await sees("The daemon restarted. Reconnected.");

  const { pid } = JSON.parse(machine.trace(root, "daemon", "status", "--json"));
  process.kill(pid, "SIGKILL");
  await sees("The daemon is not answering");
  await audit(/net::ERR_/);
  machine.trace(root, "daemon", "start");
  await page.getByText("The daemon is not answering").waitFor({ state: "detached" });
  await sees("Calls resolved");
  await audit(/net::ERR_/);
});

test("a link signs in once, and leaves nothing in the URL", async () => {
  const link = machine.link(root);
  const token = machine.trace(root, "token");
  assert.ok(!link.includes(token));
  const first = await openTab(browser, link);
  await first.sees("Calls resolved");
  assert.doesNotMatch(first.page.url(), /ticket/);

  const second = await openTab(browser, link);
  await second.sees("This link was used already");
  await second.audit(/401/);
  await second.page.getByLabel("Or paste the token").fill(token);
  await second.page.keyboard.press("Enter");
  await second.sees("Calls resolved");
});

test("a team's server shows the code and nothing of its host", async () => {
  const url = await machine.serve(root, "serve-http", "--allow-remote", "--root", root, "--port", "0");
  const remote = await openTab(browser, `${url}/`);
  await remote.page.getByLabel("Or paste the token").fill(machine.trace(root, "token", "--remote"));
  await remote.page.keyboard.press("Enter");
  await remote.sees("Calls resolved", "Read-only");
  assert.equal(await remote.role("button", /Add project|Reindex|Remove/).count(), 0);
  assert.equal(await remote.role("link", /Ask|Decisions|Traces|Usage|Clients/).count(), 0);
  await remote.page.goto(`${url}/#/explore?symbol=Gateway.charge`);
  await remote.sees("Cart.buy");
  await remote.audit(/401/);
});

test("an exported graph works from a file, and without WebGL", async () => {
  const file = machine.trace(root, "visualize", "--no-open", "--layout", "hierarchical");
  const exported = await openTab(browser, pathToFileURL(file).href);
  await exported.role("button", `shop/${markup}.py`).waitFor();
  await exported.role("button", "shop/billing.py").click();
  await exported.role("link", "Open").click();
  await exported.role("button", "Gateway").waitFor();
  assert.equal(await exported.role("combobox", "Layout").inputValue(), "hierarchical");
  await exported.audit();

  await exported.page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
  await exported.page.reload();
  await exported.role("button", "Gateway").click();
  await exported.sees("This browser has no WebGL", "Used by");
});
