// Builds assets/ from src/, with the licence of every package that ends up in it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: { app: "src/main.tsx" },
  outdir: "assets",
  bundle: true,
  minify: true,
  metafile: true,
  format: "iife",
  target: ["chrome123", "firefox120", "safari17.5"],
  loader: { ".woff2": "dataurl", ".svg": "dataurl" },
  legalComments: "none",
  logLevel: "warning",
});

// An exported page has the script inside an element, where this would start a comment.
const script = readFileSync("assets/app.js", "utf8");
writeFileSync("assets/app.js", script.replaceAll("<!--", "\\x3c!--"));

const inputs = Object.keys(metafile.inputs);
const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
const notices = [...folders].sort().map((folder) => {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version}\n\n${readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "").trim()}\n`;
});
writeFileSync("assets/licenses.txt", notices.join(`\n${"-".repeat(80)}\n\n`));
