// Answers from what web/offline.js has stored. It stores nothing itself, and so serves every version alike.
import { FOLDER, PAGE, hashInName, stored } from "./offline-caches.js";

/** How long the network has to send the page, before the stored one is shown. */
const PATIENCE_MS = 3000;
const FIRST_SERVER_ERROR = 500;

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));

/** Storage that fails must not keep a file from coming by the network. @param {string} address */
const storedIfReadable = (address) => stored(address).catch(() => undefined);

/**
 * The network comes first, since a stale page might refuse a new link.
 * @param {Request} request
 */
async function openPage(request) {
  const fresh = fetch(request);
  /** @type {Promise<undefined>} */
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const inTime = await Promise.race([fresh, silence]).catch(() => undefined);
  if (inTime && inTime.status < FIRST_SERVER_ERROR) return inTime;
  return (await storedIfReadable(PAGE)) ?? fresh;
}

/**
 * A file that is named by its content is never stale.
 * @param {Request} request
 */
const openFile = async (request) => (await storedIfReadable(request.url)) ?? fetch(request);

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// Anything else, such as another copy in a folder below, is left to the browser.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || new URL(".", address).href !== FOLDER) return;
  if (request.mode === "navigate" && [FOLDER, FOLDER + PAGE].includes(address)) event.respondWith(openPage(request));
  else if (hashInName(address)) event.respondWith(openFile(request));
});
