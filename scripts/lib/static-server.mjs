// A small file server for dist/, shared by scripts/serve, the tests and the benchmarks.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** The policy that docs/hosting.md recommends. */
export const STRICT_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
  "connect-src 'self'; worker-src 'self'; frame-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Shared by all servers, since the tests start hundreds, and compressing the site takes most of a second. */
const compressed = new Map();

/** Answers a request for one of the site's files; the site has no subfolders. */
export function siteHandler({ prefix = "/", folder = DIST, headers = {}, types = TYPES } = {}) {
  return async (request, response) => {
    const path = request.url.split("?")[0];
    const name = path.slice(prefix.length) || "index.html";
    const known = path.startsWith(prefix) && /^\w[\w.-]*$/.test(name);
    const content = known && (await readFile(join(folder, name)).catch(() => null));
    if (!content) return void response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
    const gzip = /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
    if (gzip && !compressed.get(name)?.content.equals(content)) compressed.set(name, { content, gzipped: gzipSync(content) });
    response.writeHead(200, {
      "Content-Type": types[extname(name)] ?? "application/octet-stream",
      "Cache-Control": "no-cache",
      ...(gzip && { "Content-Encoding": "gzip" }),
      ...headers,
    });
    response.end(gzip ? compressed.get(name).gzipped : content);
  };
}

/** Port 0 takes any free port. */
export function listen(handler, { port = 0, host = "127.0.0.1" } = {}) {
  return new Promise((resolve, reject) => {
    const server = createServer(handler).once("error", reject);
    server.listen(port, host, () => resolve({ server, origin: `http://127.0.0.1:${server.address().port}` }));
  });
}
