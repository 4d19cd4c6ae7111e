// Stores the site, so that it opens with no network. web/service-worker.js then answers from the store.
import { CACHE_PREFIX, FOLDER, PAGE, hashInName, ownCaches, stored } from "./offline-caches.js";
import { downloadsEnded, inMemory } from "./site-files.js";

const SERVICE_WORKER = `${FOLDER}service-worker.js`;

/**
 * The scripts, styles and icons that the page names. One of them lists all other files, so their hashes identify this
 * version of the site.
 */
const NAMED_BY_THE_PAGE = [...document.head.querySelectorAll("script[src], link[href]")]
  .map((element) => element.getAttribute("src") ?? element.getAttribute("href") ?? "")
  .filter(hashInName);
const CACHE = CACHE_PREFIX + NAMED_BY_THE_PAGE.map(hashInName).join("-");

/** @param {ArrayBuffer} bytes */
async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Stores a file, and rejects unless its hash is right. What arrived may be a login page, or be cut short.
 * @param {Cache} cache
 * @param {string} address
 */
async function storeFile(cache, address) {
  if (await cache.match(address, { ignoreVary: true })) return;
  await downloadsEnded();
  // Bytes that are already in memory are reused, except for a script, which needs its response's headers.
  const bytes = address.endsWith(".js") ? undefined : await inMemory(address);
  const response = bytes ? new Response(bytes) : ((await stored(address)) ?? (await fetch(address)));
  const hash = await sha256(await response.clone().arrayBuffer());
  if (!hash.startsWith(String(hashInName(address)))) throw new Error(`${address} is damaged`);
  await cache.put(address, response);
}

/** @param {string} html */
const namesThisVersion = (html) => NAMED_BY_THE_PAGE.every((address) => html.includes(address));

/** Whether the server's page is another release of Turnwise, and not this one, an error or a network's login page. */
export async function hasNewRelease() {
  const html = await (await fetch(location.pathname, { cache: "no-cache" })).text();
  return html.includes('id="too-old"') && !namesThisVersion(html);
}

/**
 * Makes this version the one that opens with no network. Rejects if the server has another by now.
 * @param {Cache} cache
 */
async function storePage(cache) {
  const response = await fetch(location.pathname, { cache: "no-cache" });
  const html = await response.text();
  if (!namesThisVersion(html)) throw new Error("the site has changed");
  // A new response, since one that was redirected cannot open a page.
  await cache.put(PAGE, new Response(html, { headers: response.headers }));
}

/** Stops other versions from opening offline, and deletes their files unless an open page still holds their lock. */
async function retireOtherVersions() {
  for (const name of await ownCaches()) {
    if (name === CACHE) continue;
    await (await caches.open(name)).delete(PAGE);
    await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && caches.delete(name));
  }
}

/**
 * Registers the service worker, and returns whether it did. A host can turn it off by deleting its file, and the stored
 * files are then deleted too.
 */
async function install() {
  const registration = await navigator.serviceWorker.getRegistration();
  const installed = registration?.scope === FOLDER ? registration.active?.scriptURL : undefined;
  const isTheHostsOwn = installed !== undefined && installed !== SERVICE_WORKER;
  if (isTheHostsOwn) return false;
  const { status } = await fetch(SERVICE_WORKER, { cache: "no-cache" });
  if (status === 404 || status === 410) {
    if (installed) await registration?.unregister();
    for (const name of await ownCaches()) await caches.delete(name);
    return false;
  }
  await navigator.serviceWorker.register(SERVICE_WORKER);
  return true;
}

/**
 * Nothing is installed in a frame, which belongs to someone else's page. A browser that refuses service workers may
 * throw as soon as `navigator.serviceWorker` is read.
 */
function mayInstall() {
  try {
    return window === parent && Boolean(navigator.serviceWorker && navigator.locks);
  } catch {
    return false;
  }
}

/** Lets the site be added to a home screen, and keeps this version's files for as long as the page is open. */
export function prepareForOffline() {
  if (!mayInstall()) return;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  navigator.locks.request(CACHE, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/**
 * Stores the page with these files. If anything fails, what opened with no network before still does, and the next
 * call goes on from there.
 * @param {string[]} addresses
 */
export async function storeForOffline(addresses) {
  try {
    if (!mayInstall() || !(await install())) return;
    const cache = await caches.open(CACHE);
    for (const address of [...NAMED_BY_THE_PAGE, ...addresses]) await storeFile(cache, address);
    await storePage(cache);
    await retireOtherVersions();
  } catch (error) {
    console.info("Turnwise is not stored for use with no network:", error);
  }
}
