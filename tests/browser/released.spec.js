// Every released link still opens, on the site and in the single file. See tests/data/README.md.
import { readFileSync, readdirSync } from "node:fs";
import { SINGLE_FILE, expect, test } from "./support.js";

const RELEASES = new URL("../data/released/", import.meta.url);
const NAMED_ROLES = ["button", "gridcell", "group", "img", "link", "heading"];

/** The elements whose accessible name begins so. */
function named(page, beginning) {
  const name = new RegExp(`^${beginning.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?!\\d)`);
  return NAMED_ROLES.map((role) => page.getByRole(role, { name })).reduce((all, next) => all.or(next));
}

for (const release of readdirSync(RELEASES, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
  const rows = readFileSync(new URL(`${release.name}/links.tsv`, RELEASES), "utf8").trim().split("\n").slice(1);
  for (const [link, kind, expected] of rows.map((row) => row.split("\t"))) {
    test(`${release.name} released ${link}`, async ({ page, site }) => {
      for (const address of [site, SINGLE_FILE]) {
        await page.goto(address + link);
        const shown = kind === "name" ? named(page, expected) : page.getByText(expected);
        await expect(shown.filter({ visible: true }).first(), address).toBeVisible();
        await expect(page.getByRole("alert").filter({ hasText: /\S/ }), address).toHaveCount(0);
      }
    });
  }
}
