// What a phone needs to put the site on its home screen.

/** The page's background, `--paper` in web/styles/tokens.css. */
const PAPER = "#faf8f3";

/** `icon` is the address of a PNG of 512 pixels. */
export function manifest({ name, description, icon }) {
  return JSON.stringify({
    name,
    description,
    start_url: ".",
    // Unlike "standalone", it keeps a Back button.
    display: "minimal-ui",
    background_color: PAPER,
    theme_color: PAPER,
    icons: [{ src: icon, sizes: "512x512", type: "image/png", purpose: "any maskable" }],
  });
}
