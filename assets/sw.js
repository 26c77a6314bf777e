// Keeps one whole build for offline play. A file is checked against its hash on its way into the
// cache and on its way out, so builds never mix, and a bad copy is replaced rather than served.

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
// An update goes ahead without the network after this long.
const NETWORK_WAIT_MS = 60_000;

/** The name, without its hash, of a file that is kept only for those who want it: the large network,
 * or a language's catalogue.
 * @param {string} file */
const optionalName = (file) => file.match(/^(network|words-.+)-[0-9a-f]+\./)?.[1];

/** Some hosts compress pictures again, which changes their hashes. The game can do without them.
 * @param {string} file */
const isIcon = (file) => file.startsWith("icon");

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
    isSound = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === build.hashes[file];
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

/** A sound copy from any cache, or else from the host, past the browser's cache if need be.
 * @param {Build} build
 * @param {string} file */
async function obtain(build, file) {
  const response =
    (await checked(build, file, await caches.match(file))) ??
    (await checked(build, file, await fetch(file))) ??
    (await checked(build, file, await fetch(file, { cache: "reload" })));
  if (!response) throw new Error(`${file} is not of this build`);
  return response;
}

/** @param {Build} build
 * @param {string} file
 * @param {Response | undefined} response */
async function keep(build, file, response) {
  if (response) await (await caches.open(PREFIX + build.id)).put(file, response);
}

/** @param {Build} build
 * @param {string} name */
async function keepOptional(build, name) {
  const cache = await caches.open(PREFIX + build.id);
  for (const file of Object.keys(build.hashes).filter((file) => optionalName(file) === name)) {
    if (!(await cache.match(file))) await keep(build, file, await obtain(build, file));
  }
}

/** The names of the optional files that any build has kept. */
async function optionalNamesKept() {
  const kept = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  return new Set(kept.flat().flatMap(({ url }) => optionalName(url.slice(scope.length)) ?? []));
}

/** Whoever had a catalogue or the network offline keeps it.
 * @param {Build} build */
async function install(build) {
  const wanted = await optionalNamesKept();
  const hadNetwork = wanted.delete("network");
  const isNeeded = (/** @type {string} */ file) => {
    const name = optionalName(file);
    return name ? wanted.has(name) : !isIcon(file);
  };
  const files = [PAGE, ...Object.keys(build.hashes).filter(isNeeded)];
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
  await Promise.allSettled(Object.keys(build.hashes).filter(isIcon).map(async (file) => keep(build, file, await obtain(build, file))));
  if (hadNetwork) {
    await Promise.race([keepOptional(build, "network").catch(() => {}), new Promise((done) => setTimeout(done, NETWORK_WAIT_MS))]);
  }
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
// The page says when an optional file is wanted. If it cannot be had, the page asks again on its next visit.
worker.addEventListener("message", (event) => BUILD && event.waitUntil(keepOptional(BUILD, event.data).catch(() => {})));
