// Fetches a file of the site. A slow connection is waited for; only a silent one is given up on.
import { say } from "./boot-words.js";

const SILENCE_ALLOWED_SECONDS = 20;

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 * @param {(bytesRead: number) => void} onProgress
 */
async function readAll(body, onProgress) {
  const reader = body.getReader();
  const chunks = [];
  let bytesRead = 0;
  for (;;) {
    onProgress(bytesRead);
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    bytesRead += value.length;
  }
}

/**
 * Downloads a file. If that fails, it rejects with the cause in whole sentences.
 * @param {string} file
 * @param {(bytesRead: number) => void} onProgress
 */
export async function download(file, onProgress) {
  const silence = new AbortController();
  let deadline = 0;
  const restartDeadline = () => {
    clearTimeout(deadline);
    deadline = setTimeout(() => silence.abort(), SILENCE_ALLOWED_SECONDS * 1000);
  };
  /** @param {string} message Said unless silence was the cause. */
  const failWith = (message) => () => {
    const silent = say("boot_silence", { file, seconds: SILENCE_ALLOWED_SECONDS });
    throw new Error(silence.signal.aborted ? silent : message);
  };

  restartDeadline();
  try {
    const response = await fetch(file, { signal: silence.signal }).catch(failWith(say("boot_unreachable", { file })));
    if (response.status === 404) throw new Error(say("boot_not_found", { file }));
    if (!response.ok || !response.body) throw new Error(say("boot_refused", { file, status: response.status }));
    const reading = readAll(response.body, (bytesRead) => {
      restartDeadline();
      onProgress(bytesRead);
    });
    return await reading.catch(failWith(say("boot_broken_off", { file })));
  } finally {
    clearTimeout(deadline);
  }
}
