// Every released link still opens, on the site and in the single file, and so does what each release stored.
// See tests/data/README.md.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { siteHandler } from "../../scripts/lib/static-server.mjs";
import { SINGLE_FILE, expect, signIn, test } from "./support.js";

const RELEASES = new URL("../data/released/", import.meta.url);
const NAMED_ROLES = ["button", "gridcell", "group", "img", "link", "heading"];
/** Storage is kept apart for each folder, and the samples are this one's. */
const STORED_IN = "/~prof/games/";

/** An assignment asks who is working before it shows anything else. */
const isForStudents = (link) => new URLSearchParams(link).get("view") === "assignment";

/** The elements whose accessible name begins so. */
function named(page, beginning) {
  const name = new RegExp(`^${beginning.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?!\\d)`);
  return NAMED_ROLES.map((role) => page.getByRole(role, { name })).reduce((all, next) => all.or(next));
}

async function expectShown(page, kind, expected) {
  if (kind === "value") {
    await expect.poll(() => page.getByRole("textbox").evaluateAll((fields) => fields.map((field) => field.value))).toContain(expected);
  } else {
    const chosenInAMenu = page.locator("select", { has: page.locator("option:checked", { hasText: expected }) });
    const shown = kind === "name" ? named(page, expected) : page.getByText(expected).or(chosenInAMenu);
    await expect(shown.filter({ visible: true }).first(), page.url()).toBeVisible();
  }
  await expect(page.getByRole("alert").filter({ hasText: /\S/ }), page.url()).toHaveCount(0);
}

for (const release of readdirSync(RELEASES, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
  const file = (name) => new URL(`${release.name}/${name}`, RELEASES);
  const rowsOf = (name) => readFileSync(file(name), "utf8").trim().split("\n").slice(1).map((row) => row.split("\t"));

  for (const [link, kind, expected] of rowsOf("links.tsv")) {
    test(`${release.name} released ${link}`, async ({ page, site }) => {
      for (const address of [site, SINGLE_FILE]) {
        await page.goto(address + link);
        if (isForStudents(link)) await signIn(page);
        await expectShown(page, kind, expected);
      }
    });
  }

  for (const [link, kind, expected] of existsSync(file("storage.tsv")) ? rowsOf("storage.tsv") : []) {
    test(`${release.name} stored "${expected}"`, async ({ page, serve }) => {
      const site = (await serve(siteHandler({ prefix: STORED_IN }))) + STORED_IN;
      const entries = JSON.parse(readFileSync(file("storage.json"), "utf8"));
      await page.addInitScript((entries) => Object.assign(localStorage, entries), entries);
      await page.goto(site + link);
      if (isForStudents(link)) await page.getByRole("button", { name: /^Continue/ }).click();
      await expectShown(page, kind, expected);
    });
  }
}
