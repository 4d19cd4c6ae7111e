// What a phone needs to put the site on its home screen.

/** The page's background, `--paper` in web/styles/tokens.css. */
const PAPER = "#faf8f3";

/**
 * It has no `start_url`, so the home screen opens the link that was added, and not the bare address.
 * `icon` is the address of a PNG of 512 pixels.
 */
export function manifest({ name, description, icon }) {
  return JSON.stringify({
    name,
    description,
    // Safari ignores "minimal-ui". Browsers that have it get it, since it keeps a Back button.
    display: "standalone",
    display_override: ["minimal-ui"],
    background_color: PAPER,
    theme_color: PAPER,
    icons: [{ src: icon, sizes: "512x512", type: "image/png", purpose: "any maskable" }],
  });
}
