import assert from "node:assert/strict";
import axe from "axe-core";

/** Opens a page that remembers its errors, and any request that leaves its server. */
export async function openTab(browser, url) {
  const context = await browser.newContext({ viewport: { width: 1360, height: 860 } });
  context.setDefaultTimeout(30_000);
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => request.url().startsWith(url.split("#")[0]) || faults.push(`loaded ${request.url()}`));
  await page.goto(url);

  /** Waits until the content shows each of the texts. */
  const sees = async (...texts) => {
    for (const text of texts) {
      await page.locator("body").getByText(text).filter({ visible: true }).first().waitFor();
    }
  };

  /** Checks the page once it has loaded, in both themes. Errors that match expected are let through. */
  const audit = async (expected = /$^/) => {
    await page.waitForFunction(() => !document.querySelector(".skeleton, [aria-busy=true]"));
    assert.equal(await page.locator(".leak").count(), 0, "text became markup");
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    for (const [colorScheme, options] of [
      ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }],
      ["light", {}],
    ]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate((o) => window.axe.run({ preload: false, resultTypes: ["violations"], ...o }), options);
      const serious = violations.filter((v) => ["serious", "critical"].includes(v.impact));
      assert.deepEqual(
        serious.flatMap((v) => v.nodes.map((node) => `${colorScheme} ${v.id}: ${node.html} ${node.failureSummary}`)),
        [],
      );
    }
    assert.deepEqual(
      faults.splice(0).filter((fault) => !expected.test(fault)),
      [],
    );
  };

  const role = (kind, name) => page.getByRole(kind, { name, exact: typeof name === "string" });
  const view = (name) => role("navigation", "Views").getByRole("link", { name }).click();
  return { page, sees, audit, role, view };
}
