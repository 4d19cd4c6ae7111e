// Paints one of our own SVG exports on a canvas. A strict security policy forbids loading it as an image, so each
// element is drawn in turn. It knows only what those exports use.

/** An iPhone refuses a canvas of more pixels. */
const MOST_PIXELS = 16_000_000;
/** Enlarging by this much makes a small drawing sharp enough for a poster. */
const MOST_SCALE = 5;
/** @type {Record<string, CanvasTextAlign>} */
const ALIGNMENTS = { middle: "center", end: "right" };

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Element} element
 */
function paint(context, element) {
  /** @param {string} name */
  const inherited = (name) => element.closest(`[${name}]`)?.getAttribute(name) ?? "";
  /** @param {string} name */
  const length = (name) => Number(element.getAttribute(name));
  const [x = 0, y = 0] = (inherited("transform").match(/-?\d+/g) ?? []).map(Number);
  context.save();
  context.translate(x, y);
  context.fillStyle = inherited("fill");
  if (element.tagName === "text") {
    context.font = `${inherited("font-weight")} ${inherited("font-size")}px ${inherited("font-family")}`;
    context.textAlign = ALIGNMENTS[inherited("text-anchor")] ?? "left";
    context.fillText(element.textContent ?? "", length("x"), length("y"));
  } else {
    const path = new Path2D(element.getAttribute("d") ?? "");
    if (inherited("fill") !== "none") context.fill(path);
    context.strokeStyle = inherited("stroke");
    context.lineWidth = length("stroke-width") || 1;
    context.setLineDash(inherited("stroke-dasharray").split(" ").filter(Boolean).map(Number));
    if (inherited("stroke")) context.stroke(path);
  }
  context.restore();
}

/**
 * @param {string} text
 * @returns {Promise<Blob | null>}
 */
export function svgToPng(text) {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  const [width, height] = ["width", "height"].map((name) => Number(svg.getAttribute(name)));
  const scale = Math.min(MOST_SCALE, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(scale, scale);
  for (const element of svg.querySelectorAll("path, text")) paint(context, element);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
