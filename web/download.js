// Fetches a file of the site. A slow connection is waited for; only a silent one is given up on.

const SILENCE_ALLOWED_SECONDS = 20;

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 * @param {() => void} onProgress
 */
async function readAll(body, onProgress) {
  const reader = body.getReader();
  const chunks = [];
  for (;;) {
    onProgress();
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
  }
}

/**
 * Rejects with the cause in plain words, ready to follow a colon.
 * @param {string} file
 */
export async function download(file) {
  const silence = new AbortController();
  let deadline = 0;
  const restartDeadline = () => {
    clearTimeout(deadline);
    deadline = setTimeout(() => silence.abort(), SILENCE_ALLOWED_SECONDS * 1000);
  };
  /** @param {string} message Said unless silence was the cause. */
  const failWith = (message) => () => {
    const silent = `nothing of ${file} arrived for ${SILENCE_ALLOWED_SECONDS} seconds. Check the connection`;
    throw new Error(silence.signal.aborted ? silent : message);
  };

  restartDeadline();
  try {
    const response = await fetch(file, { signal: silence.signal }).catch(
      failWith(`${file} could not be fetched. Check the connection, or use the single file, turnwise.html`),
    );
    if (response.status === 404) {
      throw new Error(`the server has no ${file} (error 404). The site may just have been updated`);
    }
    if (!response.ok || !response.body) {
      throw new Error(`the server would not send ${file} (error ${response.status})`);
    }
    return await readAll(response.body, restartDeadline).catch(
      failWith(`the connection broke while ${file} was arriving. Check the connection`),
    );
  } finally {
    clearTimeout(deadline);
  }
}
