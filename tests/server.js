// A static host for tests and benchmarks. It serves under a sub-path, as GitHub Pages does.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"];

const BASE = "/games/2048/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm",
  ".svg": "image/svg+xml", ".png": "image/png", ".webmanifest": "application/manifest+json",
};

/** @typedef {(file: string, body: Buffer) => Buffer | string | null | Promise<Buffer | string | null>} Tamper */

/** `site.folder` and `site.tamper` can change while it runs. A tamper that returns null gives a 404.
 * @param {string} folder
 * @param {{ gzip?: boolean }} options */
export async function serve(folder = DIST, { gzip = false } = {}) {
  /** @type {Map<string, Buffer>} */
  const compressed = new Map();
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "", "http://localhost").pathname);
    const file = path.slice(BASE.length).replace(/(^|\/)$/, "$1index.html");
    site.requests.push(file);
    const stored = path.startsWith(BASE) ? await readFile(join(site.folder, file)).catch(() => null) : null;
    const body = await site.tamper(file, /** @type {Buffer} */ (stored));
    if (body === null) return void response.writeHead(404).end();
    const headers = { "content-type": TYPES[extname(file)] ?? "application/octet-stream", "cache-control": "no-cache" };
    if (!gzip) return void response.writeHead(200, headers).end(body);
    if (!compressed.has(file)) compressed.set(file, gzipSync(body, { level: 9 }));
    response.writeHead(200, { ...headers, "content-encoding": "gzip" }).end(compressed.get(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    origin: `http://127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}${BASE}`,
    requests: /** @type {string[]} */ ([]),
    tamper: /** @type {Tamper} */ ((_, body) => body),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
