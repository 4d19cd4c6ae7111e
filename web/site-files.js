// The site's files. Each is downloaded once and kept in memory, since a server may forbid the use of a cached copy.
import { say } from "./boot-words.js";
import { download } from "./download.js";

/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const kept = new Map();

/** @param {string} name */
async function fetchAndCheck(name) {
  const file = FILES[name];
  try {
    const bytes = await download(file?.address ?? name);
    // It may be a login page. The single file has no listed size, and is not kept either.
    if (bytes.length !== file?.size) kept.delete(name);
    return bytes;
  } catch (error) {
    kept.delete(name);
    throw error;
  }
}

/** @param {string} name */
export async function load(name) {
  if (location.protocol === "file:") throw new Error(say("boot_from_disk"));
  const bytes = kept.get(name) ?? fetchAndCheck(name);
  kept.set(name, bytes);
  return bytes;
}

/** Resolves once nothing is being downloaded. */
export async function downloadsEnded() {
  /** @type {Promise<unknown>[]} */
  let known;
  do {
    known = [...kept.values()];
    await Promise.allSettled(known);
  } while ([...kept.values()].some((bytes) => !known.includes(bytes)));
}

/**
 * The file at an address, if it has been downloaded.
 * @param {string} address
 */
export const inMemory = (address) => [...kept].find(([name]) => FILES[name]?.address === address)?.[1];
