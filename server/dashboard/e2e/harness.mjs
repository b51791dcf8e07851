// Runs bin/trace in a scratch home folder, and Chromium on its dashboard.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const program = fileURLToPath(new URL("../../../bin/trace", import.meta.url));

export class Machine {
  home = realpathSync(mkdtempSync(join(tmpdir(), "trace-ui-")));
  env = { HOME: this.home, PATH: process.env.PATH };
  children = [];

  write(path, text) {
    mkdirSync(dirname(join(this.home, path)), { recursive: true });
    writeFileSync(join(this.home, path), text);
  }

  run(cwd, command, ...args) {
    return execFileSync(command, args, { cwd, env: this.env, encoding: "utf8", stdio: "pipe" }).trim();
  }

  trace(cwd, ...args) {
    return this.run(cwd, program, ...args);
  }

  call(cwd, tool, args = {}) {
    return JSON.parse(this.trace(cwd, "call", tool, JSON.stringify({ output_format: "json", ...args })));
  }

  /** Starts a server, and returns the URL that it tells. */
  async serve(cwd, ...args) {
    const child = spawn(program, args, { cwd, env: this.env });
    this.children.push(child);
    const [line] = await once(createInterface(child.stderr), "line");
    return new URL(line.match(/http\S+/)?.[0] ?? line).origin;
  }

  /** Returns a link that signs in. */
  link(cwd) {
    return this.trace(cwd, "ui", "--no-open", "--port", "0");
  }

  async close() {
    const running = this.children.filter((child) => child.kill());
    await Promise.all(running.map((child) => once(child, "exit")));
    this.trace(this.home, "daemon", "stop");
    rmSync(this.home, { recursive: true });
  }
}

/** Starts the browser that CHROMIUM names, or else the one on the PATH. */
export function launch() {
  const candidates = process.env.PATH.split(delimiter).flatMap((dir) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(dir, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("install Chromium, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-quic", "--enable-unsafe-swiftshader"] });
}
