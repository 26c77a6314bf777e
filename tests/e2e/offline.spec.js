import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { DIST, IMMUTABLE, ROOT } from "../server.js";
import { board, button, circle, expect, expectNumber, menu, reload, test } from "./helpers.js";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cached = (page) =>
  page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url).join(" "));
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
  let page = readFileSync(join(DIST, "index.html"), "utf8").replace(/<meta http-equiv.*?<title>/, "<title>").replace(/features-\w+\.css \d+/, "{{ styles }}").replace(/<!--\w+-->$/, "");
  const raw = (file) => file.replace(/^(app|features)-/, "$1-2").replace(/^solver-.*\.js/, "worker.js").replace(/^solver-.*/, "worker_bg.wasm").replace(/^reader-.*\.js/, "reader.js").replace(/^reader-.*/, "reader_bg.wasm").replace(/^network-.*/, "network.bin");
  for (const file of readdirSync(folder)) {
    renameSync(join(folder, file), join(folder, raw(file)));
    if (/^(solver|reader|network)/.test(file)) page = page.replace(new RegExp(`${file} \\d+`), `${file} bytes`);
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

test("a host that serves the folder without its slash works", async ({ page, site }) => {
  const address = site.url.slice(0, -1);
  await page.route(address, async (route) => route.fulfill({ response: await route.fetch({ url: site.url }) }));
  await page.goto(`${address}#board=1230000000000000`);
  await expect(page.locator(".tile")).toHaveText(["2", "4", "8"]);
  await menu(page, "History");
});

test("the policy blocks inline code", async ({ page, site }) => {
  await page.goto(site.url);
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })));
  expect(await page.evaluate("window.ran")).toBeUndefined();
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit is enough to play and to get hints offline", async ({ page, site, open }) => {
    await open();
    await controlled(page);
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    await expect.poll(() => cached(page)).toMatch(/network-/);
    site.close();
    await open("?host=http://127.0.0.1:1#seed=1");
    await circle(page, 3);
    await button(page, "Hint").click();
    await expect(page.locator("[data-hint]")).toBeVisible();
    await expect(page.locator("#solver")).toHaveAttribute("data-loaded", "network");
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
    await controlled(page);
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
    await controlled(page);
    const old = await build(page);
    site.folder = rebuild(info.outputPath("next"));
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

  test("with a wish to save data, hints work offline, are marked as rough, and the rest is a tap away", async ({ page, site, open }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
    await open();
    await controlled(page);
    site.tamper = () => null;
    await button(page, "Hint").click();
    await expect(page.locator("[data-hint]")).toBeVisible();
    await expect(page.locator(".rough")).toContainText("Rough advice");
    expect(site.requests.filter((file) => file.startsWith("network"))).toEqual([]);
    site.tamper = (_, body) => body;
    await page.getByRole("button", { name: "Get it" }).click();
    await expect(page.locator(".rough")).toHaveCount(0);
    await expect.poll(() => cached(page)).toMatch(/network-/);
  });

  test("a development server on the same address clears the cache away", async ({ page, site, open }, info) => {
    await open();
    await controlled(page);
    site.folder = rebuild(info.outputPath("served"), { isServed: true });
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await expect(page.locator("meta[name=build]")).toHaveCount(0);
    await expectNumber(page, "moves", 0);
    expect(await cached(page)).toBe("");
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
