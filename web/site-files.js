// The site's files. Each is downloaded once and kept in memory, since a server may forbid the use of a cached copy.
import { say } from "./boot-words.js";
import { download } from "./download.js";

/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const kept = new Map();

/**
 * @param {string} name
 * @param {(share: number) => void} [onProgress]
 */
async function fetchAndCheck(name, onProgress) {
  const file = FILES[name];
  try {
    const bytes = await download(file?.address ?? name, (bytesRead) => onProgress?.(bytesRead / file.size));
    // A file of the wrong size may be a login page, so it is not kept. Nor is the single file, whose size is not
    // listed.
    if (bytes.length !== file?.size) kept.delete(name);
    return bytes;
  } catch (error) {
    kept.delete(name);
    throw error;
  }
}

/**
 * @param {string} name
 * @param {(share: number) => void} [onProgress] Told how much of the file has arrived, from 0 to 1.
 */
export async function load(name, onProgress) {
  if (location.protocol === "file:") throw new Error(say("boot_from_disk"));
  const bytes = kept.get(name) ?? fetchAndCheck(name, onProgress);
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
