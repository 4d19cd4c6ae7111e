import { printByBrowser, printByButton } from "./paper.js";
import { button, entry, expect, number, test } from "./support.js";

/** The narrowest and the widest window, each paper and each route. */
const WAYS = [
  { width: 390, format: "Letter", print: printByButton },
  { width: 1920, format: "A4", print: printByBrowser },
];
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, place) => first + place);
const choose = (n, m) => (m < 0 || m > n ? 0n : range(1, m).reduce((ways, i) => (ways * BigInt(n - m + i)) / BigInt(i), 1n));

/** With 4 players who draw one card each, Player 1 loses if the first red card is number 1, 5, 9 and so on. */
const losses = (n, m) => range(1, n).reduce((sum, card) => sum + (card % 4 === 1 ? choose(n - card, m - 1) : 0n), 0n);
const gcd = (a, b) => (b ? gcd(b, a % b) : a);
const WRITTEN = {
  fractions: (top, bottom) => `${top} ${bottom}`,
  reduced: (top, bottom) => `${top / gcd(top, bottom)} ${bottom / gcd(top, bottom)}`,
  numerators: (top) => `${top}`,
  decimals: (top, bottom) => (Number((top * 2000n + bottom) / (bottom * 2n)) / 1000).toFixed(3),
};
const written = (show, n, ms) => ms.map((m) => WRITTEN[show](losses(n, m), choose(n, m))).join(" ");

/** Opens a link in a window of this width, and waits until the worker has sent everything. */
async function openAt(page, open, width, link) {
  await page.setViewportSize({ width, height: 800 });
  await open(link);
  await expect(page.locator(".paper, .gasket, .felt, .prose details").first()).toBeAttached();
  await expect(page.locator("[aria-busy=true], .print-waits, .late")).toHaveCount(0);
}

for (const { width, format, print } of WAYS) {
  test.describe(`from ${width} px, on ${format}, ${print.name}`, () => {
    test("a triangle of 20 rows is one whole figure", async ({ page, open }) => {
      await openAt(page, open, width, "?p=4&rows=20&theme=dark");
      const { text, pages } = await print(page, format);
      expect(text).toContain(range(1, 20).map((n) => written("fractions", n, range(1, n))).join(" "));
      expect(pages).toBe(1);
    });

    test("a large triangle prints the part in view, and says which", async ({ page, open }) => {
      await openAt(page, open, width, "?p=4&rows=300&n=199&m=5&show=decimals");
      const { text, pages } = await print(page, format);
      expect(text).toContain("Only a part is printed: some of rows 191 to 208 of 300");
      const first = Number(text.match(/n=199, m=(\d+)/)[1]);
      expect(first).toBeLessThanOrEqual(5);
      expect(text).toContain(written("decimals", 199, range(first, 9)));
      expect(pages).toBeLessThanOrEqual(3);
    });

    test("a gasket names its modulus, and the part that is printed", async ({ page, open }) => {
      await openAt(page, open, width, "?show=gasket&rows=243&mod=3");
      const whole = await printByBrowser(page, format);
      expect(whole).toMatchObject({ pages: 1, pictures: 1 });
      expect(whole.text).toMatch(/divided by 3\. Rows 1 to 243\./);
      await button(page, "Zoom in").click();
      // Zooming scrolls to the middle, which is then painted.
      await expect(page.getByText(/Only a part is printed: rows (?!1 to)/)).toBeAttached();
      const part = await print(page, format);
      expect(part).toMatchObject({ pages: 1, pictures: 1 });
      expect(part.text).toMatch(/Only a part is printed: rows \d+ to \d+ of 243/);
    });

    test("a strategy prints every branch", async ({ page, open }) => {
      await openAt(page, open, width, "?view=cases&k=4&n=13&board=line&strategy=13-4-line-creator&embed=1");
      await expect(page.locator(".strategy summary").first()).toBeVisible();
      const lines = await page.locator(".strategy").evaluate((strategy) => strategy.textContent);
      const { text } = await print(page, format);
      expect(text.replace(/\D/g, "")).toContain(lines.replace(/\D/g, ""));
    });
  });

  test.describe(`from ${width} px, on ${format}`, () => {
    test("a board is whole", async ({ page, open }) => {
      for (const [n, rest] of [[28, "k=5"], [28, "k=5&board=wrap&theme=dark"], [256, "k=3&hints=threats"], [256, "k=9&board=wrap&embed=1"]]) {
        await openAt(page, open, width, `?n=${n}&${rest}&breaker=human&moves=7-1-9`);
        const { text, pages } = await printByBrowser(page, format);
        expect(text).toContain(` ${range(1, n).join(" ")} `);
        // The moves may follow a large board on a page of their own.
        expect(pages).toBeLessThanOrEqual(n > 100 ? 2 : 1);
      }
    });

    test("Cases prints every cell under its n", async ({ page, open }) => {
      await openAt(page, open, width, "?view=cases");
      const { text } = await printByBrowser(page, format);
      const rows = await page.locator(".cases tr").evaluateAll((rows) => rows.map((row) => row.textContent));
      expect(rows).toHaveLength(4 * 6);
      for (const row of rows) expect(text.replaceAll(" ", "")).toContain(row);
      expect(text).toContain(`Line, Creator first n ${range(3, 40).join(" ")} k=3`);
    });
  });
}

for (const show of Object.keys(WRITTEN)) {
  test(`30 rows of ${show} are printed in parts that hold every entry`, async ({ page, open }) => {
    await openAt(page, open, 390, `?p=4&rows=30&show=${show}`);
    const { text, pages } = await printByBrowser(page, "Letter");
    expect(text).toContain(range(1, 19).map((n) => written(show, n, range(1, n))).join(" "));
    for (const n of range(20, 30)) {
      const starts = [...text.matchAll(new RegExp(`n=${n}, m=(\\d+)`, "g"))].map((match) => Number(match[1]));
      expect(starts[0]).toBe(1);
      for (const [part, first] of starts.entries()) {
        expect(text).toContain(` ${written(show, n, range(first, (starts[part + 1] ?? n + 1) - 1))} `);
      }
    }
    expect(pages).toBeLessThanOrEqual(4);
  });
}

test("long numbers are printed with their size, and printing leaves the triangle where it was", async ({ page, open }) => {
  await openAt(page, open, 1920, "?p=3&s=3&rows=300&n=199&m=55");
  const { text, pages } = await printByBrowser(page, "A4");
  expect(text.replaceAll(" ", "")).toContain("3.68×10⁴⁹5.60×10⁴⁹");
  expect(text.replaceAll(" ", "")).toContain(`/${choose(199, 55)}`);
  expect(pages).toBeLessThanOrEqual(2);
  await expect(entry(page, 199, 55)).toBeInViewport();
});

test("a wide range of cases is cut into bands that leave no n out", async ({ page, open }) => {
  await openAt(page, open, 880, "?view=cases&n=3-256&k=3-4&board=line&first=creator&embed=1");
  const { text } = await printByBrowser(page, "A4");
  const headings = [...text.matchAll(/ n ([\d ]+) k=3/g)].map((match) => match[1]);
  expect(headings.join(" ")).toBe(range(3, 256).join(" "));
  expect(text.match(/ [CcBb?](?= )/g).length).toBeGreaterThanOrEqual(254 + 253);
});

test("the teachers' page prints its answers, and folds them again", async ({ page, open }) => {
  await openAt(page, open, 880, "?view=learn&lesson=teachers&step=2");
  const answers = await page.locator("details p").allTextContents();
  expect(answers.length).toBeGreaterThan(2);
  const letters = (text) => text.normalize("NFKC").replace(/\s/g, "");
  const { text } = await printByBrowser(page, "A4");
  for (const answer of answers) expect(letters(text)).toContain(letters(answer));
  await expect(page.locator("details[open]")).toHaveCount(0);

  await openAt(page, open, 880, "?view=learn&lesson=teachers&step=2&lock=1");
  const locked = await printByBrowser(page, "A4");
  for (const answer of answers) expect(letters(locked.text)).not.toContain(letters(answer));
});

test("Cards, a chart, a lesson and a puzzle print what they show", async ({ page, open }) => {
  for (const [link, shown, printed] of [
    ["?view=cards&p=4&n=7&m=3&seed=7&deals=1000", "1,000 games dealt", /7 cards left, 3 red.*Share of the games lost.*Player 1 480 0\.480 16\/35/],
    ["?view=cards&p=20&g=20&n=1000&m=500&seed=7&deals=1000&embed=1", "1,000 games dealt", /Player 20 0 of 20 red/],
    ["?view=learn&lesson=red-cards&step=3", "6 + 10 = 16", /Step 3 of .* 16 35 /],
    ["?view=learn&puzzle=1&n=13&k=4&moves=7-5-10-4-9-8&lock=1", "Find the first move", / 1 2 3 4 5 6 7 8 9 10 11 12 13 $/],
  ]) {
    await openAt(page, open, 1920, link);
    await expect(page.getByText(shown).first()).toBeVisible();
    expect((await printByBrowser(page, "Letter")).text).toMatch(printed);
  }
});

test("in a comparison, each caption is on the page of its triangle", async ({ page, open }) => {
  for (const rows of [10, 14, 20]) {
    await openAt(page, open, 880, `?p=4&rows=${rows}&pin=p-2`);
    const { textOfPages } = await printByBrowser(page, "A4");
    expect(textOfPages.find((text) => text.includes("Pinned."))).toContain(" 1 1 1 2 1 1 2 3 2 3 1 1 ");
    expect(textOfPages.find((text) => text.includes("Now."))).toContain(written("fractions", rows, range(1, rows)));
  }
});

test("a locked exercise gives nothing away on paper", async ({ page, open }) => {
  for (const [link, task, answer] of [
    ["?s=1-2&g=2-3&n=9&m=6", /Find out how an entry comes.* 47 84 /, /Pascal|tops|32 \+ 15/i],
    ["?view=cases&k=3&n=3-12", /Your task.* 3 4 5 6 7 8 9 10 11 12 k=3/, /k=3 [CcBb] /],
    ["?view=cards&p=4&n=7&m=3&seed=7&deals=10", /10 games dealt/, /exact|16\/35/i],
  ]) {
    await openAt(page, open, 880, `${link}&lock=1`);
    const { text } = await printByBrowser(page, "A4");
    expect(text).toMatch(task);
    expect(text).not.toMatch(answer);
  }
});

test("before the numbers have come, the paper says so and our button waits", async ({ page, context, arrive }) => {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await context.route("**/*worker*.wasm*", (route) => released.then(() => route.continue()));
  await arrive("?p=4");
  expect((await printByBrowser(page, "A4")).text).toContain("still being worked out");
  const printing = printByButton(page, "A4");
  await expect(page.getByText("Getting ready to print")).toBeVisible();
  release();
  expect((await printing).text).toContain(written("fractions", 10, range(1, 10)));
});

test("an embed prints with the page that holds it", async ({ page, site, openHost }) => {
  const frame = (link) => `<iframe src="${site}${link}&embed=1" width="600" height="900"></iframe>`;
  await openHost("<style>@page { margin: 15mm }</style>" + frame("?n=28&k=5") + frame("?p=4&rows=7&lock=1"));
  await expect(number(page.frameLocator("iframe >> nth=0"), 28)).toBeAttached();
  await expect(entry(page.frameLocator("iframe >> nth=1"), 7, 3)).toBeAttached();
  const { text } = await printByBrowser(page, "A4");
  expect(text).toContain(` ${range(1, 28).join(" ")} `);
  expect(text).toContain(written("fractions", 7, range(1, 7)));
});
