// Runs before the first paint: sets the theme, says so if the game cannot start, and goes offline.
(() => {
  const root = document.documentElement;
  try {
    root.dataset.theme = localStorage.getItem("2048.theme") ?? "system";
  } catch {
    // Storage is denied, which the game itself will report.
  }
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

  addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLAnchorElement && "reload" in event.target.dataset)) return;
    event.preventDefault();
    history.replaceState(null, "", event.target.href);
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
      const keepSolver = () => solver.dataset.loaded && active?.postMessage(solver.dataset.loaded);
      new MutationObserver(keepSolver).observe(solver, { attributes: true });
      keepSolver();
    } catch {
      // Service workers are blocked, and the game plays on without one.
    }
  });
})();
