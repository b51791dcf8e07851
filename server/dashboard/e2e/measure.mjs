// Times the dashboard in Chromium: node e2e/measure.mjs PROJECT LARGE_PROJECT. Both are only read.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launch, Machine } from "./harness.mjs";

const [project, large] = process.argv.slice(2);
const queries = ["QuerySet.filter", "get_or_create", "HttpResponse", "models/base.py", "csrf_token"];
const runs = 5;

function report(what, times) {
  const at = (share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(0);
  console.log(`${what}: median ${at(0.5)} ms, p95 ${at(0.95)} ms, of ${times.length}`);
}

/** Runs in the page. It gives the time after the first frame in which a selector matches. */
function watch() {
  window.painted = (selector) =>
    new Promise((resolve) => {
      const look = () => (document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    });
}

/** Follows a new link in a browser with nothing cached, and returns the page with the time from the start of that. */
async function open(root, view, selector) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(`(${watch})(); window.opened = painted(${JSON.stringify(selector)})`);
  await page.waitForTimeout(500); // The new window's own processes are still starting.
  await page.goto(machine.link(root).replace("/projects?", `/${view}?`), { waitUntil: "commit" });
  return { page, time: await page.evaluate(() => window.opened) };
}

async function timeOpening(what, root, view, selector) {
  for (const state of ["index on disk", "index in memory"]) {
    const times = [];
    for (let run = 0; run < runs; run++) {
      if (state === "index on disk") machine.trace(root, "daemon", "restart");
      const { page, time } = await open(root, view, selector);
      times.push(time);
      await page.close();
    }
    report(`${what}, ${state}`, times);
  }
}

async function timeSearch(root) {
  const { page } = await open(root, "projects", ".figures");
  await page.evaluate(() =>
    addEventListener("input", (event) => {
      window.shown = painted("#hits:not([hidden], [aria-busy=true]), .hits.none").then((time) => time - event.timeStamp);
    }),
  );
  await page.keyboard.press("/");
  const times = [];
  for (const query of queries) {
    for (const letter of query) {
      await page.keyboard.type(letter);
      times.push(await page.evaluate(() => window.shown));
    }
    await page.keyboard.press("Escape");
  }
  report("from a key to its search results", times);
  await page.close();
}

const [machine, browser] = [new Machine(), await launch()];
try {
  const sizes = ["app.js", "app.css", "licenses.txt"].map(
    (name) => gzipSync(readFileSync(new URL(`../assets/${name}`, import.meta.url))).length,
  );
  console.log(`assets with gzip: ${(sizes.reduce((a, b) => a + b) / 1000).toFixed(0)} kB`);
  machine.trace(machine.home, "add", project, large);
  await timeOpening("first useful paint", project, "projects", ".figures");
  await timeSearch(project);
  await timeOpening("the large project's graph", large, "explore", ".network[aria-busy=false] .label");
} finally {
  await browser.close();
  await machine.close();
}
