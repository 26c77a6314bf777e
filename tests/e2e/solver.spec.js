import { REPLAY, TIGHT_SPOT, board, button, circle, expect, expectNumber, link, menu, number, reload, test, viewGame } from "./helpers.js";

const hint = (page) => page.locator("[data-hint]");

test("a hint shows the safe move, and goes with the position", async ({ page, open }) => {
  await open(TIGHT_SPOT);
  await button(page, "Hint").click();
  await expect(hint(page)).toHaveAttribute("data-hint", "up");
  await expect(page.locator("p[aria-live]")).toHaveText("Hint: Up.");
  await expect(button(page, "Down: blunder")).toBeVisible();
  await button(page, "Up: best").click();
  await expectNumber(page, "moves", 1);
  await expect(hint(page)).toHaveCount(0);
});

test("big tiles hold through a hint, a save and a replay", async ({ page, open }) => {
  await open("#board=ff00hh0000000000");
  await page.keyboard.press("ArrowLeft");
  await button(page, "Hint").click();
  await expect(hint(page)).toBeVisible();
  await reload(page);
  await viewGame(page);
  expect([await board(page), await number(page, "score")]).toEqual([expect.stringMatching(/^g...i/), 327_680]);
});

test("the autoplay link plays a separate game past 2048, and any key stops it", async ({ page, open }) => {
  await open();
  await circle(page, 4);
  await link(page, "#autoplay=max&seed=1&board=a987000000000000");
  await page.waitForSelector(".tile[data-value='2048']", { timeout: 90_000 });
  await expect(page.locator("[data-overlay]")).toHaveCount(0);
  await page.keyboard.press("x");
  const moves = await number(page, "moves");
  await page.waitForTimeout(300);
  await button(page, "Undo").click();
  await expectNumber(page, "moves", moves - 1);
  await menu(page, "History");
  await expect(page.getByText("· 4 moves")).toBeVisible();
});

const FAULTS = {
  missing: [null, "could not run"],
  "of another version": ["postMessage('2048 solver 0')", "new version", "Reload"],
  hung: ["", "stopped answering"],
};
for (const [name, [script, message, remedy = "Retry"]] of Object.entries(FAULTS)) {
  test(`a worker that is ${name} gives a message and a retry`, async ({ page, site, open }) => {
    // A file of the wrong length would not be run at all.
    site.tamper = (file, body) => (/^solver.*js$/.test(file) ? (script?.padEnd(body.length) ?? null) : body);
    await open();
    await button(page, "Hint").click();
    await expect(page.getByRole("alert")).toContainText(message);
    site.tamper = (_, body) => body;
    await Promise.all([remedy === "Reload" && page.waitForEvent("load"), button(page, remedy).click()]);
    if (remedy === "Reload") await button(page, "Hint").click();
    await expect(hint(page)).toBeVisible();
  });
}

test("a review that waits for a piece shows that, and can be cancelled and started again", async ({ page, site, open }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.tamper = async (file, body) => (file.startsWith("network") && (await held), body);
  await open(REPLAY);
  await button(page, "Review").click();
  await expect(page.getByRole("progressbar", { name: "Loading the solver" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.locator("[data-review]")).toHaveCount(0);
  await expect(page.locator(".review p")).toHaveText(["Stopped before the first move."]);
  await button(page, "Start over").click();
  release();
  await expect(page.locator("[data-review=done]")).toBeVisible();
});

test("a review of no moves has no figure", async ({ page, open }) => {
  await open("#replay=1.AAQEAAEAAJ9Rv_I");
  await button(page, "Review").click();
  await expect(page.locator("[data-review]")).toContainText("This game has no moves yet.");
  await expect(page.locator("[data-accuracy]")).toHaveCount(0);
});

test("the board tool takes a position by tap and by key, and rates it", async ({ page, open }) => {
  await open();
  await menu(page, "Solve my board");
  await page.getByRole("gridcell").nth(5).click();
  await button(page, "64").click();
  await page.keyboard.type("512");
  await button(page, "Show the best move").click();
  await expect(page.locator(".reasons li")).not.toHaveCount(0);
  expect(await board(page)).toBe("0000069000000000");
});

test("on a slow device, the space after a number does not press the button that had the focus", async ({ page, open }) => {
  await open();
  await menu(page, "Solve my board");
  await button(page, "64").click();
  // After a render of over 16 ms, Yew leaves its effects to a timer, and keys come before timers.
  await page.evaluate(() => {
    const [now, later] = [Date.now, setTimeout];
    let lag = 0;
    Date.now = () => now() + (lag += 17);
    window.setTimeout = (callback, ms) => later(callback, ms || 1000);
  });
  await page.keyboard.type("8  2 ");
  await expect.poll(() => board(page)).toBe("6301000000000000");
});

test("the coach holds a blunder until it is repeated", async ({ page, open }) => {
  await open(TIGHT_SPOT);
  await button(page, "Hint").click();
  await expect(hint(page)).toBeVisible();
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (question) {
      window.answered = new Promise((done) => this.addEventListener("message", () => setTimeout(done), { once: true }));
      post.call(this, question);
    };
  });
  await menu(page, "Settings");
  await page.getByRole("switch", { name: "Coach" }).click();
  await button(page, "Close").click();
  await expect.poll(() => page.evaluate(() => window.answered?.then(() => true))).toBe(true);
  await page.keyboard.down("ArrowDown");
  await expect(page.locator(".coach-warning")).toContainText(/90% chance.*Held back/);
  await page.keyboard.down("ArrowDown");
  await page.keyboard.up("ArrowDown");
  await expectNumber(page, "moves", 0);
  await page.keyboard.press("ArrowDown");
  await expectNumber(page, "moves", 1);
});
