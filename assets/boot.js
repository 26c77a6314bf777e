// Runs before the first paint: sets the theme, says so if the game cannot start, and goes offline.
(() => {
  const root = document.documentElement;
  try {
    root.dataset.theme = localStorage.getItem("2048.theme") ?? "system";
  } catch {
    // Storage is denied, which the game itself will report.
  }
  // The theme on show: the address's until the player picks one, then theirs, then the system's.
  let forVisit = new URLSearchParams(location.search).get("theme")?.match(/^(light|dark|classic|contrast)$/)?.[0];
  let chosen = root.dataset.theme;
  const [dark, contrast] = ["(prefers-color-scheme: dark)", "(prefers-contrast: more)"].map((query) => matchMedia(query));
  const showTheme = () => {
    if (root.dataset.theme !== chosen) [chosen, forVisit] = [root.dataset.theme, undefined];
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
