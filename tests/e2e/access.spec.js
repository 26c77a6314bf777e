import axe from "axe-core";

import { REPLAY, TIGHT_SPOT, board, button, circle, expect, expectNumber, link, menu, reload, test } from "./helpers.js";

const THEMES = { light: { colorScheme: "light" }, dark: { colorScheme: "dark" }, contrast: { contrast: "more" }, forced: { forcedColors: "active" } };
const PANELS = ["Board size", "Daily game", "History", "Share", "Settings", "Learn"];
const speech = (page) => page.locator("p[aria-live]");

for (const [theme, media] of Object.entries(THEMES)) {
  test(`axe finds nothing on any screen: ${theme}`, async ({ page, open }) => {
    await page.setViewportSize({ width: 390, height: 640 });
    await page.emulateMedia({ ...media, reducedMotion: "reduce" });
    await open();
    await page.evaluate(axe.source);
    // axe reads the colours that forced colours replace, so it cannot judge their contrast.
    const rules = { "target-size": { enabled: true }, "color-contrast": { enabled: theme !== "forced" } };
    const check = async (screen) => {
      const { violations } = await page.evaluate((rules) => window.axe.run({ rules, resultTypes: ["violations"] }), rules);
      expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), screen).toEqual([]);
    };
    await check("start");
    await circle(page);
    await check("over");
    await button(page, "Play again").click();
    await circle(page, 10);
    await button(page, "Menu").click();
    await check("menu");
    for (const panel of PANELS) {
      await button(page, panel).click();
      if (panel === "History") await page.waitForSelector("[data-game]");
      await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      await check(panel);
      await button(page, "Back to the menu").click();
    }
    await button(page, "History").click();
    await button(page, "Watch").click();
    await page.getByRole("slider").waitFor();
    await check("replay");
    await link(page, `#daily=${new Date().toISOString().slice(0, 10)}`);
    await button(page, "Hint").click();
    await check("confirm");
    await link(page, REPLAY);
    await button(page, "Review").click();
    await page.waitForSelector("[data-review=done]");
    await page.locator(".moment").first().click();
    await check("review");
    await link(page, "#/puzzles");
    await page.waitForSelector("[data-puzzle]");
    await check("puzzle");
    await link(page, "#/lesson/row");
    await page.keyboard.press("ArrowRight");
    await check("lesson");
    await link(page, "#/solve/4x4/classic/1200000000000000/tile");
    await check("solve");
    await link(page, "#/drill/two-rows/64");
    await button(page, "Before my move").click();
    await page.waitForSelector(".exact");
    await check("drill");
    await link(page, `${TIGHT_SPOT}&view=analysis`);
    await page.waitForSelector("[data-hint]");
    await check("analysis");
    await page.getByRole("gridcell").first().click();
    await check("editor");
    await link(page, TIGHT_SPOT);
    await button(page, "Hint").click();
    await page.waitForSelector("[data-hint]");
    await link(page, "#size=99");
    await check("hint and alert");
    await link(page, "#board=aa00000000000000");
    await page.keyboard.press("ArrowLeft");
    await check("won");
    await link(page, "#seed=1");
    await menu(page, "Autoplay");
    await check("autoplay");
  });
}

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
const VISIONS = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deuteranopia: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  tritanopia: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
};
const XYZ = [[0.434, 0.376, 0.19], [0.2126, 0.7152, 0.0722], [0.018, 0.109, 0.873]];
const times = (matrix, vector) => matrix.map((row) => Math.max(0, row.reduce((sum, weight, index) => sum + weight * vector[index], 0)));
const linear = (colour) => colour.match(/\d+/g).slice(0, 3).map((byte) => (byte > 10 ? ((byte / 255 + 0.055) / 1.055) ** 2.4 : byte / 3294));
function lab(rgb) {
  const [x, y, z] = times(XYZ, rgb).map(Math.cbrt);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

test("tiles differ with any colour vision, and their text has contrast", async ({ page, open }) => {
  const alike = [];
  for (const theme of ["light", "dark", "classic", "contrast"]) {
    await open(`?theme=${theme}#size=5&board=123456789abcdefghijk00000`);
    const styles = await page.locator(".face").evaluateAll((faces) => faces.map((face) => getComputedStyle(face)).map((style) => [style.backgroundColor, style.color]));
    const tiles = styles.map((colours) => colours.map(linear));
    expect(tiles).toHaveLength(20);
    tiles.forEach(([fill, ink], index) => {
      const lights = [fill, ink].map((colour) => times(XYZ, colour)[1] + 0.05);
      expect(Math.max(...lights) / Math.min(...lights), `text on ${2 ** (index + 1)}`).toBeGreaterThanOrEqual(4.5);
      for (const [vision, matrix] of Object.entries(VISIONS)) {
        tiles.slice(0, index).forEach(([smaller], place) => {
          const least = place === index - 1 ? 15 : index <= 10 && vision !== "tritanopia" ? 10 : -1;
          const [one, other] = [fill, smaller].map((colour) => lab(times(matrix, colour)));
          const distance = Math.hypot(...one.map((value, axis) => value - other[axis]));
          if (distance <= least) alike.push(`${theme}: ${2 ** (place + 1)} and ${2 ** (index + 1)}, ${vision}`);
        });
      }
    });
  }
  expect(alike).toEqual([]);
});

test("the end of a long panel can be reached by keyboard, at 200% zoom", async ({ page, open }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await open("#/help");
  await expect(async () => {
    await page.keyboard.press("ArrowDown");
    await expect(page.getByText("Gabriele Cirulli")).toBeInViewport({ ratio: 1, timeout: 100 });
  }).toPass({ intervals: [0] });
});

test("the game can be played without sight", async ({ page, open }) => {
  await open("#seed=1&size=2&board=aa40");
  await expect(page.getByRole("gridcell")).toHaveText(["1024", "1024", "16", "empty"]);
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("Shift+ArrowDown");
  await expect(speech(page)).toHaveText("16, row 2, column 1.");
  await page.keyboard.press("r");
  await expect(speech(page)).toHaveText("Row 1: 1024, 1024. Row 2: 16, empty.");
  await page.keyboard.press("ArrowUp");
  await expect(speech(page)).toHaveText("Up is blocked.");
  expect(await board(page)).toBe("aa40");
  await page.keyboard.press("ArrowLeft");
  await expect(speech(page)).toHaveText(/^Left\. Merged 2048\. Score 2,048\. New [24] at row \d, column 2\. You win/);
  await button(page, "Keep going").click();
  await expect(page.getByRole("application", { name: "Board" })).toBeFocused();
  await circle(page);
  await expect(speech(page)).toContainText("Game over");
});

test("a link opens with no focus ring", async ({ page, open }) => {
  await open("#seed=1");
  await expect(page.locator(":focus-visible")).toHaveCount(0);
});

test("a dialog holds the focus and the keys, and gives the focus back", async ({ page, open }) => {
  await open();
  await button(page, "Menu").press("Enter");
  await button(page, "Settings").press("Enter");
  for (const key of [...Array(20).fill("Tab"), "ArrowLeft", "ArrowDown"]) {
    await page.keyboard.press(key);
    expect(await page.evaluate(() => document.activeElement.closest(".screen"))).toBeNull();
  }
  await page.keyboard.press("Escape");
  await expect(button(page, "Menu")).toBeFocused();
  await expectNumber(page, "moves", 0);
});

test("theme and motion follow the system unless chosen", async ({ page, open }) => {
  const style = (selector, name) => page.locator(selector).first().evaluate((element, name) => getComputedStyle(element)[name], name);
  await open();
  const light = await style("body", "backgroundColor");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => style("body", "backgroundColor")).not.toBe(light);
  await menu(page, "Settings");
  await button(page, "Light").click();
  await button(page, "Slow").click();
  await reload(page);
  expect([await style("body", "backgroundColor"), await style(".tile", "transitionDuration")]).toEqual([light, "0.22s"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await style(".tile", "transitionDuration")).toBe("0s");
});

test("the browser's bars take the theme that is chosen", async ({ page, open }) => {
  await open("#/settings");
  await button(page, "Dark").click();
  await expect(page.locator("meta[name=theme-color]").first()).toHaveAttribute("content", "rgb(23, 18, 27)");
});

test("with reduced motion the merge and the new tile come at once", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await open("#board=1100000000000000");
  await page.clock.pauseAt((await page.evaluate("Date.now()")) + 5000);
  await page.keyboard.press("ArrowLeft");
  await expectNumber(page, "moves", 1);
  await expect(page.locator("[data-leaving], .waiting")).toHaveCount(0);
});

test("the focus stays in the game when what had it goes", async ({ page, open }) => {
  await open("#size=99");
  await button(page, "Dismiss").click();
  await expect(page.getByRole("application")).toBeFocused();
  await circle(page);
  await page.keyboard.press("z");
  await expect(page.getByRole("application")).toBeFocused();
});

test("a long panel scrolls by key, and a selection that ends outside it leaves it open", async ({ page, open }) => {
  await page.setViewportSize({ width: 900, height: 400 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("#/help");
  const { x, y } = await page.getByText("Swipe, drag").boundingBox();
  await page.mouse.move(x + 100, y + 10);
  await page.mouse.down();
  await page.mouse.move(20, y + 10);
  await page.mouse.up();
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.locator(".panel-body").evaluate((body) => body.scrollTop)).toBeGreaterThan(20);
  await page.mouse.click(20, 200);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("Space and Escape work after the slider has been clicked", async ({ page, open }) => {
  await open(REPLAY);
  await page.getByRole("slider").click();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "New game")).toBeVisible();
});
