// Runs before the first paint: sets the language and the theme, says so if the game cannot start, and goes offline.
(() => {
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  const STARTED = "TrunkApplicationStarted";
  const HEALED = "2048.healed";
  const FIRST_RETRY_MS = 5_000;
  const TIMED_RETRIES = 6;
  const build = document.querySelector("meta[name=build]")?.getAttribute("content");

  // Some hosts serve a folder's page without its slash. There the names of its files would lead astray, and the
  // service worker would not control it. A host that redirects the slash away again only gets the address mended.
  if (!/(\/|\/index|\.html?)$/.test(location.pathname)) {
    const address = `${location.pathname}/${location.search}${location.hash}`;
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (arrival?.redirectCount === 0) return location.replace(address);
    history.replaceState(history.state, "", address);
  }
  Object.assign(window, { beforeRetry, lookForUpdate, takeUpdate });
  root.toggleAttribute("data-framed", top !== self);
  setUpLanguage();
  setUpTheme();
  watchForTrouble();
  addEventListener("click", reloadOnRequest);
  // Only once the game has started, so that its files come from the browser's cache.
  addEventListener(STARTED, () => goOffline().catch(() => {
    // Service workers are blocked, and the game plays on without one.
  }), { once: true });

  /** @param {string} key */
  function stored(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      // Storage is denied, which the game itself will report.
      return null;
    }
  }

  function session() {
    try {
      return sessionStorage;
    } catch {
      return null;
    }
  }

  /** The address's language, then the player's, then the browser's. The game changes `lang` when the player picks another. */
  function setUpLanguage() {
    /** @type {Record<string, { file: string | null, words: Record<string, string> }>} */
    const catalogues = JSON.parse(/** @type {HTMLMetaElement} */ (document.getElementById("catalogues")).content);
    const withoutRegion = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
    const isTraditional = (/** @type {string} */ tag) => /^zh[-_](hant|tw|hk|mo)/i.test(tag);
    const catalogueFor = (/** @type {string | null} */ wanted) =>
      Object.keys(catalogues).find((tag) => withoutRegion(tag) === withoutRegion(wanted ?? "") && !isTraditional(wanted ?? ""));
    const ofBrowser = navigator.languages.map(catalogueFor).find(Boolean) ?? "en";
    root.dataset.browserLang = ofBrowser;
    root.dataset.visitLang = catalogueFor(query.get("lang")) ?? "";
    root.lang = catalogueFor(query.get("lang")) ?? catalogueFor(stored("2048.language")) ?? ofBrowser;

    // A file is listed by its name and its length. English has none, as it is built in.
    const href = catalogues[root.lang].file?.split(" ")[0];
    if (href) document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href }));

    const show = () => {
      const { words } = catalogues[root.lang] ?? catalogues.en;
      root.dir = root.lang === "ar" ? "rtl" : "ltr";
      document.title = words["page-title"];
      for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-say]"))) {
        element.textContent = words[element.dataset.say ?? ""];
        element.lang = root.lang;
      }
    };
    show();
    document.addEventListener("readystatechange", show, { once: true });
    new MutationObserver(show).observe(root, { attributeFilter: ["lang"] });
  }

  /** `data-theme` is the address's theme or the player's, and `data-look` what that comes to on this device. */
  function setUpTheme() {
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const contrast = matchMedia("(prefers-contrast: more)");
    const show = () => {
      const setting = root.dataset.theme;
      const ofSystem = contrast.matches ? "contrast" : dark.matches ? "dark" : "light";
      root.dataset.look = setting === "system" ? ofSystem : setting;
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
    };
    root.dataset.theme = query.get("theme")?.match(/^(light|dark|classic|contrast)$/)?.[0] ?? stored("2048.theme") ?? "system";
    show();
    dark.onchange = contrast.onchange = show;
    new MutationObserver(show).observe(root, { attributeFilter: ["data-theme"] });
  }

  /** `data-trouble` reveals one of the page's own messages in place of the game. */
  function watchForTrouble() {
    if (!CSS.supports("width: calc(1cqw + 1dvh)")) root.dataset.trouble = "old";
    if (typeof WebAssembly !== "object") root.dataset.trouble = "wasm";

    // Safari before 16.4, which brought import maps, gets its try, but may fail on the module's reference types.
    const old = HTMLScriptElement.supports?.("importmap") ? null : "old";
    // A sandbox without allow-same-origin makes the game's own files foreign to it.
    const loadTrouble = old ?? (origin === "null" && top !== self ? "sandbox" : "load");
    let hasStarted = false;
    addEventListener(STARTED, () => {
      hasStarted = true;
      session()?.removeItem(HEALED);
      // The error came from something else, such as an extension.
      if (root.dataset.trouble === loadTrouble) delete root.dataset.trouble;
    });
    /** @param {Event} event */
    const fail = (event) => {
      // The game's own script is inline. A file that did not come is an icon, a preload or the host's.
      const isOfFile = event.target instanceof Element && event.target.matches("[src], [href]");
      if (isOfFile || root.dataset.trouble) return;
      const error = /** @type {ErrorEvent} */ (event).error ?? /** @type {PromiseRejectionEvent} */ (event).reason;
      if (hasStarted) {
        if (error instanceof WebAssembly.RuntimeError) root.dataset.trouble = old ?? "crash";
        return;
      }
      root.dataset.trouble = loadTrouble;
      if (error instanceof WebAssembly.CompileError) heal();
    };
    addEventListener("error", fail, true);
    addEventListener("unhandledrejection", fail);
  }

  /** A reload alone would take a bad copy from the browser's cache again. */
  function fetchAfresh() {
    const files = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[rel$=preload]"));
    return Promise.allSettled([...files].map(async ({ href }) => (await fetch(href, { cache: "reload" })).arrayBuffer()));
  }

  /** Starts again, once, if the host has a sound copy of a module that was bad. */
  async function heal() {
    const isSound = (await fetchAfresh()).some((file) => file.status === "fulfilled" && WebAssembly.validate(file.value));
    if (!isSound || session()?.getItem(HEALED) !== null) return;
    session()?.setItem(HEALED, "");
    location.reload();
  }

  /** @param {MouseEvent} event */
  async function reloadOnRequest(event) {
    if (!(event.target instanceof HTMLAnchorElement && "reload" in event.target.dataset)) return;
    event.preventDefault();
    if (root.dataset.trouble === "load") await fetchAfresh();
    // The address may be what led to the crash.
    else history.replaceState(null, "", event.target.href);
    location.reload();
  }

  /** A build's page ends in its id. The service worker leaves this request to the host. */
  async function lookForUpdate() {
    const page = await fetch("index.html", { cache: "no-store" }).then((response) => response.text(), () => "");
    const latest = page.match(/!--([0-9a-f]{16})--/)?.[1];
    if (build && latest && latest !== build) dispatchEvent(new Event("UpdateFound"));
  }

  /** A service worker would serve the old build again, until it has the new one. */
  async function takeUpdate() {
    try {
      await settled((await (await navigator.serviceWorker.getRegistration())?.update())?.installing);
    } finally {
      location.reload();
    }
  }

  /** Waits before another try of a download: until the connection is back, or for a time that doubles with each failure.
   * @param {number} failures How many there were before the last one. */
  function beforeRetry(failures) {
    return new Promise((done) => {
      addEventListener("online", done, { once: true });
      if (failures < TIMED_RETRIES) setTimeout(done, FIRST_RETRY_MS * 2 ** failures);
    });
  }

  /** The registration, once its service worker is active. That can take several tries on a bad connection. */
  async function register() {
    for (let failures = 0; ; failures++) {
      // A failed download is a TypeError. Any other error is the browser's refusal.
      const registration = await navigator.serviceWorker.register("sw.js").catch((error) => (error instanceof TypeError ? null : Promise.reject(error)));
      await settled(registration?.installing ?? registration?.waiting);
      if (registration?.active) return registration;
      await beforeRetry(failures);
    }
  }

  /** @param {ServiceWorker | null | undefined} worker */
  async function settled(worker) {
    while (worker && !["activated", "redundant"].includes(worker.state)) await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }

  async function goOffline() {
    if (!build) return;
    // The first service worker to take control brings no new build.
    let isControlled = Boolean(navigator.serviceWorker.controller);
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (isControlled) lookForUpdate();
      isControlled = true;
    });
    const installed = new Promise((done) => addEventListener("appinstalled", done));
    const registration = await register();
    addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));

    // The service worker keeps each file that passes through it. It has to be told of those that did not.
    const keep = (/** @type {string} */ address) => registration.active?.postMessage(address);
    new PerformanceObserver((list) => {
      for (const file of /** @type {PerformanceResourceTiming[]} */ (list.getEntries())) if (!file.workerStart) keep(file.name);
    }).observe({ type: "resource", buffered: true });

    forgetMovedCopies(registration.scope).catch(() => {});
    if (top !== self || !matchMedia("(display-mode: standalone)").matches) await installed;
    keep("everything");
    addEventListener("online", () => keep("everything"));
  }

  /** Deletes the caches and the service worker of each copy of the game that is gone from another folder of this origin.
   * @param {string} ownScope */
  async function forgetMovedCopies(ownScope) {
    const names = (await caches.keys()).filter((name) => name.startsWith("2048 "));
    for (const scope of new Set(names.map((name) => name.split(" ")[1]))) {
      if (scope === ownScope || !scope.startsWith(`${location.origin}/`)) continue;
      const { ok, status, type, headers } = await fetch(`${scope}sw.js`, { method: "HEAD", cache: "no-store", redirect: "manual" });
      const isGone = status === 404 || status === 410 || type === "opaqueredirect" || (ok && !headers.get("content-type")?.includes("javascript"));
      if (!isGone) continue;
      const registration = await navigator.serviceWorker.getRegistration(scope);
      if (registration?.scope === scope) await registration.unregister();
      for (const name of names) if (name.startsWith(`2048 ${scope} `)) await caches.delete(name);
    }
  }
})();
