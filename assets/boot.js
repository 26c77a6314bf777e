// Runs before the first paint: sets the theme and the language, says so if the game cannot start, and goes offline.
(() => {
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  /** @param {string} key */
  const stored = (key) => {
    try {
      return localStorage.getItem(key);
    } catch {
      // Storage is denied, which the game itself will report.
      return null;
    }
  };

  /** @type {Record<string, { file: string | null, words: Record<string, string> }>} */
  const catalogues = JSON.parse(/** @type {HTMLMetaElement} */ (document.getElementById("catalogues")).content);
  /** The first of these languages that has a catalogue, of whichever region.
   * @param {readonly (string | null)[]} tags */
  const firstKnown = (tags) => tags.flatMap((wanted) => Object.keys(catalogues).filter((tag) => tag.split("-")[0] === wanted?.toLowerCase().split(/[-_]/)[0]))[0];
  const ofBrowser = firstKnown([...navigator.languages, "en"]);
  root.dataset.browserLang = ofBrowser;
  root.lang = firstKnown([query.get("lang"), stored("2048.language"), ofBrowser]);
  const [href] = catalogues[root.lang].file?.split(" ") ?? [];
  if (href) document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href }));
  const showLanguage = () => {
    const { words } = catalogues[root.lang] ?? catalogues.en;
    root.dir = root.lang === "ar" ? "rtl" : "ltr";
    document.title = words["page-title"];
    for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-say]"))) {
      element.textContent = words[element.dataset.say ?? ""];
      element.lang = root.lang;
    }
  };
  showLanguage();
  document.addEventListener("readystatechange", showLanguage, { once: true });
  new MutationObserver(showLanguage).observe(root, { attributeFilter: ["lang"] });

  root.dataset.theme = stored("2048.theme") ?? "system";
  // The theme on show: the address's until the player picks one, then theirs, then the system's.
  let forVisit = query.get("theme")?.match(/^(light|dark|classic|contrast)$/)?.[0];
  let chosen = root.dataset.theme;
  const [dark, contrast] = ["(prefers-color-scheme: dark)", "(prefers-contrast: more)"].map((media) => matchMedia(media));
  const showTheme = () => {
    if (root.dataset.theme !== chosen) [chosen, forVisit] = [root.dataset.theme ?? "system", undefined];
    const bySystem = contrast.matches ? "contrast" : dark.matches ? "dark" : "light";
    root.dataset.look = forVisit ?? (chosen === "system" ? bySystem : chosen);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
  };
  showTheme();
  dark.onchange = contrast.onchange = showTheme;
  new MutationObserver(showTheme).observe(root, { attributeFilter: ["data-theme"] });

  if (!CSS.supports("width: calc(1cqw + 1dvh)")) root.dataset.trouble = "old";
  if (typeof WebAssembly !== "object") root.dataset.trouble = "wasm";

  /** @param {Event} event */
  const fail = (event) => {
    const error = /** @type {ErrorEvent} */ (event).error ?? /** @type {PromiseRejectionEvent} */ (event).reason;
    if (event.target instanceof HTMLLinkElement || root.dataset.trouble) return;
    if (!document.querySelector("[data-board]")) root.dataset.trouble = "load";
    else if (error instanceof WebAssembly.RuntimeError) root.dataset.trouble = "crash";
  };
  addEventListener("error", fail, true);
  addEventListener("unhandledrejection", fail);

  addEventListener("click", async (event) => {
    if (!(event.target instanceof HTMLAnchorElement && "reload" in event.target.dataset)) return;
    event.preventDefault();
    history.replaceState(null, "", event.target.href);
    // A reload alone would take a bad copy from the browser's cache again.
    const files = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[rel$=preload]"));
    /** @param {HTMLLinkElement} link */
    const renew = async ({ href }) => (await fetch(href, { cache: "reload" })).blob();
    if (root.dataset.trouble === "load") await Promise.allSettled([...files].map(renew));
    location.reload();
  });

  // Only once the game is playable, so that the two downloads do not compete.
  addEventListener("TrunkApplicationStarted", async () => {
    if (!document.querySelector("meta[name=build]")) return;
    try {
      const registration = await navigator.serviceWorker.register("sw.js");
      addEventListener("visibilitychange", () => registration?.update().catch(() => {}));
      const { active } = await navigator.serviceWorker.ready;
      const solver = /** @type {HTMLElement} */ (document.getElementById("solver"));
      const keepNetwork = () => active?.postMessage("network");
      // It may have been loaded before the service worker took control.
      const keepIfLoaded = () => solver.dataset.loaded === "network" && keepNetwork();
      new MutationObserver(keepIfLoaded).observe(solver, { attributes: true });
      keepIfLoaded();
      active?.postMessage(`words-${root.lang}`);
      if (/** @type {{ connection?: { saveData: boolean } }} */ (navigator).connection?.saveData) return;
      addEventListener("appinstalled", keepNetwork);
      // Safari has no idle callback.
      if ("requestIdleCallback" in window) requestIdleCallback(keepNetwork, { timeout: 5000 });
      else setTimeout(keepNetwork, 2000);
    } catch {
      // Service workers are blocked, and the game plays on without one.
    }
  });
})();
