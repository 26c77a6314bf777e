import { serve } from "../server.js";
import { REPLAY, board, button, circle, expect, expectNumber, menu, reload, test } from "./helpers.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

test("Back and Forward go through the history, a review and its analysis", async ({ page, site, open }) => {
  await open("#size=3&seed=1");
  await circle(page);
  await button(page, "Play again").click();
  await circle(page, 2);
  await menu(page, "History");
  await expect(page).toHaveURL(/#\/history$/);
  await page.locator("[data-game]").last().getByRole("button", { name: "Review" }).click();
  await page.waitForSelector("[data-review=done]");
  await page.getByRole("slider").fill("9");
  await button(page, "Analyse position").click();
  const position = await board(page);
  await reload(page);
  expect(await board(page)).toBe(position);

  await page.goBack();
  await expect(heading(page, "Review")).toBeVisible();
  await expectNumber(page, "moves", 9);
  await page.goBack();
  await expect(heading(page, "History")).toBeVisible();
  await page.goForward();
  await expectNumber(page, "moves", 9);
  await button(page, "Back").click();
  await button(page, "Close").click();
  await expect(page).toHaveURL(site.url);
  await expectNumber(page, "moves", 2);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("Back from a replay brings its row of the history into view", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await open("#size=2");
  for (let game = 0; game < 5; game++) {
    await circle(page);
    await button(page, "New game").press("Enter");
  }
  await menu(page, "History");
  await button(page, "Review").last().click();
  await page.getByRole("slider").waitFor();
  await page.goBack();
  await expect(page.locator("[data-game]").last()).toBeInViewport();
});

test("scrubbing stays within Safari's limit on writes, and the address ends where the replay does", async ({ page, open }) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...given) => (window.writes++, replace(...given));
  });
  await open(REPLAY);
  await page.evaluate(() => {
    for (let turn = 0; turn < 301; turn++) dispatchEvent(new KeyboardEvent("keydown", { key: turn % 2 ? "End" : "Home" }));
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
  });
  await expect(page).toHaveURL(/#\/replay\/.*\/1$/);
  expect(await page.evaluate("writes")).toBeLessThan(100);
  await reload(page);
  await expectNumber(page, "moves", 1);
});

test("an address that names a game from elsewhere says so", async ({ page, site, open }) => {
  await open("#/review/1a-2b/3");
  await expect(page.getByRole("alert")).toHaveText("That game is not on this device.");
  await expect(page).toHaveURL(site.url);
});

test("in a frame, nothing is added to the host's history", async ({ page, site }) => {
  const host = await serve();
  host.tamper = () => `<iframe src="${site.url}" width="400" height="700"></iframe>`;
  await page.goto(host.url);
  const [game, length] = [page.frames()[1], await page.evaluate("history.length")];
  await menu(game, "Solve my board");
  await button(game, "Back").click();
  await menu(game, "Settings");
  await button(game, "Close").click();
  await expect(game.getByRole("dialog")).toHaveCount(0);
  expect(await page.evaluate("history.length")).toBe(length);
  host.close();
});
