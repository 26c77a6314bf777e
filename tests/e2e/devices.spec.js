import { REPLAY, board, button, circle, expect, expectNumber, layoutFaults, link, menu, test } from "./helpers.js";

const SCREENS = [[320, 480], [568, 320], [390, 844], [844, 390], [768, 1024], [1366, 640], [390, 664], [320, 568], [960, 470], [3840, 2160], [320, 360]];
const GAMES = ["#board=hgfedcba98765432", `#size=8&board=${"hu1b".padEnd(64, "0")}`, "#size=2x8", "#size=8x2", "#size=2&board=1234", REPLAY, "#board=1000000000000000&view=analysis"];

for (const [width, height] of SCREENS) {
  test(`everything fits ${width}x${height}`, async ({ page, open }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open();
    for (const game of width > 2000 ? GAMES.slice(0, 2) : GAMES) {
      await link(page, game);
      expect(await layoutFaults(page), game).toEqual([]);
    }
    await link(page, "#seed=1");
    await menu(page, "Settings");
    await page.getByRole("switch", { name: "On-screen arrows" }).click();
    await button(page, "Close").click();
    await button(page, "Down").click();
    await expectNumber(page, "moves", 1);
    expect(await layoutFaults(page)).toEqual([]);
    await link(page, "#size=6&seed=1");
    await button(page, "Hint").click();
    await page.waitForSelector("[data-hint]");
    await link(page, "#size=99");
    await expect(page.getByRole("alert")).toBeVisible();
    expect(await layoutFaults(page), "a hint and a notice").toEqual([]);
  });
}

for (const [width, height] of [[320, 360], [375, 553], [375, 667], [390, 844], [667, 331], [568, 320], [900, 800], [1366, 768]]) {
  test(`the board and the buttons keep their place at ${width}x${height}, whatever comes and goes`, async ({ page, open }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open();
    const places = () => page.locator("[data-board], .toolbar > *, .arrows button").evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    for (const setting of ["Clock", "On-screen arrows"]) {
      await menu(page, "Settings");
      await page.getByRole("switch", { name: setting }).click();
      await button(page, "Close").click();
      await link(page, "#size=4");
      await page.mouse.move(0, 0);
      const before = await places();
      const check = async (state, selector) => {
        await page.waitForSelector(selector);
        expect([await layoutFaults(page), await places()], state).toEqual([[], before]);
      };
      await circle(page, 5);
      await page.keyboard.press("z");
      await check("Redo", "[aria-label=Redo]");
      await button(page, "New game").click();
      await check("news", ".notice");
      await page.keyboard.press("t");
      await check("a hint", "[data-hint]");
      await link(page, "#size=99");
      await check("a hint and an alert", ".notice.alert");
      await circle(page);
      await check("the end and an alert", "[data-overlay]");
      await expect(page.getByRole("timer")).toBeVisible();
    }
  });
}

test("the controls fit in a font that is wider than any system's", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await open(GAMES[0]);
  await page.locator("button, h2").evaluateAll((labels) => labels.forEach((label) => label.style.setProperty("letter-spacing", "0.08em")));
  expect(await layoutFaults(page)).toEqual([]);
});

for (const zoom of [0.5, 0.75, 1.1, 2]) {
  test.describe(() => {
    test.use({ deviceScaleFactor: zoom, viewport: { width: Math.round(1366 / zoom), height: Math.round(768 / zoom) } });
    test(`tiles sit on their cells at ${zoom * 100}% zoom`, async ({ page, open }) => {
      await open(`#size=7&board=${"123456789".repeat(5)}0000`);
      expect(await layoutFaults(page)).toEqual([]);
    });
  });
}

test("labels stay whole with the root font at 200%, and left is left in a right-to-left page", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open("#seed=1&board=000h000000000000");
  await page.evaluate(() => Object.assign(document.documentElement, { dir: "rtl" }).style.setProperty("font-size", "200%"));
  const tile = page.locator("[data-value='131072']");
  const before = await tile.boundingBox();
  await page.keyboard.press("ArrowLeft");
  expect(await layoutFaults(page)).toEqual([]);
  expect((await tile.boundingBox()).x).toBeLessThan(before.x - 150);
});

test("nothing shifts as the score grows", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await open("#board=llkk000000000000");
  const boxes = () => page.locator("[data-board], .counter, .toolbar button").evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  const before = await boxes();
  await page.keyboard.press("ArrowLeft");
  await expectNumber(page, "score", 6_291_456);
  expect([await layoutFaults(page), await boxes()]).toEqual([[], before]);
});

test.describe("touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

  async function finger(page) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    async function drag(...corners) {
      await touch("touchStart", corners[0]);
      for (const [index, [x, y]] of corners.slice(1).entries()) {
        const [fromX, fromY] = corners[index];
        for (let step = 1; step <= 10; step++) await touch("touchMove", [fromX + ((x - fromX) * step) / 10, fromY + ((y - fromY) * step) / 10]);
      }
    }
    return { touch, drag, lift: () => touch("touchEnd") };
  }

  test("a swipe counts anywhere, fires before it ends, moves once and never scrolls", async ({ page, open }) => {
    await open("#seed=1&board=0000090000000000");
    const { drag, lift } = await finger(page);
    const big = page.locator("[data-value='512']");
    await drag([150, 8], [150, 300]);
    await expect(big).toHaveAttribute("data-row", "3");
    await lift();
    await drag([100, 680], [100, 668], [250, 668]);
    await lift();
    await expectNumber(page, "moves", 2);
    expect(Number(await big.getAttribute("data-col"))).toBeGreaterThan(1);
    expect(await page.evaluate(() => [scrollY, visualViewport.pageTop])).toEqual([0, 0]);
  });

  test("a tap straight after a quick swipe is not lost", async ({ page, open }) => {
    await open("#seed=1&board=0000090000000000");
    const session = await page.context().newCDPSession(page);
    // The times are given, so that it is a fling however busy the machine.
    const start = Date.now() / 1000;
    const touch = (type, ms, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + ms / 1000 });
    await touch("touchStart", 0, { x: 60, y: 300 });
    for (let step = 1; step <= 8; step++) await touch("touchMove", step * 8, { x: 60 + step * 35, y: 300 });
    await touch("touchEnd", 68);
    await expectNumber(page, "moves", 1);
    const { x, y } = await button(page, "Undo").boundingBox();
    await page.touchscreen.tap(x + 10, y + 10);
    await expectNumber(page, "moves", 0);
  });

  test("a swipe counts beside a resting finger, and so do two thumbs that overlap", async ({ page, open }) => {
    await open("#seed=1&board=0000090000000000");
    const { touch, lift } = await finger(page);
    const big = page.locator("[data-value='512']");
    await touch("touchStart", [40, 650]);
    await touch("touchStart", [40, 650], [200, 300]);
    for (let step = 1; step <= 8; step++) await touch("touchMove", [40, 650], [200 + 8 * step, 300]);
    await lift();
    await expectNumber(page, "moves", 1);

    await touch("touchStart", [100, 300]);
    for (let step = 1; step <= 3; step++) await touch("touchMove", [100, 300 + 8 * step]);
    await touch("touchStart", [100, 324], [300, 400]);
    for (let step = 1; step <= 8; step++) await touch("touchMove", [100, 324 + 8 * step], [300 - 8 * step, 400]);
    await lift();
    await expectNumber(page, "moves", 3);
    await expect(big).toHaveAttribute("data-row", "3");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test("nothing in a panel moves under the finger", async ({ page, open }) => {
    await open();
    for (const [panel, control] of [["settings", page.getByText("Undo and hints")], ["setup", page.getByText("More", { exact: true })], ["share", page.getByText("More", { exact: true })]]) {
      await page.goto(`${page.url().split("#")[0]}#/${panel}`);
      await control.waitFor();
      await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
      const { y } = await control.boundingBox();
      await control.tap();
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect((await control.boundingBox()).y, panel).toBeCloseTo(y, -1);
    }
  });

  test("a hooked thumb goes where it was heading, and a slip or a diagonal goes nowhere", async ({ page, open }) => {
    await open("#seed=1&board=0000090000000000");
    const { drag, lift } = await finger(page);
    for (const path of [[[100, 400], [116, 400]], [[100, 400], [200, 501]], [[100, 400], [100, 374], [250, 374]]]) {
      await drag(...path);
      await lift();
    }
    await expectNumber(page, "moves", 1);
    expect((await board(page))[7]).toBe("9");
  });

  test("the second half of a double tap hits nothing that has just appeared", async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open();
    // Both taps carry one time, so the test does not depend on the machine's speed.
    await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 1 }));
    const opener = await button(page, "Menu").boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(opener.x + 20, opener.y + 20);
    await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  });

  test("the small buttons are as tall as a fingertip", async ({ page, open }) => {
    await open();
    await circle(page, 3);
    const heights = (selector) => page.locator(selector).evaluateAll((buttons) => Math.min(...buttons.map((button) => button.offsetHeight)));
    expect(await heights(".toolbar button")).toBeGreaterThanOrEqual(44);
    await button(page, "Hint").click();
    await page.waitForSelector("[data-hint]");
    expect(await heights(".advice button")).toBeGreaterThanOrEqual(44);
    await menu(page, "History");
    await page.waitForSelector("[data-game]");
    expect(await heights("[data-game] button")).toBeGreaterThanOrEqual(44);
  });

  test("a pinch zooms and moves nothing, and a panel scrolls", async ({ page, open }) => {
    await page.setViewportSize({ width: 390, height: 480 });
    await open();
    const { touch, drag, lift } = await finger(page);
    await menu(page, "Settings");
    await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
    await drag([150, 420], [150, 120]);
    await lift();
    await expect.poll(() => page.locator(".panel-body").evaluate((body) => body.scrollTop)).toBeGreaterThan(20);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await touch("touchStart", [180, 250], [210, 250]);
    for (let step = 1; step <= 10; step++) await touch("touchMove", [180 - 12 * step, 250], [210 + 12 * step, 250]);
    await lift();
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
    await expectNumber(page, "moves", 0);
  });
});

test("two fingers on a trackpad make one move", async ({ page, open }) => {
  await open("#board=0009000000000000");
  await page.locator("[data-board]").evaluate((board) => {
    for (const deltaX of [3, 20, 60, 40, 20]) board.dispatchEvent(new WheelEvent("wheel", { deltaX, bubbles: true, cancelable: true }));
  });
  await expectNumber(page, "moves", 1);
  expect((await board(page))[0]).toBe("9");
});

test("Enter once too often leaves the arrows to the tiles, and N starts a new game", async ({ page, open }) => {
  await open("#size=3&seed=1");
  await circle(page);
  await page.waitForSelector("[data-overlay=over]:not(.guarded)");
  // Both presses carry one time, so the test does not depend on the machine's speed.
  await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 1 }));
  await page.keyboard.press("Enter");
  await expectNumber(page, "moves", 0);
  for (const key of ["Enter", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator("[data-moves]")).not.toHaveAttribute("data-moves", "0");

  await page.keyboard.press("n");
  await expectNumber(page, "moves", 0);
  await button(page, "Dismiss").click();
  for (const key of ["Enter", "ArrowRight", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator("[data-moves]")).not.toHaveAttribute("data-moves", "0");
});

test("the screen stays awake for as long as autoplay runs", async ({ page, open }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await open();
  await page.keyboard.press("p");
  await expect.poll(() => page.evaluate("locks")).toBe(1);
  await button(page, "Stop").click();
  await expect.poll(() => page.evaluate("locks")).toBe(0);
});

test("a mouse drag moves", async ({ page, open }) => {
  await open("#board=0009000000000000");
  await page.mouse.move(500, 400);
  await page.mouse.down();
  await page.mouse.move(300, 410, { steps: 8 });
  expect(await board(page)).toMatch(/^9/);
  await expectNumber(page, "moves", 1);
});

test("letters go by their place, and shortcuts stay with the browser", async ({ page, open }) => {
  await open("#board=0000000009000000");
  const press = (init, selector = "body") =>
    page.locator(selector).evaluate((target, init) => target.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init })), init);
  for (const init of [{ code: "KeyS", key: "s", ctrlKey: true }, { code: "KeyD", key: "d", metaKey: true }, { key: "ArrowLeft", altKey: true }]) {
    expect(await press(init)).toBe(true);
  }
  await expectNumber(page, "moves", 0);
  expect(await press({ code: "KeyW", key: "z" })).toBe(false);
  expect(await board(page)).toMatch(/^.9/);
  await menu(page, "Solve my board");
  expect(await press({ key: "ArrowLeft" }, "textarea")).toBe(true);
});

test("the number pad moves, and Ctrl+Z and Cmd+Z undo", async ({ page, open }) => {
  await open("#seed=1&board=0000090000000000");
  for (const [code, key] of [["Numpad4", "4"], ["Numpad2", "2"]]) await page.dispatchEvent("body", "keydown", { code, key });
  await expect.poll(async () => (await board(page))[12]).toBe("9");
  for (const keys of ["Control+z", "Meta+z"]) await page.keyboard.press(keys);
  await expectNumber(page, "moves", 0);
});

test("a double click on New game keeps the way back", async ({ page, open }) => {
  await open();
  await circle(page, 9);
  await button(page, "New game").dblclick();
  await button(page, "Go back").click();
  await expectNumber(page, "moves", 9);
});

test.describe(() => {
  test.use({ bypassCSP: true });
  test("the board needs neither light-dark() nor @property", async ({ page, site, open }) => {
    site.tamper = (file, body) => (file === "index.html" ? `${body}`.replaceAll("@property", "@unknown") : body);
    await open("#size=5&board=123456789abcdefghijk00000");
    expect(await page.content()).not.toMatch(/light-dark\([^)]/);
    expect(await layoutFaults(page)).toEqual([]);
  });
});

test("the audio device is let go when play stops", async ({ page, open }) => {
  await page.addInitScript(() => (AudioContext.prototype.suspend = async () => (window.isSuspended = true)));
  await open();
  await circle(page, 1);
  await expect.poll(() => page.evaluate("window.isSuspended")).toBe(true);
});

test("vibration is off until it is asked for", async ({ page, open }) => {
  await page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => window.buzzes++;
  });
  await open();
  await circle(page, 2);
  await menu(page, "Settings");
  await page.getByRole("switch", { name: "Vibration" }).click();
  await button(page, "Close").click();
  await circle(page, 5);
  expect(await page.evaluate("buzzes")).toBe(3);
});

test("on iOS, notes that a swipe could not play do not come with the first tap", async ({ page, open }) => {
  await page.addInitScript(() => {
    const waiting = [];
    Object.assign(window, { notes: 0, unlocked: false });
    Object.defineProperty(AudioContext.prototype, "state", { get: () => (window.unlocked ? "running" : "suspended") });
    AudioContext.prototype.resume = () => new Promise((done) => (window.unlocked ? done() : waiting.push(done)));
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.notes += 0.5);
    addEventListener("click", () => ((window.unlocked = true), waiting.forEach((done) => done())));
  });
  await open("#size=6");
  await circle(page, 8);
  await page.waitForTimeout(600);
  await page.locator("h1").click();
  await circle(page, 9);
  await expect.poll(() => page.evaluate("notes")).toBe(1);
});

test("a new tile's target is its whole cell", async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open("#/solve/4x4/classic/1000000000000000/tile");
  const { width, height } = await page.getByRole("button", { name: "New 2" }).first().boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
});
