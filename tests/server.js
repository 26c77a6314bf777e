// A static host for tests and benchmarks. It serves under a sub-path, as GitHub Pages does.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"];

const BASE = "/games/2048/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm",
  ".txt": "text/plain", ".svg": "image/svg+xml", ".png": "image/png", ".webmanifest": "application/manifest+json",
};

export const IMMUTABLE = { "cache-control": "public, max-age=31536000, immutable" };

/** @typedef {Buffer | string | null | ((response: import("node:http").ServerResponse) => void)} Body */
/** @typedef {(file: string, body: Buffer) => Body | Promise<Body>} Tamper */
/** @typedef {{ latencyMs: number, bytesPerSecond: number }} Link */
/** @typedef {(response: import("node:http").ServerResponse, body: Buffer) => unknown} Sender */

/** Sends bodies in small packets, which take turns on one link.
 * @param {Link} link
 * @returns {Sender} */
function slowSender({ latencyMs, bytesPerSecond }) {
  const PACKET = 4000;
  let freeAt = 0;
  return async (response, body) => {
    const askedAt = performance.now();
    await delay(latencyMs);
    for (let start = 0; start < body.length; start += PACKET) {
      const packet = body.subarray(start, start + PACKET);
      freeAt = Math.max(freeAt, askedAt + latencyMs) + (1000 * packet.length) / bytesPerSecond;
      await delay(Math.max(0, freeAt - performance.now()));
      response.write(packet);
    }
    response.end();
  };
}

/** The site's fields can change while it runs. A tamper that returns null gives a 404, and one that
 * returns a function has that write the body.
 * @param {string} folder
 * @param {{ gzip?: boolean, link?: Link }} options A link slows the compressed responses. */
export async function serve(folder = DIST, { gzip = false, link } = {}) {
  const send = link ? slowSender(link) : /** @type {Sender} */ ((response, body) => response.end(body));
  /** @type {Map<string, Buffer>} */
  const compressed = new Map();
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "", "http://localhost").pathname);
    const file = path.slice(site.base.length).replace(/(^|\/)$/, "$1index.html");
    site.requests.push(file);
    const stored = `${path}/`.startsWith(site.base) ? await readFile(join(site.folder, file)).catch(() => null) : null;
    const body = await site.tamper(file, /** @type {Buffer} */ (stored));
    if (body === null) return void response.writeHead(404).end();
    if (path.endsWith("/") && !site.servesFolders) return void response.writeHead(403).end();
    const headers = { "content-type": TYPES[extname(file)] ?? "application/octet-stream", "cache-control": "no-cache", ...site.headers(file) };
    if (typeof body === "function") return body(response.writeHead(200, headers));
    if (!gzip) return void response.writeHead(200, headers).end(body);
    const gzipped = compressed.get(file) ?? gzipSync(body, { level: 9 });
    compressed.set(file, gzipped);
    site.gzippedBytes += gzipped.length;
    send(response.writeHead(200, { ...headers, "content-encoding": "gzip" }), gzipped);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    base: BASE,
    origin: `http://127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}${BASE}`,
    requests: /** @type {string[]} */ ([]),
    /** The sum of the bodies that have been sent compressed. */
    gzippedBytes: 0,
    tamper: /** @type {Tamper} */ ((_, body) => body),
    headers: /** @type {(file: string) => Record<string, string>} */ (() => ({})),
    servesFolders: true,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
