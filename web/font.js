// The typeface. A strict security policy forbids a stylesheet to load one, so it is fetched like any other file.

let isAskedFor = false;

/**
 * Starts loading the font. Nothing waits for it, and if it fails the system's font is used.
 * @param {Source} source
 */
export function loadFont(source) {
  if (isAskedFor) return;
  isAskedFor = true;
  const add = async () => {
    const font = new FontFace("Figtree", await source.load("figtree.woff2"), { weight: "300 900" });
    document.fonts.add(await font.load());
  };
  setTimeout(() => add().catch(() => {}));
}
