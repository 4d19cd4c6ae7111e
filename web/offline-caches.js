// What the page and its service worker agree on. Each version of each copy of the site has a cache of its own.

/** The site's only page. It is put into a cache last, once all the files that it needs are there. */
export const PAGE = "index.html";

/** The folder of this copy, with its last slash. */
export const FOLDER = new URL(".", location.href).href;

/** The 1 is the cache format's version. An address holds no space, so no folder's prefix begins another's. */
export const CACHE_PREFIX = `turnwise-1 ${FOLDER} `;

/** The packaging step ends each name with the start of the file's SHA-256. @param {string} address */
export const hashInName = (address) => address.match(/-([\da-f]{12})\.\w+$/)?.[1];

export const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

/** @param {string} address */
export async function stored(address) {
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(address, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}
