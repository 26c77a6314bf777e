import { readFileSync } from "node:fs";

import jsQR from "jsqr";

import { REPLAY, board, button, circle, downloaded, expect, expectNumber, layoutFaults, link, menu, number, ready, reload, test } from "./helpers.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"], timezoneId: "UTC" });

async function copied(page) {
  await expect(page.locator(".notice")).toContainText(/copied/i);
  return page.evaluate(() => navigator.clipboard.readText());
}
const settled = (page) => expect(page.locator(".overlay:not(.guarded)")).toBeVisible();

test("the win leaves its tile in view, and is shared as a picture with its link", async ({ page, open }) => {
  await open("#board=aa00000000000000");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".tile.star")).toHaveAttribute("data-value", "2048");
  await expect(page.locator("[data-overlay=won]")).toContainText("2,048 points");
  const [overlay, tiles] = [await page.locator("[data-overlay]").boundingBox(), await page.locator("[data-board]").boundingBox()];
  expect(overlay.y).toBeGreaterThan(tiles.y + tiles.height);
  await settled(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Share a picture").click()]);
  const picture = readFileSync(await download.path());
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1080]);
  expect(await copied(page)).toMatch(/^2,048 points, biggest tile 2048\nPractice\nhttp.*#replay=/);
});

test("a phone's share sheet gets the picture as a file", async ({ page, open }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "maxTouchPoints", { value: 1 });
    navigator.canShare = () => true;
    navigator.share = async ({ files, text }) => (window.shared = [files[0].type, text.includes("#replay=")]);
  });
  await open("#seed=1");
  await circle(page);
  await settled(page);
  await button(page, "Share a picture").click();
  await expect.poll(() => page.evaluate("window.shared")).toEqual(["image/png", true]);
});

test("the daily game gives a result, whose link opens the real one", async ({ page, open }) => {
  await page.clock.setFixedTime(new Date("2027-03-01T22:30:00Z"));
  await open();
  await menu(page, "Daily game");
  await expect(page.getByRole("dialog")).toContainText("1 h 30 min");
  await expect(page.locator(".days button:enabled")).toHaveCount(1);
  await button(page, "Play today's game").click();
  await expect(page.locator("[data-daily]")).toHaveAttribute("data-daily", "2027-03-01");
  await circle(page);
  await expect(button(page, "Daily: a streak of 1 day")).toBeVisible();
  await button(page, "See result").click();
  await button(page, "Share result").click();
  expect(await copied(page)).toMatch(/^Daily 2048, Mar 1, 2027\n(.{4}\n){4}.*\nFirst try, with no help\n🔥 1 day in a row\nhttp.*#daily=2027-03-01$/u);
});

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("the daily game goes by the local calendar, on a night when the clocks change too", async ({ page, open }) => {
    await open();
    for (const time of ["2027-03-12T09:00-08:00", "2027-03-13T22:00-08:00", "2027-03-14T01:00-08:00"]) {
      await page.clock.setFixedTime(new Date(time));
      await menu(page, "Daily game");
      await button(page, "Play today's game").click();
      await expect(page.locator("[data-daily]")).toHaveAttribute("data-daily", time.slice(0, 10));
      await circle(page, 1);
    }
    await menu(page, "Daily game");
    await expect(page.locator(".figures dd")).toHaveText(["3 days", "22 h 0 min"]);
  });
});

test("a challenge on tiles that were played before shows its rival and its label, and ends head to head", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open();
  await circle(page, 30);
  const points = await number(page, "score");
  await menu(page, "Share");
  await page.getByRole("button", { name: "The whole game" }).click();
  await page.goto((await copied(page)).replace("replay=", "challenge="));
  await ready(page);
  await expectNumber(page, "rival", points);
  await expect(page.locator(".caption")).toHaveText(new RegExp(`Beat ${points} Biggest tile \\d+ Not the first try`));
  await circle(page, 30);
  await reload(page);
  await expectNumber(page, "rival", points);
  await circle(page);
  await expect(page.locator("[data-overlay]")).toContainText("Not the first try");
  await expect(page.locator(".play")).toHaveAttribute("data-standing", "repeat");
  await settled(page);
  expect(await layoutFaults(page)).toEqual([]);
  await button(page, "Send it back").click();
  expect(await copied(page)).toMatch(/#answers-help=no&answers=.*&repeat=yes&challenge=/);
  await menu(page, "History");
  await expect(page.locator("[data-game][data-standing=repeat]")).toContainText("Not the first try");
  await expect(page.locator("[data-game][data-standing=counts] .standing")).toHaveCount(0);
});

test("a shared replay introduces itself, and can be played against", async ({ page, open }) => {
  await open(REPLAY);
  const points = await number(page, "score");
  await expect(page.getByRole("heading", { name: "A shared game of" })).toBeVisible();
  await button(page, "Try to beat it").click();
  await expectNumber(page, "rival", points);
  await expectNumber(page, "moves", 0);
});

test("the clock runs between moves", async ({ page, open }) => {
  await open("#/settings");
  await page.getByRole("switch", { name: "Clock" }).click();
  await button(page, "Close").click();
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await circle(page, 1);
  await expect(page.getByRole("timer")).toHaveText("0:01");
});

test("Solve my board takes a tap a cell and two a move, and outlasts the app being closed", async ({ page, open }) => {
  await open();
  await menu(page, "Solve my board");
  for (const tile of "256 128 64 8 4 16 32 2 2 8 Empty 4 2 Empty Empty Empty".split(" ")) await button(page, tile).click();
  await page.waitForSelector("[data-hint]");
  expect(await board(page)).toBe("8763245113021000");
  await page.getByRole("button", { name: "I played" }).click();
  const slid = await board(page);
  await open();
  await menu(page, "Solve my board");
  await button(page, "4").click();
  await page.getByRole("button", { name: "New 4" }).first().click();
  await page.waitForSelector("[data-hint]");
  expect(await board(page)).toBe(slid.replace("0", "2"));
});

test("a theme in the address holds for the visit, and goes into the embed code", async ({ page, open }) => {
  const look = page.locator("html");
  await open("?theme=classic#/share");
  await expect(look).toHaveAttribute("data-look", "classic");
  await page.getByText("More", { exact: true }).click();
  await page.getByRole("button", { name: "Put it on your site" }).click();
  expect(await copied(page)).toMatch(/^<iframe src="http[^"#]*\?theme=classic"/);
  await link(page, "#/settings");
  await expect(button(page, "Classic")).toHaveAttribute("aria-pressed", "true");
  await button(page, "System").click();
  await expect(look).toHaveAttribute("data-look", "light");
  await button(page, "Dark").click();
  await expect(look).toHaveAttribute("data-look", "dark");
  await open("?theme=plaid");
  await expect(look).toHaveAttribute("data-look", "dark");
});

test("the page says what it is before any script runs", async ({ request, site }) => {
  const html = await (await request.get(site.url)).text();
  expect(html).toMatch(/<title>2048: \w+/);
  expect(html).toContain("Slide the tiles to join equal numbers");
  const [preview] = html.match(/[^"=]*preview\.png/);
  expect((await (await request.get(site.url + preview)).body()).readUInt32BE(16)).toBe(1200);
});

test("on a tall phone Undo and Hint are under the thumb, and Redo comes after Undo", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open();
  for (const name of ["Undo", "Hint"]) expect((await button(page, name).boundingBox()).y).toBeGreaterThan(844 * 0.66);
  await circle(page, 3);
  await button(page, "Undo").click();
  expect((await button(page, "Redo").boundingBox()).x).toBeGreaterThan((await button(page, "Undo").boundingBox()).x);
});

test("two friends in two profiles see one result, and the game in play stays", async ({ page, browser, open }) => {
  await open();
  await circle(page, 30);
  const sent = await number(page, "score");
  await menu(page, "Share");
  await page.getByRole("button", { name: "The whole game" }).click();
  const challenge = (await copied(page)).split("#")[1];
  await button(page, "Close").click();
  await circle(page, 45);

  const friend = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"], serviceWorkers: "block" });
  await open(`#${challenge}`, friend);
  await button(friend, "Try to beat it").click();
  await expectNumber(friend, "rival", sent);
  await circle(friend);
  await settled(friend);
  const answered = await number(friend, "score");
  await button(friend, "Send it back").click();
  const reply = `#${(await copied(friend)).split("#")[1]}`;
  const [ours, theirs] = [sent, answered].map((points) => points.toLocaleString("en"));
  for (const [tab, title, scores] of [[page, "Your rival wins", [ours, theirs]], [friend, "You beat your rival!", [theirs, ours]]]) {
    await link(tab, reply);
    await expect(tab).toHaveURL(/#\/result/);
    await reload(tab);
    await expect(tab.getByRole("heading", { name: title })).toBeVisible();
    await expect(tab.locator(".figures dt + dd")).toHaveText(scores);
    await expect(tab.getByText("On the board: Your rival")).toBeVisible();
  }
  await friend.close();
  await button(page, "Back").click();
  await expectNumber(page, "moves", 45);
  await menu(page, "History");
  await button(page, "See result").click();
  await button(page, "Rematch").click();
  await expectNumber(page, "rival", answered);
});

test("Copy in the share sheet of iOS, which drops a link beside a text, still has the link", async ({ page, open }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "maxTouchPoints", { value: 1 });
    navigator.canShare = () => true;
    navigator.share = async ({ text, url }) => (window.pasteboard = text || url);
  });
  await open();
  await circle(page, 9);
  await menu(page, "Share");
  await button(page, "Text").click();
  await expect.poll(() => page.evaluate("window.pasteboard")).toMatch(/points.*#replay=/s);
});

test("the picture's words run from right to left in Arabic", async ({ page, open }) => {
  await page.addInitScript(() => (CanvasRenderingContext2D.prototype.fillText = function () { window.direction = this.direction; }));
  await open("?lang=ar#board=aa00000000000000");
  await page.keyboard.press("ArrowLeft");
  await page.locator(".overlay:not(.guarded) .extras button").click();
  await expect.poll(() => page.evaluate("window.direction")).toBe("rtl");
});

test("a camera reads the code for another device, which opens on the game with its best", async ({ page, browser, open }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 844 });
  await open();
  await circle(page, 60);
  await menu(page, "Share");
  await page.getByRole("button", { name: "Continue on another device" }).click();
  const photo = await page.getByRole("img", { name: "QR code" }).screenshot({ animations: "disabled" });
  const { data, width, height } = await page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const { data, width, height } = context.getImageData(0, 0, bitmap.width, bitmap.height);
    return { data, width, height };
  }, [...photo]);
  const scanned = jsQR(data, width, height).data;
  await expect(page.locator("[data-carry]")).toHaveAttribute("data-carry", scanned);

  const laptop = await browser.newPage({ serviceWorkers: "block" });
  await laptop.goto(scanned);
  await expectNumber(laptop, "moves", 60);
  await expectNumber(laptop, "best", await number(page, "best"));
  await expect(laptop.locator(".play")).toHaveAttribute("data-standing", "counts");
  await laptop.close();
});

test("a game that is too long for a code goes to the other device as a file", async ({ page, open }) => {
  await open("#size=8&seed=1&board=" + "b".padEnd(64, "0"));
  await circle(page, 4200);
  await menu(page, "Share");
  await page.getByRole("button", { name: "Continue on another device" }).click();
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  expect(String(await downloaded(page, "Save the file"))).toBe(await page.locator("[data-carry]").textContent());
});

test("a double tap on Delete or Restore acts once, on its own row", async ({ page, open }) => {
  await open();
  for (const moves of [3, 4, 5, 6]) {
    await circle(page, moves);
    await button(page, "New game").click();
  }
  await menu(page, "History");
  for (const left of [3, 2]) {
    await button(page, "Delete").first().dblclick({ delay: 60 });
    await expect(page.locator("[data-game]")).toHaveCount(left);
  }
  await expect(page.locator(".games [aria-pressed=true]")).toHaveCount(0);
  await button(page, "Recently deleted").click();
  await button(page, "Restore").first().dblclick({ delay: 60 });
  await expect(page.locator(".history:not(.guarded) .games li")).toHaveCount(1);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const [locale, week] of [["en-US", "SMTWTFS"], ["en-GB", "MTWTFSS"]]) {
  test(`the calendar has the week of ${locale}`, async ({ browser, open }) => {
    const page = await browser.newPage({ locale, serviceWorkers: "block" });
    await open("#/daily", page);
    await expect(page.locator(".days small")).toHaveText([...week]);
    await page.close();
  });
}
