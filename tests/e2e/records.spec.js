import { REPLAY, board, button, circle, downloaded, drop, expect, expectNumber, fixture, link, menu, number, reload, test } from "./helpers.js";

const [, , , , MOVES, SCORE, END] = fixture("seeded-games.tsv").split("\n")[2].split("\t");

test("undo and redo cross a reload and the end, and bring the same spawn", async ({ page, open }) => {
  await open();
  await circle(page);
  const [end, best] = [await board(page), await number(page, "best")];
  await button(page, "Undo").click();
  await expect(page.locator("[data-overlay]")).toHaveCount(0);
  await reload(page);
  await button(page, "Redo").click();
  await expect(page.locator("[data-overlay]")).toContainText("No help");
  expect(await board(page)).toBe(end);
  await button(page, "Play again").click();
  await expectNumber(page, "best", best);
});

test("an undo asks nothing, is help once another move follows, and leaves the best to rise", async ({ page, open }) => {
  await open("#seed=1");
  const help = page.locator("[data-help]");
  await circle(page, 4);
  await button(page, "Undo").click();
  await expectNumber(page, "moves", 3);
  await expect(help).toHaveAttribute("data-help", "no");
  await circle(page);
  await expect(help).toHaveAttribute("data-help", "yes");
  await expect(page.locator("[data-overlay]")).not.toContainText("No help");
  const score = await number(page, "score");
  await button(page, "Play again").click();
  await expectNumber(page, "best", score);
  await menu(page, "History");
  await expect(page.locator(".plot text")).toHaveText([score.toLocaleString("en")]);
});

test("a replay opens at its end, and steps, scrubs, plays and branches", async ({ page, open }) => {
  await open(REPLAY);
  expect([await board(page), await number(page, "score")]).toEqual([END, Number(SCORE)]);
  await expect(page.getByRole("slider")).toHaveValue(MOVES);
  await page.keyboard.press("ArrowLeft");
  await expectNumber(page, "moves", MOVES - 1);
  await page.getByRole("slider").fill("20");
  await button(page, "Max").click();
  await button(page, "Play").click();
  await expectNumber(page, "moves", MOVES);
  await page.getByRole("button", { name: /^First 32/ }).click();
  const position = await board(page);
  await button(page, "Play from here").click();
  await expect(button(page, "New game")).toBeVisible();
  expect(await board(page)).toBe(position);
});

test("files come in by drop, picker and paste, and a bad one changes nothing", async ({ page, open }) => {
  await open();
  const [verse, position] = [fixture("verse.vrs"), await board(page)];
  await drop(page, Buffer.from(verse.slice(0, -1), "latin1"));
  await expect(page.getByRole("alert")).toContainText(`cut off in move ${MOVES}`);
  await page.locator("input[type=file]").setInputFiles({ name: "big", mimeType: "text/plain", buffer: Buffer.alloc(2 ** 24 + 1) });
  await expect(page.getByRole("alert")).toContainText("16 MB");
  expect(await board(page)).toBe(position);

  await drop(page, Buffer.from(verse, "latin1"));
  await expectNumber(page, "score", SCORE);
  await button(page, "Share").click();
  await page.getByText("More", { exact: true }).click();
  const buffer = await downloaded(page, "Save for 2048verse");
  await link(page, "#seed=2");
  await menu(page, "History");
  await page.getByText("Import and export").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByRole("button", { name: "Import a file" }).click()]);
  await chooser.setFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await expectNumber(page, "score", SCORE);

  await link(page, "#seed=2");
  await link(page, "#/files");
  await page.getByRole("textbox").fill(verse.normalize("NFD"));
  await button(page, "Open").click();
  await expectNumber(page, "score", SCORE);
});

test("a shared link goes to the clipboard, or is shown if that fails", async ({ page, context, site, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("?host=http://127.0.0.1:1#seed=1");
  await circle(page);
  await menu(page, "Share");
  await page.getByRole("button", { name: "The whole game" }).click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}${REPLAY}&help=no`);
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  await button(page, "Text").click();
  await expect(page.getByRole("textbox")).toHaveValue(`920 points, biggest tile 64\nNo help\n${site.url}${REPLAY}&help=no`);
});

test.describe("the share sheet", () => {
  test.use({ hasTouch: true });
  const OUTCOMES = { accepts: [null, ""], "is cancelled": ["AbortError", ""], fails: ["NotAllowedError", "Copied to the clipboard."] };
  for (const [name, [error, notice]] of Object.entries(OUTCOMES)) {
    test(`gets the link, and the page says what is true when it ${name}`, async ({ page, context, site, open }) => {
      await context.grantPermissions(["clipboard-write"]);
      await page.addInitScript((error) => {
        navigator.share = async ({ url }) => {
          setTimeout(() => (window.offered = url), 100);
          if (error) throw new DOMException("", error);
        };
      }, error);
      await open("#seed=1");
      await menu(page, "Share");
      await page.getByRole("button", { name: "The whole game" }).click();
      await expect.poll(() => page.evaluate("window.offered")).toBe(`${site.url}#seed=1`);
      await expect(page.locator(".notices")).toHaveText(notice);
    });
  }
});

test("a replay is saved under its own name and type", async ({ page, open }) => {
  await page.addInitScript(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => ((window.type = blob.type), create(blob));
  });
  await open(REPLAY);
  await button(page, "Share").click();
  await page.getByText("More", { exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save for 2048verse" }).click()]);
  expect([download.suggestedFilename(), await page.evaluate("type")]).toEqual([`2048-4x4-${SCORE}.vrs`, "application/octet-stream"]);
});

test("the original game's save is adopted, and left in place", async ({ page, open }) => {
  const tile = (x, y, value) => ({ position: { x, y }, value });
  const cells = [[tile(0, 0, 2), null, null, null], [null, null, tile(1, 2, 256), null], Array(4).fill(null), Array(4).fill(null)];
  const gameState = JSON.stringify({ grid: { size: 4, cells }, score: 1800, over: false, won: false, keepPlaying: false });
  await page.addInitScript((entries) => localStorage.length || Object.assign(localStorage, entries), { gameState, bestScore: "7040" });
  await open();
  expect([await board(page), await number(page, "score"), await number(page, "best")]).toEqual(["1000000008000000", 1800, 7040]);
  await button(page, "New game").click();
  await reload(page);
  expect([await number(page, "score"), await page.evaluate("localStorage.gameState")]).toEqual([0, gameState]);
});
