// The files that were dropped on the page, with those inside any folder.

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<DroppedFile>}
 */
async function* filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, () => resolve(null)));
    yield [entry.fullPath.slice(1), file];
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  // A reader gives a large folder's entries a hundred at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (entries.length === 0) return;
    for (const inner of entries) yield* filesUnder(inner);
  }
}

/**
 * This must be called during the drop event. It stops after `most` files.
 * @param {DataTransfer} dropped
 * @param {number} most
 */
export async function droppedFiles(dropped, most) {
  const items = [...dropped.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  /** @type {DroppedFile[]} */
  const files = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) {
      for await (const inner of filesUnder(entry)) if (files.push(inner) >= most) return files;
    } else if (file) {
      files.push([file.name, file]);
    }
  }
  return files;
}
