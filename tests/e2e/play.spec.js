import { serve } from "../server.js";
import { CIRCLE, board, button, circle, expect, expectNumber, layoutFaults, link, menu, number, reload, test } from "./helpers.js";

test("play, reload, win and lose", async ({ page, open }) => {
  await open("#board=aa00000000000000");
  expect(page.url()).not.toContain("#");
  await page.keyboard.press("a");
  await expect(button(page, "Keep going")).toBeFocused();
  await button(page, "Keep going").click();
  await circle(page, 12);
  const [position, score] = [await board(page), await number(page, "score")];
  await reload(page);
  expect([await board(page), await number(page, "score"), await number(page, "best")]).toEqual([position, score, 0]);
  await expect(page.locator("[data-overlay]")).toHaveCount(0);

  await circle(page);
  await expect(page.locator("[data-overlay=over]")).toBeVisible();
  expect(await layoutFaults(page)).toEqual([]);
  await expect(page.locator(".face:visible")).toHaveCount(16);
  await button(page, "Play again").click();
  await expect(page.locator(".tile")).toHaveCount(2);
});

test("a win that locks the board tells both", async ({ page, open }) => {
  await open("#size=2&board=aa45");
  await page.keyboard.press("h");
  await expect(page.locator("[data-overlay=won]")).toContainText("the game is over");
  await expect(page.locator("[data-overlay=won] button")).toHaveText(["Review", "Play again"]);
});

test("keys and taps in flight do not answer an overlay", async ({ page, open }) => {
  await page.clock.install();
  for (const [position, overlay] of [["aa00", "won"], ["2256", "over"]]) {
    await open(`?${overlay}#size=2&board=${position}`);
    await page.clock.pauseAt((await page.evaluate("Date.now()")) + 5000);
    for (const key of ["ArrowLeft", "Enter", "Space", "ArrowDown"]) await page.keyboard.press(key);
    const { x, y } = await button(page, "Play again").boundingBox();
    await page.mouse.click(x + 20, y + 20);
    await page.keyboard.down("Enter");
    await page.clock.resume();
    await expect(page.locator(".guarded")).toHaveCount(0);
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await expect(page.locator(`[data-overlay=${overlay}]`)).toBeVisible();
    await expectNumber(page, "moves", 1);
  }
});

test("a slip on New game loses nothing, and Space does not repeat it", async ({ page, open }) => {
  await open();
  await circle(page, 20);
  const position = await board(page);
  await button(page, "New game").click();
  await circle(page, 3);
  await page.keyboard.press("Space");
  await expectNumber(page, "moves", 3);
  await menu(page, "History");
  await page.getByRole("listitem").filter({ hasText: "20 moves" }).getByRole("button", { name: "Resume" }).click();
  await expect.poll(() => board(page)).toBe(position);
});

test("the best has the last merge even if the tab closes at once", async ({ page, context, open }) => {
  await open("#seed=1");
  await circle(page, 20);
  const [before, next] = [await number(page, "score"), await context.newPage()];
  for (const key of CIRCLE) await page.keyboard.press(key);
  await page.close();
  await open("", next);
  expect(await number(next, "best")).toBeGreaterThan(before);
  await expectNumber(next, "score", await number(next, "best"));
});

test("no key is lost in a burst", async ({ page, open }) => {
  await open("#size=8&seed=1");
  await page.evaluate(async (keys) => {
    for (let turn = 0; turn < 600; turn++) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: keys[turn % 4], bubbles: true }));
      if (turn < 200) await new Promise((done) => setTimeout(done, 5));
      // The rest come many to a render.
      else if (turn % 7 === 0) await null;
    }
  }, CIRCLE);
  await expectNumber(page, "moves", 600);
  const mashed = await board(page);
  await expect(page.getByRole("gridcell")).toHaveText([...mashed].map((digit) => (digit === "0" ? "empty" : String(2 ** parseInt(digit, 36)))));
  await link(page, "#size=8&seed=1");
  await circle(page, 600);
  expect([await board(page), await layoutFaults(page)]).toEqual([mashed, []]);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a resize or a hidden board in mid-slide leaves no ghost (motion: ${reducedMotion})`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion });
    await open("#seed=1&board=1111222233334444");
    await page.keyboard.press("ArrowLeft");
    await page.setViewportSize({ width: 568, height: 320 });
    await page.keyboard.press("ArrowRight");
    await page.evaluate(() => (document.body.hidden = true));
    await expect(page.locator("[data-leaving]")).toHaveCount(0);
    await page.evaluate(() => (document.body.hidden = false));
    await expect(page.locator(".face:visible")).toHaveCount((await board(page)).replaceAll("0", "").length);
    expect(await layoutFaults(page)).toEqual([]);
  });
}

test("a bad link is refused as text, and the game stays", async ({ page, open }) => {
  await open("#size=3x5&odds=rare");
  const position = await board(page);
  await link(page, "#board=<img src=x>");
  await expect(page.getByRole("alert")).toContainText("not “<”");
  expect([await board(page), position.length]).toEqual([position, 15]);
});

test("sound plays until it is muted, and the mute is remembered", async ({ page, open }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
  });
  await open();
  await circle(page, 1);
  await expect.poll(() => page.evaluate("notes")).toBeGreaterThan(0);
  await button(page, "Mute").click();
  await reload(page);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await circle(page, 9);
  await page.waitForTimeout(200);
  expect(await page.evaluate("notes")).toBe(0);
});

test("only the named host hears the reports", async ({ page, site, open }) => {
  const host = await serve();
  const queries = [host.origin, "*", site.origin].map((origin, seed) => `?host=${encodeURIComponent(origin)}&size=3&seed=${seed}`);
  const frames = queries.map((query) => `<iframe src="${site.url}${query}"></iframe>`).join("");
  host.tamper = () => `<script>heard = []; onmessage = (event) => heard.push(event.data)</script>${frames}`;
  await open();
  await page.goto(host.url);
  const games = page.frames().slice(1);
  for (const game of games.toReversed()) {
    await game.waitForSelector("[data-board]");
    await circle(game);
  }
  const named = games.find((game) => game.url().endsWith(queries[0]));
  const last = { type: "2048:score", score: await number(named, "score"), moves: await number(named, "moves"), size: "3x3", odds: "classic", reason: "over" };
  await expect.poll(() => page.evaluate("heard.filter((report) => report.reason === 'over')")).toEqual([{ ...last, tile: expect.any(Number), id: expect.any(String), help: false, daily: null, seed: "0", attempt: 1, replay: expect.any(String) }]);
  host.close();
});
