// Keeps the game for offline play, and each other file once the page has used it. A file is checked against its hash
// on its way into the cache and on its way out, so builds never mix, and a bad copy is replaced rather than served.

/** Filled in by the `site` program. It stays null under `trunk serve`, where nothing is cached. */
const BUILD = /** @type {{ id: string, hashes: Record<string, string> } | null} */ (null);
/** @typedef {NonNullable<typeof BUILD>} Build */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the game may share an origin.
const PREFIX = `2048 ${scope} `;
// By its own name, since some hosts refuse the address of a folder.
const PAGE = "index.html";
// Another app posts a picture here, and the page fetches it from here.
const SHARED = `${scope}shared-picture`;
// An update goes ahead without the solver's data and the icons after this long.
const EXTRAS_WAIT_MS = 60_000;

/** The files that every visit needs.
 * @param {string} file */
const isCore = (file) => /^(app-|manifest)/.test(file);

/** An update does not depend on these. The solver's data is large, and some hosts compress pictures again, which changes
 * their hashes.
 * @param {string} file */
const isExtra = (file) => /^(network|icon)/.test(file);

/** A file's name in every build. The one network file of earlier releases is followed by the first piece.
 * @param {string} file */
const withoutHash = (file) => file.replace(/-[0-9a-f]{16}\./, ".").replace(/^network\./, "network-early.");

/** This game's caches, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** A copy of `response` if that is the build's file, with the type that it should have.
 * @param {Build} build
 * @param {string} file
 * @param {Response | undefined} response */
async function checked(build, file, response) {
  if (!response?.ok) return undefined;
  const body = await response.arrayBuffer().catch(() => new ArrayBuffer(0));
  let isSound;
  if (file === PAGE) {
    // Hosts may add to the page, so it is known by the build's id at its start and at its end.
    isSound = new TextDecoder().decode(body).split(build.id).length > 2;
  } else {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    isSound = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(build.hashes[file]);
  }
  /** @type {Record<string, string>} */
  const types = { html: "text/html", js: "text/javascript", wasm: "application/wasm" };
  const type = types[file.split(".")[1]] ?? response.headers.get("content-type") ?? "";
  // A fresh response, as one that was redirected cannot serve a navigation. It keeps the host's policies.
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  headers.set("content-type", type);
  return isSound ? new Response(body, { headers }) : undefined;
}

/** A sound copy from any cache, the browser's own included, or else from the host.
 * @param {Build} build
 * @param {string} file */
async function obtain(build, file) {
  const response =
    (await checked(build, file, await caches.match(file))) ??
    (file === PAGE ? await pageInBrowserCache(build) : undefined) ??
    (await checked(build, file, await fetch(file, { cache: "force-cache" }))) ??
    (await checked(build, file, await fetch(file, { cache: "reload" })));
  if (!response) throw new Error(`${file} is not of this build`);
  return response;
}

/** The browser's cache has the page under the address at which it was opened.
 * @param {Build} build */
async function pageInBrowserCache(build) {
  for (const { url } of await worker.clients.matchAll({ type: "window", includeUncontrolled: true })) {
    if (!url.startsWith(scope)) continue;
    const page = await checked(build, PAGE, await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => undefined));
    if (page) return page;
  }
}

/** @param {Build} build
 * @param {string} file
 * @param {Response | undefined} response */
async function keep(build, file, response) {
  if (response) await (await caches.open(PREFIX + build.id)).put(file, response);
}

/** Keeps as many of these files as can be had.
 * @param {Build} build
 * @param {string[]} files */
async function keepAll(build, files) {
  const cache = await caches.open(PREFIX + build.id);
  await Promise.allSettled(files.map(async (file) => (await cache.match(file)) ?? keep(build, file, await obtain(build, file))));
}

/** The files of this build that any build has kept a version of.
 * @param {Build} build */
async function filesKeptBefore(build) {
  const requests = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  const names = new Set(requests.flat().map(({ url }) => withoutHash(url.slice(scope.length))));
  return Object.keys(build.hashes).filter((file) => names.has(withoutHash(file)));
}

/** Whatever worked offline before an update works offline after it.
 * @param {Build} build */
async function install(build) {
  const wanted = new Set([...Object.keys(build.hashes).filter(isCore), ...(await filesKeptBefore(build))]);
  const files = [PAGE, ...[...wanted].filter((file) => !isExtra(file))];
  const responses = await Promise.all(files.map((file) => obtain(build, file)));

  // The order of the caches is that of the builds. So none is made for a build that fails, and one
  // that has come back gets a new one.
  await caches.delete(PREFIX + build.id);
  try {
    for (const [index, file] of files.entries()) await keep(build, file, responses[index]);
  } catch (error) {
    await caches.delete(PREFIX + build.id);
    throw error;
  }
  await Promise.race([keepAll(build, [...wanted].filter(isExtra)), new Promise((done) => setTimeout(done, EXTRAS_WAIT_MS))]);
  await worker.skipWaiting();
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

/** @param {Build} build
 * @param {FetchEvent} event
 * @param {string} file */
async function respond(build, event, file) {
  if (file !== PAGE && !(file in build.hashes)) return (await caches.match(file)) ?? fetch(event.request);
  const cache = await caches.open(PREFIX + build.id);
  const cached = await cache.match(file);
  const sound = await checked(build, file, cached);
  if (sound) return sound;
  if (cached) await cache.delete(file);
  // Passed on as it comes, so that the page can show its progress.
  const response = await fetch(event.request);
  event.waitUntil(checked(build, file, response.clone()).then((copy) => keep(build, file, copy)));
  return response;
}

/** Holds a shared picture in a cache of its own, until the page has fetched it once.
 * @param {Request} request */
async function handOver(request) {
  const cache = await caches.open(SHARED);
  if (request.method === "POST") {
    await cache.put(SHARED, new Response((await request.formData()).get("picture")));
    return Response.redirect(`${scope}${PAGE}#/picture`, 303);
  }
  const picture = await (await cache.match(SHARED))?.blob();
  await caches.delete(SHARED);
  return new Response(picture);
}

worker.addEventListener("install", (event) => event.waitUntil(BUILD ? install(BUILD) : worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === SHARED) return event.respondWith(handOver(event.request));
  if (!BUILD || event.request.method !== "GET" || event.request.cache === "no-store" || !address.startsWith(scope)) return;
  event.respondWith(respond(BUILD, event, address.slice(scope.length) || PAGE));
});
// The page sends the address of a file that it got by itself, or "everything" once the game is installed.
worker.addEventListener("message", (event) => {
  if (!BUILD) return;
  event.waitUntil(keepAll(BUILD, Object.keys(BUILD.hashes).filter((file) => event.data === "everything" || event.data === scope + file)));
});
