import { board, button, circle, expect, expectNumber, number, test } from "./helpers.js";

const [A, B, X, NEXT, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 5, 9, 12, 13, 14, 15];

/** Runs in the page: a stand-in for the browser's list of pads, which counts each look at it. */
function standIn() {
  window.looks = 0;
  window.pad = null;
  navigator.getGamepads = () => (window.looks++, [null, window.pad]);
  window.plugIn = () => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    dispatchEvent(new Event("gamepadconnected"));
  };
}

async function polled(page) {
  const looks = await page.evaluate("looks");
  await page.waitForFunction((looks) => window.looks > looks + 2, looks);
}

async function press(page, ...numbers) {
  for (const [number, pressed] of numbers.flatMap((number) => [[number, true], [number, false]])) {
    await page.evaluate(([number, pressed]) => (window.pad.buttons[number].pressed = pressed), [number, pressed]);
    await polled(page);
  }
}

test.beforeEach(({ page }) => page.addInitScript(standIn));

test("nothing polls unless a pad is connected", async ({ page, open }) => {
  await open();
  await circle(page, 5);
  expect(await page.evaluate("looks")).toBe(0);
  await page.evaluate("plugIn()");
  await polled(page);
  const last = await page.evaluate("(pad = null, looks + 1)");
  await page.waitForFunction((last) => window.looks >= last, last);
  await page.waitForTimeout(200);
  expect(await page.evaluate("looks")).toBe(last);
});

test("a push of the D-pad or the stick is one move, however it wobbles", async ({ page, open }) => {
  await open("#seed=1&board=0000010000000000");
  await page.evaluate("plugIn()");
  await press(page, LEFT);
  await expectNumber(page, "moves", 1);
  for (const axes of [[0.2, 0], [0.9, 0], [0.5, 0], [0.9, 0.2], [0.1, 0.9], [0, 0]]) {
    await page.evaluate((axes) => (window.pad.axes = axes), axes);
    await polled(page);
  }
  await expectNumber(page, "moves", 2);
  await press(page, X);
  await expectNumber(page, "moves", 1);
});

test("a pedal at rest moves nothing and blocks nothing, and a stick that drifts still counts each push", async ({ page, open }) => {
  await open("#size=6&seed=1");
  await page.evaluate("plugIn(), pad.axes = [0, -1, 1, 1]");
  await polled(page);
  await expectNumber(page, "moves", 0);
  await press(page, LEFT, DOWN);
  await expectNumber(page, "moves", 2);
  for (const x of [0.35, 1, 0.35, 1, 0.35]) {
    await page.evaluate((x) => (window.pad.axes = [x, 0.35]), x);
    await polled(page);
  }
  await expectNumber(page, "moves", 4);
});

test("the first click counts after the menu was opened with Enter, and an overlay's focus ring shows", async ({ page, open }) => {
  await open();
  await page.locator("[data-board]").focus();
  await keys(page, "Enter", "Enter");
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await button(page, "Close").click();
  await circle(page);
  await page.evaluate("plugIn()");
  await expect(page.locator(".overlay:not(.guarded)")).toBeVisible();
  await press(page, NEXT);
  await page.locator(".overlay .quiet").focus();
  await expect(page.locator(".overlay .quiet")).toHaveCSS("outline-color", "rgb(255, 255, 255)");
});

test("a pad reaches the menu, a dialog and the buttons of a screen", async ({ page, open }) => {
  await open();
  await page.evaluate("plugIn()");
  await press(page, START, DOWN, RIGHT, A);
  await expect(page.getByRole("dialog", { name: "Board size" })).toBeVisible();
  await press(page, DOWN, RIGHT, A, B);
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  await press(page, B);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await press(page, START, DOWN, DOWN, DOWN, UP, DOWN, RIGHT, A);
  await expect(page.getByRole("heading", { name: "Solve my board" })).toBeVisible();
  await press(page, NEXT, NEXT, A);
  await expect(page.locator(".tile")).toHaveText("2");
  await expectNumber(page, "rows", 4);
});

test("a remote opens the menu with its middle key, moves through it, and comes back to the tiles", async ({ page, open }) => {
  await open("#seed=1&board=0000010000000000");
  await keys(page, "Enter");
  await expect(button(page, "Menu")).toBeFocused();
  await keys(page, "Enter");
  await expect(page.locator(".panel-body")).toBeFocused();
  await keys(page, "Down", "Down", "Down", "Down", "Right");
  await expect(button(page, "Autoplay")).toBeFocused();
  await expectNumber(page, "moves", 0);
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-board]")).toBeFocused();
  await keys(page, "Left");
  await expectNumber(page, "moves", 1);
});

const keys = async (page, ...names) => {
  for (const name of names) await page.keyboard.press(name === "Enter" ? name : `Arrow${name}`);
};

test("a remote reaches Undo, and Up or Escape leads back to the tiles", async ({ page, open }) => {
  await open("#seed=1");
  await circle(page, 3);
  await keys(page, "Enter", "Left", "Left", "Left", "Enter");
  await expectNumber(page, "moves", 2);
  await keys(page, "Up");
  await expect(page.locator("[data-board]")).toBeFocused();
  await keys(page, "Enter");
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-board]")).toBeFocused();
});

test("after a pause, a remote's arrows reach Review at the end of a game, and then the review's buttons", async ({ page, open }) => {
  await open("#seed=1");
  await circle(page);
  await page.waitForSelector(".overlay:not(.guarded)");
  // In one task, so that no pause can come between them.
  await page.evaluate(() => ["x", "ArrowLeft"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key }))));
  await expect(button(page, "Play again")).toBeFocused();
  await page.waitForTimeout(1100);
  await keys(page, "Left", "Enter");
  await page.waitForSelector("[data-review=done]");
  await expect(page.locator("[data-board]")).toBeFocused();
  const moves = await number(page, "moves");
  await keys(page, "Enter", "Down");
  await expect(page.locator(".pane :focus")).toHaveCount(1);
  await expectNumber(page, "moves", moves);
  for (let step = 0; step < 6 && !(await page.locator("[data-board]:focus").count()); step++) await keys(page, "Left");
  await keys(page, "Left");
  await expectNumber(page, "moves", moves - 1);
});

test("a remote enters a board to solve, plays its move and places the new tile", async ({ page, open }) => {
  await open("#/solve");
  await keys(page, "Enter", "Right", "Enter");
  await expect(page.locator(".tile")).toHaveText("2");
  await keys(page, "Down", "Down", "Down", "Enter");
  await expect(page.getByRole("button", { name: "I played" })).toBeFocused();
  await keys(page, "Enter");
  await expect(page.locator(".landings :focus")).toHaveCount(1);
  await keys(page, "Right", "Enter");
  await expect(page.locator(".tile")).toHaveText(["2", "2"]);
});

test("a remote can take a notice's offer", async ({ page, open }) => {
  await open("#seed=1");
  await circle(page, 3);
  await button(page, "New game").click();
  await expectNumber(page, "moves", 0);
  await keys(page, "Enter", "Down", "Left");
  await expect(button(page, "Go back")).toBeFocused();
  await keys(page, "Enter");
  await expectNumber(page, "moves", 3);
});

test("typing a board to solve, with Enter after a number, leaves the arrows to the tiles", async ({ page, open }) => {
  await open("#/solve/2x2/classic/0000/0");
  await page.keyboard.type("16\n2   ");
  await expect(page.getByRole("button", { name: "I played" })).toBeFocused();
  await keys(page, "Down");
  await expect.poll(() => board(page)).toBe("0041");
});

test("a pad chooses a cell of the board tool, and then its tile", async ({ page, open }) => {
  await open("#/analysis/2x2/classic/0000/edit");
  await page.evaluate("plugIn()");
  await press(page, DOWN, A, RIGHT, A);
  await expect.poll(() => board(page)).toBe("0010");
});
