import { CIRCLE, TIGHT_SPOT, board, button, circle, expect, expectNumber, layoutFaults, link, menu, number, reload, test } from "./helpers.js";

async function reviewLostGame(page, open) {
  await open("#seed=1");
  await circle(page);
  await button(page, "Review").click();
  await page.waitForSelector("[data-review=done]");
}

test("a review opens on why the game was lost, and asks for the better move before it shows it", async ({ page, open }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await reviewLostGame(page, open);
  const cause = page.locator("[data-cause]");
  await expect(cause).toContainText(/you made \d+\. .*move \d+/i);
  const from = await cause.getAttribute("data-from");
  await expectNumber(page, "moves", from - 1);
  await expect(page.locator("[data-moment]").first()).toHaveAttribute("data-moment", from);
  await expect(page.locator(".chart")).toBeInViewport({ ratio: 1 });
  const turn = page.locator("[data-moment]").first();
  await turn.click();
  const { moment, before, after } = await turn.evaluate((element) => ({ ...element.dataset }));
  await expectNumber(page, "moves", moment - 1);
  expect(before - after).toBeGreaterThan(0);
  if ((await turn.textContent()).includes("%")) await expect(page.locator(".explanation")).toContainText(`fell from ${before}% to ${after}%`);
  await expect(page.locator(".tag")).toHaveText(["Played"]);
  await expect(page.locator("[data-review]")).not.toContainText(/points less|approximate/);
  expect(await number(page, "accuracy")).toBeLessThan(80);

  const position = await board(page);
  await button(page, "Watch both moves").click();
  await expect(page.getByText("What you played").first()).toBeVisible();
  await expect.poll(() => board(page)).not.toBe(position);
  await button(page, "Stop").click();
  expect(await board(page)).toBe(position);
  await expect(page.locator(".tag")).toHaveText(["Played", "Better"]);
  await page.getByRole("slider").fill("30");
  await expect(page.locator("[data-moves]")).toContainText("Move 31");
});

test("a review is kept, and opens again with no solver", async ({ page, open }) => {
  await reviewLostGame(page, open);
  const accuracy = await number(page, "accuracy");
  await link(page, `${new URL(page.url()).hash}/learn`);
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.addInitScript(() => delete window.Worker);
  await reload(page);
  await expectNumber(page, "accuracy", accuracy);
});

test("on a phone the board, the story and one bright button come first, and the whole review scrolls", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await reviewLostGame(page, open);
  for (const part of ["[data-board]", "[data-cause]", "button.primary"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await page.locator(".habit").scrollIntoViewIfNeeded();
  await expect(page.locator("[data-board]")).not.toBeInViewport({ ratio: 1 });
});

test("one next step leads from a review to a lesson, three puzzles, practice and a game that checks the habit", async ({ page, open }) => {
  test.slow();
  await reviewLostGame(page, open);
  const [lesson, next] = [await page.locator("[data-cause]").getAttribute("data-cause"), page.locator("[data-next]")];
  await next.click();
  await expect(page).toHaveURL(new RegExp(`/lesson/${lesson}$`));
  const onward = button(page, "Show me").or(button(page, "Next")).or(next);
  for (let label; !(label = await onward.textContent()).startsWith("Three puzzles"); ) {
    await onward.click();
    if (label === "Show me") await page.getByRole("button", { name: new RegExp(`^${await page.locator(".arrow").getAttribute("data-toward")}$`, "i") }).click();
  }
  await next.click();
  for (let puzzle = 1; puzzle <= 3; puzzle++) {
    await page.waitForSelector("[data-puzzle=asking]");
    for (const key of CIRCLE) await page.keyboard.press(key);
    await expect(page.locator(".tally")).toHaveText(`${puzzle} of 3`);
    await (puzzle < 3 ? button(page, "Next") : next).click();
  }
  const play = page.locator(".play");
  await expect(play).toHaveAttribute("data-standing", "practice");
  for (let tries = 1; (await play.getAttribute("data-standing")) === "practice"; tries++) {
    await circle(page);
    await expect(page.locator("[data-overlay]")).toContainText(new RegExp(`Goal made in [01] of ${tries} tr`));
    await page.locator("[data-overlay]:not(.guarded) .primary").click();
    await expectNumber(page, "moves", 0);
  }
  await expect(play).toHaveAttribute("data-habit", lesson);
  await expect(page.locator(".habit-line")).toBeInViewport({ ratio: 1 });
  await circle(page);
  await expect(page.locator("[data-overlay]")).toContainText(new RegExp(`${await number(page, "held")}% of .*before`));
  await expect(play).toHaveAttribute("data-help", "no");
});

test("the third game brings a level, and the next morning has today's game one tap away", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.setFixedTime("2026-12-25T12:00");
  await open("#daily=2026-12-25");
  for (let games = 1; games <= 3; games++) {
    if (games > 1) await page.locator("[data-overlay]:not(.guarded) .primary").click();
    await expectNumber(page, "moves", 0);
    await circle(page);
  }
  const level = page.locator("[data-level]");
  await expect(level).toHaveAttribute("data-of", "3");
  await expect(level).toBeInViewport({ ratio: 1 });
  const text = await level.textContent();
  expect(text).toBe(`You made ${await number(page, "level")} in ${await number(page, "made")} of your last 3 games.`);
  await menu(page, "History");
  await expect(page.locator("dialog [data-level]")).toHaveText(text);
  await expect(page.locator(".overview > section option")).toHaveText(["Score", "Biggest tile"]);
  await button(page, "Close").click();
  await expect(page).not.toHaveURL(/#/);

  await page.clock.setFixedTime("2026-12-26T08:00");
  await reload(page);
  const today = page.locator("[data-overlay]:not(.guarded) .primary");
  await expect(today).toHaveText("Today's game");
  await expect(page.locator(".streak").last()).toHaveText("1");
  expect(await layoutFaults(page)).toEqual([]);
  await today.click();
  await expect(page.locator(".play")).toHaveAttribute("data-daily", "2026-12-26");
});

test("a puzzle hides its answer, judges a move and goes on", async ({ page, open }) => {
  await open();
  await menu(page, "Learn");
  await page.getByRole("button", { name: "Find the better move" }).click();
  const puzzle = page.locator("[data-puzzle]");
  await expect(puzzle).toHaveAttribute("data-puzzle", "asking");
  await expect(page.locator(".arrow, .tag, [data-hint]")).toHaveCount(0);
  const [position, outcomes] = [await board(page), []];
  for (const key of CIRCLE) {
    await page.keyboard.press(key);
    outcomes.push(await puzzle.getAttribute("data-puzzle"));
    await page.keyboard.press("z");
    await expect(puzzle).toHaveAttribute("data-puzzle", "asking");
  }
  expect(outcomes.filter((outcome) => outcome === "right")).toHaveLength(1);
  await page.keyboard.press(CIRCLE[outcomes.indexOf("wrong")]);
  await expect(page.locator(".feedback")).toContainText("falls from");
  await expect(button(page, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(puzzle).toHaveAttribute("data-puzzle", "asking");
  expect(await board(page)).not.toBe(position);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  test("the help has no keys, and leads to a lesson that can be played", async ({ page, open }) => {
    await open("#/help");
    await expect(page.getByText("WASD")).toBeHidden();
    await button(page, "The full row").click();
    await button(page, "Right").click();
    await expect(page.locator(".feedback")).toContainText("pulled the 256 out of its corner");
    await button(page, "Take it back").click();
    await button(page, "Down").click();
    await expect(page.locator(".feedback")).toContainText("Well done");
    expect(await layoutFaults(page)).toEqual([]);
  });

  test("a hint says why, and stays on", async ({ page, open }) => {
    await open(TIGHT_SPOT);
    await button(page, "Hint").click();
    await button(page, "Why?").click();
    await expect(page.locator("[data-hint=up]")).toContainText("could end the game");
    await button(page, "Always hint, on every move").click();
    expect(await layoutFaults(page)).toEqual([]);
    await page.keyboard.press("ArrowUp");
    await expectNumber(page, "moves", 1);
    await expect(page.locator("[data-hint]")).toBeVisible();
  });
});

test("a drill builds its table on the device, and scores each move against it", async ({ page, site, open }) => {
  await open("#/learn");
  await button(page, "Two rows").click();
  await expect(page.locator(".feedback")).toContainText("Make another 128.", { timeout: 20_000 });
  await expect(page.locator(".exact")).toHaveCount(0);
  await button(page, "Before my move").click();
  const best = await page.locator(".exact .choice-of-solver .unseen").first().textContent();
  await button(page, "After my move").click();
  await page.keyboard.press(`Arrow${best}`);
  await expect(page.locator(".exact .played.choice-of-solver")).toContainText(/\d%/);
  await expect(page.locator(".figures dd")).toHaveText(["100%", "1", "1"]);
  expect(site.requests.filter((file) => file.startsWith("network"))).toEqual([]);
});

test("a goal link is won by its tile, and Play again returns to it", async ({ page, open }) => {
  await open("#board=b880000000000000&goal=512");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("[data-overlay=won]")).toContainText("You made 512!");
  await button(page, "Play again").click();
  await expect.poll(() => board(page)).toBe("b880000000000000");
});

test("a move that shifts a big tile gets no exact chance", async ({ page, open }) => {
  await open("#board=edc19ab180001000&view=analysis");
  await expect(page.locator(".exact .option > span:nth-of-type(2)")).toHaveText(["blocked", "29.36%", "–", "–"], { timeout: 60_000 });
});
