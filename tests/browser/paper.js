// Makes real PDFs of a page, and reads them back.
import { OPS, getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { button, expect } from "./support.js";

const SMALLEST_POINTS = 6;
const MARGIN_POINTS = 30;

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ text: string, textOfPages: string[], pages: number, pictures: number }} Printout */

/**
 * Prints as the browser's own menu does. Fails on a blank page, on small type and on text in the margin.
 * @param {Page} page
 * @param {string} format
 * @returns {Promise<Printout>} Its words in the order drawn, with one space between any two.
 */
export async function printByBrowser(page, format) {
  const data = new Uint8Array(await page.pdf({ format, path: process.env.PDF_FOLDER && keptPath(page, format) }));
  const pdf = await getDocument({ data, verbosity: 0 }).promise;
  const textOfPages = [];
  let pictures = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const [, , width, height] = sheet.view;
    const items = (await sheet.getTextContent({ disableNormalization: true })).items.filter((item) => item.str.trim());
    expect(items.length, `text on page ${number}`).toBeGreaterThan(0);
    const small = items.filter((item) => item.height < SMALLEST_POINTS);
    expect(small.map((item) => `${item.str}: ${item.height} pt`)).toEqual([]);
    const isInside = ({ transform: [, , , , x, y], width: length }) =>
      x > MARGIN_POINTS && x + length < width - MARGIN_POINTS && y > MARGIN_POINTS && y < height - MARGIN_POINTS;
    expect(items.filter((item) => !isInside(item)).map((item) => item.str)).toEqual([]);
    textOfPages.push(` ${items.map((item) => item.str).join(" ")} `.replace(/\s+/g, " "));
    pictures += (await sheet.getOperatorList()).fnArray.filter((step) => step === OPS.paintImageXObject).length;
  }
  const pages = pdf.numPages;
  await pdf.destroy();
  return { text: textOfPages.join("").replace(/\s+/g, " "), textOfPages, pages, pictures };
}

/**
 * Prints by our button. A headless browser's `print()` makes no file, so this one does what a real one does
 * before it returns: it raises `beforeprint`, and takes the page exactly as it then is. The app is left with
 * the old elements, and can change nothing that is printed.
 * @param {Page} page
 * @param {string} format
 */
export async function printByButton(page, format, { isInMenu = true } = {}) {
  await page.evaluate(() => {
    window.print = () => {
      dispatchEvent(new Event("beforeprint"));
      const app = document.querySelector("#app");
      const copy = app.cloneNode(true);
      copy.querySelector("canvas")?.getContext("2d").drawImage(app.querySelector("canvas"), 0, 0);
      app.replaceWith(copy);
      window.isPrinted = true;
    };
  });
  if (isInMenu) await page.locator("summary", { hasText: "Export" }).first().click();
  await button(page, "Print").click();
  await expect.poll(() => page.evaluate(() => window.isPrinted)).toBe(true);
  return printByBrowser(page, format);
}

/** Where a PDF is kept, for a person to look at. */
const keptPath = (page, format) =>
  `${process.env.PDF_FOLDER}/${new URL(page.url()).search.slice(1, 120).replace(/\W/g, "_")}-${page.viewportSize().width}-${format}.pdf`;
