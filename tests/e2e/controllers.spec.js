import { button, circle, expect, expectNumber, test } from "./helpers.js";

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

test("a pad reaches the menu, a dialog and the buttons of a screen", async ({ page, open }) => {
  await open();
  await page.evaluate("plugIn()");
  await press(page, START, DOWN, RIGHT, A);
  await expect(page.getByRole("dialog", { name: "Board size" })).toBeVisible();
  await press(page, DOWN, RIGHT, A, B);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await press(page, START, DOWN, DOWN, DOWN, DOWN, UP, DOWN, A);
  await expect(page.getByRole("heading", { name: "Solve my board" })).toBeVisible();
  await press(page, NEXT, NEXT, A);
  await expect(page.locator(".tile")).toHaveText("2");
  await expectNumber(page, "rows", 4);
});

test("a remote opens the menu with its middle key, and moves through it with its arrows", async ({ page, open }) => {
  await open();
  await page.keyboard.press("Enter");
  await expect(page.locator(".panel-body")).toBeFocused();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(button(page, "Autoplay")).toBeFocused();
  await expectNumber(page, "moves", 0);
});
