// Usage: node drive.mjs BINARY SCRATCH. Drives `trace serve` as an agent's client does.
import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ResourceUpdatedNotificationSchema, ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";

const [binary, scratch] = process.argv.slice(2);
const project = join(scratch, "project");
const home = join(scratch, "home");
mkdirSync(join(project, ".git"), { recursive: true });
writeFileSync(join(project, "pay.py"), "def charge(amount):\n    return amount\n");
writeFileSync(join(project, "cart.py"), "from pay import charge\n\ndef buy():\n    charge(1)\n");
// Enough code that the first call has to wait for the index.
for (let i = 0; i < 1500; i++) {
  const functions = Array.from({ length: 60 }, (_, n) => `def f${i}_${n}(x):\n    return f${i}_0(x)\n`);
  writeFileSync(join(project, `filler${i}.py`), functions.join(""));
}

const client = new Client({ name: "drive", version: "1" });
const env = { HOME: home, USERPROFILE: home, TRACE_MCP_NO_DAEMON: "1" };
await client.connect(new StdioClientTransport({ command: binary, args: ["serve"], cwd: project, env }));
const call = (name, args, options) => client.callTool({ name, arguments: args }, undefined, options);
const text = async (...words) => {
  const result = await call(...words);
  assert.ok(!result.isError, result.content[0].text);
  return result.content[0].text;
};

assert.equal(client.getServerVersion().name, "trace");
const progress = [];
const onprogress = (notification) => progress.push(notification.progress);
assert.match(await text("find_usages", { symbol_id: "charge" }, { onprogress }), /cart\.py:4 buy: charge\(1\)/);
assert.ok(progress.length > 0, "no progress while indexing");
assert.ok(progress.every((value, i) => i === 0 || value > progress[i - 1]), `progress must grow: ${progress}`);

const { tools } = await client.listTools();
const usages = tools.find((tool) => tool.name === "find_usages");
assert.equal(usages.annotations.readOnlyHint, true);
assert.equal(usages.inputSchema.properties.symbol_id.type, "string");

writeFileSync(join(project, "refund.py"), "import pay\n\ndef refund():\n    pay.charge(-1)\n");
assert.match(await text("find_usages", { fqn: "pay.charge" }), /refund\.py:4 refund/);

assert.match(await text("get_outline", { path: "pay.py" }), /1-2 def charge\(amount\)/);
assert.match(await text("get_symbol", { symbol_id: "pay.py::charge#function" }), /2\t {4}return amount/);
assert.match(await text("get_call_graph", { symbol_id: "buy" }), /pay\.py:1 charge/);
assert.match(await text("get_change_impact", { file_path: "pay.py" }), /2 dependents in 2 files/);
assert.match(await text("get_project_map", {}), /1503 python/);
assert.equal(JSON.parse(await text("get_index_health", {})).status, "ready");
assert.equal(JSON.parse(await text("register_edit", { file_path: "pay.py" })).files, 1);
assert.equal(JSON.parse(await text("reindex", {})).files, 1503);
assert.match(await text("batch", { calls: [{ tool: "blast_radius", args: { symbol_name: "charge" } }] }), /cart\.py:4 buy/);

const mistake = await call("get_symbol", { symbol_id: "chrage" });
assert.ok(mistake.isError);
assert.match(mistake.content[0].text, /nearest are:\npay\.py:1 charge/);
await assert.rejects(call("no_such_tool", {}), /not found/);

const heard = (schema) => new Promise((resolve) => client.setNotificationHandler(schema, resolve));
const listChanged = heard(ToolListChangedNotificationSchema);
await text("load_tools", { preset: "full" });
await listChanged;
assert.ok((await client.listTools()).tools.some((tool) => tool.name === "verify_index"));

assert.ok((await client.listResources()).resources.some((resource) => resource.uri === "project://map"));
assert.ok((await client.listResourceTemplates()).resourceTemplates.length > 0);
const uri = `trelix://repo/${project}/symbols/charge`;
const updated = heard(ResourceUpdatedNotificationSchema);
await client.subscribeResource({ uri });
appendFileSync(join(project, "pay.py"), "    print(amount)\n");
assert.equal((await updated).params.uri, uri);
assert.match((await client.readResource({ uri })).contents[0].text, /print\(amount\)/);

assert.ok((await client.listPrompts()).prompts.some((prompt) => prompt.name === "onboard"));
assert.match((await client.getPrompt({ name: "onboard" })).messages[0].content.text, /1503 python/);
await client.ping();
await client.close();
