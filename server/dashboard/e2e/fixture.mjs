// A small shop with history, services, decisions, a trace, agents' logs and clients. Every kind of text has markup in it.
import { join } from "node:path";

/** If a page took this for markup, it would have an element of this class. */
export const markup = "<img src=x class=leak onerror=alert(1)>";

const billing = (rate) => `"""Takes money. </script>${markup}"""
from shop.cart import Cart


class Gateway:
    def charge(self, amount):
        if amount > 100:
            for attempt in range(3):
                if attempt and amount % 2:
                    return self.fee(amount)
        return "${markup}"

    def fee(self, amount):
        return amount * ${rate}


def _forgotten():
    return Cart()
`;

export function makeShop(machine) {
  const root = join(machine.home, "shop");
  const files = {
    "shop/__init__.py": "",
    "shop/billing.py": billing(1),
    "shop/cart.py": "from shop.billing import Gateway\n\n\nclass Cart:\n    def buy(self):\n        return Gateway().charge(5)\n",
    [`shop/${markup}.py`]: "from shop.cart import Cart\n\n\ndef odd():\n    Cart().buy()\n",
    "api/requirements.txt": "flask\n",
    "api/app.py":
      'from flask import Flask\nfrom shop.cart import Cart\n\napp = Flask(__name__)\n\n\n@app.post("/orders")\ndef order():\n    return Cart().buy()\n',
    "web/package.json": '{"name": "web"}',
    "web/checkout.js": 'export function checkout() {\n  return fetch("http://api:5000/orders", { method: "POST" });\n}\n',
    "docker-compose.yml": "services:\n  api:\n    build: ./api\n  web:\n    build: ./web\n",
    "logo.dat": "\0\0\0",
  };
  for (const [path, text] of Object.entries(files)) machine.write(`shop/${path}`, text);
  const git = (...args) => machine.run(root, "git", "-c", "user.name=t", "-c", "user.email=t@example.com", ...args);
  git("init", "-q");
  for (const rate of [1, 2, 3]) {
    machine.write("shop/shop/billing.py", billing(rate).replace("> 100", `> ${rate}00`));
    git("add", ".");
    git("commit", "-qm", `Set the fee to ${rate} ${markup}`);
  }
  git("worktree", "add", "-q", "--detach", "../shop-topic");
  machine.write("shop-topic/new.py", "x = 1\n");
  return root;
}

export function addDecisions(machine, root) {
  const note = (args) => machine.call(root, "remember_decision", { type: "tech_choice", ...args });
  note({
    title: `Retry thrice ${markup}`,
    content: `The gateway drops calls under load. ${markup}`,
    symbol_id: "Gateway.charge",
    tags: [markup],
  });
  note({ title: "Keep carts in memory", content: "They are small, and losing one costs little." });
  note({ title: "Use cents", content: "No floats." });
  note({ title: "Use tabs", content: "Perhaps." });
}

export function addTrace(machine, root) {
  const { trace_id } = machine.call(root, "trace_start", { agent_id: "fixer", task_description: `Fix the fee ${markup}` });
  const { span_id } = machine.call(root, "trace_span", { trace_id, span_name: "research" });
  const call = { trace_id, span_id, args: { query: markup }, result_preview: markup, duration_ms: 40 };
  machine.call(root, "trace_tool_call", { ...call, tool_name: "search", status: "success" });
  machine.call(root, "trace_tool_call", { ...call, tool_name: "run_tests", status: "error" });
  machine.call(root, "trace_decision", {
    trace_id,
    reasoning: `Callers expect cents. ${markup}`,
    chosen_action: "Round in the gateway",
    alternatives_considered: ["Round in each caller", markup],
    confidence: 0.8,
  });
  machine.call(root, "trace_end", { trace_id, outcome: "success" });
}

/** Five sessions of Claude Code, each of which loads a server that it never uses, and a client whose entry has drifted. */
export function addAgents(machine, root) {
  for (let n = 0; n < 5; n++) {
    const common = { sessionId: `s${n}`, cwd: root, timestamp: new Date(Date.now() - n * 86_400_000).toISOString() };
    const usage = { input_tokens: 1000, output_tokens: 2000, cache_read_input_tokens: 0, cache_creation_input_tokens: 17_000 };
    const content = [{ type: "tool_use", id: `t${n}`, name: "Read", input: {} }];
    const lines = [
      {
        type: "attachment",
        attachment: { type: "mcp_instructions_delta", addedNames: ["idle"], addedBlocks: ["Idle offers many things."] },
      },
      { type: "assistant", message: { id: `m${n}`, role: "assistant", model: "claude-sonnet-4-5-20250929", content, usage } },
    ];
    machine.write(`.claude/projects/p/s${n}.jsonl`, lines.map((line) => `${JSON.stringify({ ...common, ...line })}\n`).join(""));
  }
  machine.write(".claude/settings.json", "{}\n");
  machine.write(".cursor/mcp.json", JSON.stringify({ mcpServers: { trace: { command: "/old/trace", args: ["serve"] } } }));
}
