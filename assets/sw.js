// Keeps one whole build for offline play. Every file but the page and the icons has its hash in
// its name, and the page is only taken together with its own files, so builds never mix.

/** Filled in by the `site` program. It stays null under `trunk serve`, where nothing is cached. */
const BUILD = /** @type {{ id: string, core: string[], solver: string[] } | null} */ (null);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the game may share an origin.
const PREFIX = `2048 ${scope} `;

/** This game's caches, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Some hosts answer a missing file with the page.
 * @param {string} file
 * @param {Response} response */
function isSound(file, response) {
  return response.ok && (file === "./" || !response.headers.get("content-type")?.includes("text/html"));
}

/** @param {NonNullable<typeof BUILD>} build */
async function install(build) {
  const files = await Promise.all(
    build.core.map(async (file) => {
      const isHashed = /-[0-9a-f]{8,}/.test(file);
      const response = await fetch(file, { cache: isHashed ? "default" : "no-cache" });
      const body = await response.blob();
      const isOtherBuild = file === "./" && !(await body.text()).includes(build.id);
      if (!isSound(file, response) || isOtherBuild) throw new Error(`${file} is not of this build`);
      // A fresh response, as one that was redirected cannot serve a navigation.
      return { file, response: new Response(body, { headers: { "content-type": body.type } }) };
    }),
  );
  const cache = await caches.open(PREFIX + build.id);
  await Promise.all(files.map(({ file, response }) => cache.put(file, response)));

  // Whoever had the solver offline keeps it.
  const kept = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  const names = kept.flat().map((request) => request.url.slice(scope.length));
  const wanted = build.solver.filter((file) => names.some((name) => name.split("-")[0] === file.split("-")[0]));
  await Promise.allSettled(wanted.map(async (file) => keep(cache, file, await sound(file))));
  await worker.skipWaiting();
}

/** @param {string} file */
async function sound(file) {
  const response = (await caches.match(file)) ?? (await fetch(file));
  if (!isSound(file, response)) throw new Error(`${file} is missing`);
  return response;
}

/** The build before this one stays, for pages that are still open on it. */
async function activate() {
  const others = (await ownCaches()).filter((name) => name !== PREFIX + BUILD?.id);
  await Promise.all(others.slice(0, BUILD ? -1 : undefined).map((name) => caches.delete(name)));
  if (BUILD) return worker.clients.claim();
  const pages = await worker.clients.matchAll({ type: "window" });
  await worker.registration.unregister();
  await Promise.allSettled(pages.map((page) => page.navigate(page.url)));
}

/** @param {NonNullable<typeof BUILD>} build
 * @param {FetchEvent} event
 * @param {string} file */
async function respond(build, event, file) {
  const cache = await caches.open(PREFIX + build.id);
  const kept = (await cache.match(file)) ?? (file === "./" ? undefined : await caches.match(file));
  if (kept) return kept;
  const response = await fetch(event.request);
  if (build.solver.includes(file) && isSound(file, response)) event.waitUntil(keep(cache, file, response.clone()));
  return response;
}

/** Keeps a file only if it has the hash in its name, so that a retry can mend a bad download.
 * @param {Cache} cache
 * @param {string} file
 * @param {Response} response */
async function keep(cache, file, response) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  const hash = [...digest.slice(0, 8)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (file.includes(hash)) await cache.put(file, response);
}

worker.addEventListener("install", (event) => event.waitUntil(BUILD ? install(BUILD) : worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (!BUILD || event.request.method !== "GET" || !address.startsWith(scope)) return;
  const file = address.slice(scope.length).replace(/^(index\.html)?$/, "./");
  event.respondWith(respond(BUILD, event, file));
});

// The solver may have loaded before this worker took control, so the page says when it is in use.
worker.addEventListener("message", (event) => {
  if (!BUILD) return;
  const files = BUILD.solver.filter((file) => event.data === "network" || !file.startsWith("network"));
  const keepAll = async () => {
    const cache = await caches.open(PREFIX + BUILD.id);
    await Promise.allSettled(files.map(async (file) => (await cache.match(file)) ?? keep(cache, file, await sound(file))));
  };
  event.waitUntil(keepAll());
});
