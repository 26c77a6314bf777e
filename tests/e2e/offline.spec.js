import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { DIST, IMMUTABLE, ROOT } from "../server.js";
import { board, button, cached, circle, expect, expectNumber, featuresLoaded, install, menu, reload, test } from "./helpers.js";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const expectCached = (page, name) => expect.poll(() => cached(page)).toContainEqual(expect.stringMatching(name));
const build = (page) => page.locator("meta[name=build]").getAttribute("content");

const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) await new Promise((done) => setTimeout(done, 20));
    return installing.state;
  });

/** Another release: new names for the game's files, finished by the real build step. */
function rebuild(folder, { isServed = false } = {}) {
  cpSync(DIST, folder, { recursive: true });
  let page = readFileSync(join(DIST, "index.html"), "utf8").replace(/<meta http-equiv.*?<title>/, "<title>").replace(/features-\w+\.css \d+/, "{{ styles }}").replace(/data-early=.*?data-3x4="[^"]*"/, 'data-pieces="{{ pieces }}"').replace(/<!--\w+-->$/, "");
  const raw = (file) => file.replace(/^(app|features)-\w{4}/, "$1-2222").replace(/^solver-.*\.js/, "worker.js").replace(/^solver-.*/, "worker_bg.wasm").replace(/^reader-.*\.js/, "reader.js").replace(/^reader-.*/, "reader_bg.wasm");
  for (const file of readdirSync(folder)) {
    renameSync(join(folder, file), join(folder, raw(file)));
    if (/^(solver|reader)/.test(file)) page = page.replace(new RegExp(`${file} \\d+`), `${file} bytes`);
    page = page.replaceAll(file, raw(file));
  }
  writeFileSync(join(folder, "index.html"), page + (isServed ? "<!-- __TRUNK_ADDRESS__ -->" : ""));
  cpSync(join(ROOT, "assets/sw.js"), join(folder, "sw.js"));
  execFileSync("cargo", ["run", "--quiet", "--package", "site"], { cwd: ROOT, env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}

test("the HTML alone paints the board where the game will put it", async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.tamper = async (file, body) => (file.endsWith(".wasm") && (await held), body);
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.locator(".cell")).toHaveCount(16);
  await expect(page.getByRole("status")).toHaveText("Loading the game…");
  const empty = await page.locator(".board").boundingBox();
  release();
  expect(await page.locator("[data-board]").boundingBox()).toEqual(empty);
});

for (const [wish, ask] of Object.entries({
  "a hint": (page) => button(page, "Hint").click(),
  "another language": async (page) => (await menu(page, "Settings"), page.getByRole("combobox").selectOption("de")),
})) {
  test(`after a deployment, ${wish} leads to the new version with nothing lost`, async ({ page, site, open }, info) => {
    await open();
    await menu(page, "Settings");
    await button(page, "Close").click();
    await circle(page, 5);
    const old = await build(page);
    site.folder = rebuild(info.outputPath("next"));
    site.tamper = (file, body) => (/^(solver|words)/.test(file) ? null : body);
    await ask(page);
    await expect(page.getByRole("alert")).toHaveText("There is a new version of the game.");
    site.tamper = (_, body) => body;
    await button(page, "Reload").click();
    await expect(page.locator("meta[name=build]")).not.toHaveAttribute("content", old);
    await expectNumber(page, "moves", 5);
  });
}

for (const redirectsSlash of [false, true]) {
  test(`a host that serves the folder without its slash works${redirectsSlash ? ", though it redirects the slash away" : ""}`, async ({ page, site }) => {
    const address = site.url.slice(0, -1);
    if (redirectsSlash) await page.route(site.url, (route) => route.fulfill({ status: 308, headers: { location: address } }));
    await page.goto(`${address}#board=1230000000000000`, { waitUntil: "commit" });
    await expect(page.locator(".tile")).toHaveText(["2", "4", "8"]);
    await menu(page, "History");
  });
}

test("the policy blocks inline code", async ({ page, site }) => {
  await page.goto(site.url);
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })));
  expect(await page.evaluate("window.ran")).toBeUndefined();
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one real game, hints and its review work offline", async ({ page, site, open }) => {
    await open("#seed=1");
    await circle(page);
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    for (const name of [/^features.*wasm/, /^features.*css/, /^solver.*js/, /^solver.*wasm/, /^network-early/]) await expectCached(page, name);
    site.close();
    await open("?host=http://127.0.0.1:1");
    await page.locator("[data-overlay=over]:not(.guarded)").getByRole("button", { name: "Review" }).click();
    await expect(page.locator("[data-review=done]")).toBeVisible();
    await open("#seed=2");
    await button(page, "Hint").click();
    await expect(page.locator("[data-hint]")).toBeVisible();
  });

  test("an installed game keeps everything, and an update downloads no piece again", async ({ page, site, open }, info) => {
    await open();
    await install(page);
    site.folder = rebuild(info.outputPath("next"));
    site.requests.length = 0;
    expect(await update(page)).toBe("activated");
    expect(site.requests.filter((file) => /^network/.test(file))).toEqual([]);
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    site.close();
    await reload(page);
    await open("#board=dba2310020001100");
    await button(page, "Hint").click();
    await expect(page.locator("[data-hint]")).toBeVisible();
  });

  test("a link that drops during the first visit, and comes back, still sets up offline play", async ({ page, site, open }) => {
    site.tamper = (file, body) => (file === "sw.js" ? (response) => response.destroy() : body);
    await open();
    await expect.poll(() => site.requests).toContain("sw.js");
    site.tamper = (_, body) => body;
    await controlled(page);
    site.close();
    await reload(page);
    await circle(page, 2);
  });

  test("a folder that is opened without its slash works offline", async ({ page, site }) => {
    await page.goto(site.url.slice(0, -1), { waitUntil: "commit" });
    await expect(page).toHaveURL(site.url);
    await controlled(page);
    site.close();
    await reload(page);
    await circle(page, 2);
  });

  test("the caches of a folder that the game has moved from go, and those of a second copy stay", async ({ page, site, open }) => {
    const scopes = () => page.evaluate(async () => (await caches.keys()).map((name) => new URL(name.split(" ")[1]).pathname));
    await open();
    await controlled(page);
    site.base = "/moved/";
    const stillThere = "**/games/2048/sw.js";
    await page.context().route(stillThere, (route) => route.fulfill({ contentType: "text/javascript" }));
    await Promise.all([page.waitForResponse(stillThere), page.goto(`${site.origin}/moved/`)]);
    await circle(page, 2);
    expect(await scopes()).toEqual(["/games/2048/", "/moved/"]);
    await page.context().unroute(stillThere);
    await reload(page);
    await expect.poll(scopes).toEqual(["/moved/"]);
  });

  test("a new build waits for the next visit, and never mixes with the old", async ({ page, site, open }, info) => {
    await open();
    await controlled(page);
    await circle(page, 5);
    const old = await build(page);

    site.folder = rebuild(info.outputPath("next"));
    site.tamper = (file, body) => (file === "index.html" ? readFileSync(join(DIST, file)) : body);
    expect(await update(page)).toBe("redundant");
    site.tamper = (_, body) => body;
    expect(await update(page)).toBe("activated");
    await circle(page, 6);
    const position = await board(page);
    expect(await build(page)).toBe(old);
    await expect(page.getByRole("alert")).toHaveText("There is a new version of the game.");

    site.close();
    await reload(page);
    expect([await board(page), (await build(page)) === old]).toEqual([position, false]);
  });

  test("a page of the old build gets its own features after the new build has taken over", async ({ page, site, open }, info) => {
    await open();
    await circle(page, 1);
    await featuresLoaded(page);
    await expectCached(page, /^features.*wasm/);
    await page.addInitScript(() => (window.requestIdleCallback = () => 0));
    await reload(page);
    site.folder = rebuild(info.outputPath("next"));
    expect(await update(page)).toBe("activated");
    site.requests.length = 0;
    await menu(page, "History");
    await expect(page.getByRole("heading", { name: "History" })).toBeVisible();
    expect(site.requests.filter((file) => file.startsWith("features"))).toEqual([]);
  });

  test("an update with any one file cut short is refused, and taken once the host is mended", async ({ page, site, open }, info) => {
    await open();
    await circle(page, 1);
    await expectCached(page, /^features.*wasm/);
    const old = await build(page);
    site.folder = rebuild(info.outputPath("next"));
    site.headers = () => ({ "cache-control": "no-store" });
    for (const name of [/^app-.*wasm/, /^app-.*js/, /^features-.*wasm/, /^index/]) {
      site.tamper = (file, body) => (name.test(file) ? body.subarray(0, body.length / 2) : body);
      expect(await update(page)).toBe("redundant");
    }
    site.tamper = (_, body) => body;
    expect(await update(page)).toBe("activated");
    await reload(page);
    expect(await build(page)).not.toBe(old);
  });

  test("a host that changes the icons works offline too", async ({ page, site, open }) => {
    site.tamper = (file, body) => (file.endsWith(".png") ? Buffer.concat([body, Buffer.of(0)]) : body);
    await open();
    await controlled(page);
    site.close();
    await reload(page);
    await circle(page, 2);
  });

  test("the host's headers are kept", async ({ page, site, open }) => {
    site.headers = () => ({ "content-security-policy": "frame-ancestors 'none'" });
    await open();
    await controlled(page);
    const response = await page.reload();
    expect([response.fromServiceWorker(), response.headers()["content-security-policy"]]).toEqual([true, "frame-ancestors 'none'"]);
  });

  test("a cache that has gone bad heals", async ({ page, site, open }) => {
    await open();
    await controlled(page);
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      for (const request of await cache.keys()) await cache.put(request, new Response("spoilt"));
    });
    await reload(page);
    await expect.poll(() => page.evaluate(async () => (await (await caches.match(document.querySelector("[as=fetch]").href))?.blob())?.size)).toBeGreaterThan(1000);
    site.close();
    await reload(page);
    await circle(page, 2);
  });

  test("a host that refuses a folder's address works offline too", async ({ page, site, open }) => {
    site.servesFolders = false;
    await open("index.html");
    await controlled(page);
    const start = await page.evaluate(async () => (await (await fetch("manifest.webmanifest")).json()).start_url);
    site.close();
    await open(start);
    await circle(page, 2);
  });

  test("with a wish to save data, the solver comes only when it is asked for, and is then kept", async ({ page, site, open }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
    await open("#seed=1");
    await circle(page, 70);
    await menu(page, "History");
    await button(page, "Close").click();
    expect(site.requests.filter((file) => /^(network|solver)/.test(file))).toEqual([]);
    await button(page, "Hint").click();
    await expect(page.locator("[data-hint]")).toBeVisible();
    await expectCached(page, /^network-early/);
  });

  test("a development server on the same address clears the cache away", async ({ page, site, open }, info) => {
    await open();
    await controlled(page);
    site.folder = rebuild(info.outputPath("served"), { isServed: true });
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await expect(page.locator("meta[name=build]")).toHaveCount(0);
    await expectNumber(page, "moves", 0);
    expect(await cached(page)).toEqual([]);
  });
});

test.describe("when the game cannot run", () => {
  test.use({ allowErrors: true });

  for (const ending of [".wasm", ".js"]) {
    test(`a failed ${ending} download says so, and a retry still opens the link`, async ({ page, site }) => {
      site.tamper = (file, body) => (file.endsWith(ending) ? null : body);
      await page.goto(`${site.url}#board=1230000000000000`);
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
      site.tamper = (_, body) => body;
      await page.getByRole("link", { name: "Try again" }).click();
      await expect(page.locator(".tile")).toHaveText(["2", "4", "8"]);
    });
  }

  test("a fault in what a host or an extension adds to the page does not hide the game", async ({ page, site }) => {
    site.tamper = (file, body) => (file === "index.html" ? String(body).replace("<body>", '<body><script src="counter.js"></script>') : body);
    await page.addInitScript(() => addEventListener("readystatechange", () => reportError(new Error("not ours")), { capture: true, once: true }));
    await page.goto(site.url);
    await expect(page.locator("[data-board]")).toBeVisible();
  });

  test("half of the game, cached for good, heals on a plain reload", async ({ page, site }) => {
    site.headers = (file) => (file.endsWith(".wasm") ? IMMUTABLE : {});
    site.tamper = (file, body) => (file.endsWith(".wasm") ? body.subarray(0, body.length / 2) : body);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await page.waitForLoadState("networkidle");
    site.tamper = (_, body) => body;
    await page.reload();
    await expect(page.locator(".tile")).toHaveCount(2);
  });

  test("a browser from before iOS 16 is told so", async ({ page, site }) => {
    await page.addInitScript(() => (CSS.supports = () => false));
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("too old for the game");
  });

  test("no WebAssembly says so", async ({ page, site }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  });

  test("a panic shows a way out, with the game safe", async ({ page, open }) => {
    await open("#seed=1");
    await circle(page, 4);
    await page.evaluate(() => {
      Element.prototype.insertBefore = Node.prototype.insertBefore = Node.prototype.appendChild = () => {
        throw new Error("no more nodes");
      };
    });
    await button(page, "Menu").click();
    await page.getByRole("link", { name: "Reload" }).click();
    await expectNumber(page, "moves", 4);
  });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });
    test("no JavaScript says so", async ({ page, site }) => {
      await page.goto(site.url);
      await expect(page.getByRole("heading", { name: "2048 needs JavaScript" })).toBeVisible();
    });
  });
});
