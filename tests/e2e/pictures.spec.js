// Reading a position from a picture of another game. Every picture is drawn here.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync, gzipSync } from "node:zlib";

import { DIST } from "../server.js";
import { board, button, circle, expect, install, expectNumber, layoutFaults, menu, test } from "./helpers.js";

const LATE = "b9735a2101401200";
const EARLY = "0010000002000310";

/** Runs in the page. A cell of `labels` has other text than its tile's, and `view` is the part that is kept. */
function paint({ cells, cols = 4, screen = [780, 1688], pitch = 170, isDark, font = "bold sans-serif", isRound, hidesEmpty, labels = {}, view, tilt = 0, type = "image/png" }) {
  const rows = cells.length / cols;
  const [gap, left, top] = [pitch / 9, (screen[0] - cols * pitch) / 2, (screen[1] - rows * pitch) / 2];
  const [fromX, fromY, width, height] = view ? [left + view[0] * pitch, top + view[1] * pitch, view[2] * pitch, view[3] * pitch] : [0, 0, ...screen];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { textAlign: "center", textBaseline: "middle" });
  const box = (colour, x, y, boxWidth, boxHeight, text = "", ink = "", radius = 8) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x, y, boxWidth, boxHeight, radius);
    pen.fill();
    pen.fillStyle = ink;
    pen.font = font.replace(" ", ` ${Math.min(boxHeight * 0.45, (1.25 * boxWidth) / text.length)}px `);
    pen.fillText(text, x + boxWidth / 2, y + boxHeight / 2);
  };
  box(isDark ? "#101318" : "#f4f1ea", -9, -9, width + 18, height + 18);
  pen.translate(-fromX, -fromY);
  pen.rotate(tilt);
  for (const [index, text] of ["2048", "1024", "4096"].entries()) box("#8a7f99", left + index * 1.3 * pitch, top - 0.9 * pitch, 1.2 * pitch, 0.6 * pitch, text, "#fff");
  box("#e0483c", left, top + (rows + 0.4) * pitch, cols * pitch, 0.6 * pitch, "Win 512 coins", "#ff0");
  box(isDark ? "#272c38" : "#a9b4bd", left - gap / 2, top - gap / 2, cols * pitch + gap, rows * pitch + gap);
  for (const [cell, letter] of [...cells].entries()) {
    const exponent = parseInt(letter, 36);
    if (hidesEmpty && !exponent) continue;
    // A colour says nothing of its tile.
    const colour = exponent ? `hsl(${cell * 67} 60% ${isDark ? 32 : 78}%)` : isDark ? "#303644" : "#bac4cc";
    const [x, y] = [left + (cell % cols) * pitch + gap / 2, top + Math.floor(cell / cols) * pitch + gap / 2];
    box(colour, x, y, pitch - gap, pitch - gap, labels[cell] ?? (exponent ? String(2 ** exponent) : ""), isDark ? "#fff" : "#222", isRound ? pitch : 8);
  }
  return canvas.toDataURL(type, 0.6).split(",")[1];
}

const picture = async (page, options) => ({ name: "shot", mimeType: "application/octet-stream", buffer: Buffer.from(await page.evaluate(paint, options), "base64") });

/** `how` is `drop` or `paste`. */
function give(page, { name, mimeType, buffer }, how = "drop") {
  return page.evaluate(([name, type, data, how]) => {
    const files = new DataTransfer();
    files.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], name, { type }));
    const options = { dataTransfer: files, clipboardData: files, bubbles: true, cancelable: true };
    document.body.dispatchEvent(how === "drop" ? new DragEvent(how, options) : new ClipboardEvent(how, options));
  }, [name, mimeType, buffer.toString("base64"), how]);
}

async function pick(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(file);
}

async function expectRead(page, cells) {
  await expect.poll(() => board(page)).toBe(cells);
  await expect(page.locator("[data-reading]")).toHaveAttribute("data-reading", "done");
}

/** A black PNG, whose file is tiny however many pixels it has. */
function blackPng(side) {
  const chunk = (name, data) => {
    const [body, numbers] = [Buffer.concat([Buffer.from(name), data]), Buffer.alloc(8)];
    numbers.writeUInt32BE(data.length);
    numbers.writeUInt32BE(crc32(body), 4);
    return Buffer.concat([numbers.subarray(0, 4), body, numbers.subarray(4)]);
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  for (const at of [0, 4]) header.writeUInt32BE(side, at);
  const pixels = deflateSync(Buffer.alloc(side * (1 + Math.ceil(side / 8))));
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), chunk("IHDR", header), chunk("IDAT", pixels), chunk("IEND", Buffer.alloc(0))]);
}

test("a picture opens the tool on its position, a second replaces it, and the game is untouched", async ({ page, site, open }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open("#seed=1");
  await circle(page, 5);
  const game = await board(page);
  await menu(page, "Settings");
  expect(site.requests.filter((file) => file.startsWith("reader"))).toEqual([]);

  await give(page, await picture(page, { cells: LATE }), "paste");
  await expectRead(page, LATE);
  await expect(page.locator("[data-hint]")).toBeVisible();
  const cutting = page.getByRole("img", { name: "The board in your picture" });
  const first = await cutting.getAttribute("src");
  expect(await cutting.evaluate((image) => image.naturalWidth)).toBeGreaterThan(400);
  expect(await layoutFaults(page)).toEqual([]);

  await pick(page, "Use a picture", await picture(page, { cells: EARLY }));
  await expectRead(page, EARLY);
  await expect(cutting).not.toHaveAttribute("src", first);
  await button(page, "Undo").click();
  await expectRead(page, LATE);
  await expect(cutting).toHaveAttribute("src", first);

  await button(page, "Back").click();
  await expectNumber(page, "moves", 5);
  await expect(page.locator("[data-help]")).toHaveAttribute("data-help", "no");
  expect(await board(page)).toBe(game);
});

test("it reads boards of any look, size and shape, and shows no needless doubt", async ({ page, open }) => {
  await open();
  for (const options of [
    { cells: "hgfedcba98765432" },
    { cells: LATE, isDark: true, font: "normal serif", screen: [1920, 1080], pitch: 110 },
    { cells: EARLY, isDark: true, type: "image/jpeg", screen: [590, 1280], pitch: 130 },
    { cells: LATE, font: "normal monospace", view: [0, 0, 4, 4] },
    { cells: "123004509", cols: 3, isRound: true },
    { cells: "0000111002000000", hidesEmpty: true },
    { cells: "c0a19b003200781", cols: 5, pitch: 140 },
    { cells: LATE + EARLY + "0".repeat(16) + "123456789abcdefg", cols: 8, screen: [1170, 2532], pitch: 140 },
  ]) {
    await give(page, await picture(page, options));
    await expectRead(page, options.cells);
    await expect(page.locator("[data-board]")).toHaveAttribute("data-cols", String(options.cols ?? 4));
    await expect(page.locator("[data-doubt]")).toHaveCount(0);
  }
});

test("it reads this game's own screen in every theme", async ({ page, open }) => {
  for (const theme of ["light", "dark", "classic", "contrast"]) {
    await open(`?theme=${theme}#board=${LATE}`);
    expect(await layoutFaults(page)).toEqual([]);
    await give(page, { name: "own.png", mimeType: "image/png", buffer: await page.screenshot() });
    await page.waitForSelector("[data-reading=done]");
    await expectRead(page, LATE);
  }
});

test("a cell that cannot be read is marked, and one tap corrects it", async ({ page, open }) => {
  await open();
  await give(page, await picture(page, { cells: LATE, labels: { 1: "over!", 6: "You" } }));
  const doubts = page.locator("[data-doubt]");
  await expect(doubts).toHaveCount(2);
  await page.keyboard.press("ArrowDown");
  await page.reload();
  await page.locator('[data-doubt][data-row="1"][data-col="2"]').click();
  await expect(page.locator(".pane")).toContainText("Row 2, column 3 is hard to read");
  await button(page, "4").click();
  await expect(doubts).toHaveAttribute("data-row", "0");
  await page.keyboard.type("512 ");
  await expect.poll(() => board(page)).toBe(LATE);
  await expect(doubts).toHaveCount(0);
  await expect(page.locator("[data-hint]")).toBeVisible();
});

test("a picture that cannot be used is refused with its cause, and the position stays", async ({ page, open }) => {
  await open(`#board=${EARLY}&view=analysis`);
  const png = (buffer) => ({ name: "any.png", mimeType: "image/png", buffer });
  await page.waitForSelector("[data-hint]");
  for (const [file, cause] of [
    [await picture(page, { cells: "3".repeat(16), labels: Array(16).fill("OK") }), "No 2048 board"],
    [await picture(page, { cells: LATE, view: [-0.2, -1, 4.4, 4.5] }), "cut off"],
    [png(blackPng(1)), "No 2048 board"],
    [await picture(page, { cells: LATE, view: [-0.2, -1, 4.4, 4] }), "cut off"],
    [{ name: "photo.heic", mimeType: "image/heic", buffer: Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic") }, "cannot open that picture"],
    [await picture(page, { cells: LATE, view: [0.5, -0.2, 3.7, 4.4] }), "cut off"],
    [png(blackPng(30_000)), "110 megapixels"],
    [await picture(page, { cells: LATE.repeat(9).slice(0, 81), cols: 9, pitch: 80 }), "up to 8 rows"],
    [png(blackPng(8192)), "No 2048 board"],
  ]) {
    await page.locator("#picker").setInputFiles(file);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.locator("[data-reading]")).toHaveAttribute("data-reading", "failed");
    expect(await board(page)).toBe(EARLY);
  }
  await page.evaluate((start) => {
    const files = new DataTransfer();
    files.items.add(new File([new Uint8Array(start), new Uint8Array(50_000_000)], "large.png"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer: files, bubbles: true }));
  }, [...blackPng(1)]);
  await expect(page.getByRole("alert")).toContainText("50 MB");
  await pick(page, "Choose another", await picture(page, { cells: LATE }));
  await expectRead(page, LATE);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a tilted photo of 50 megapixels is read", async ({ page, open }) => {
  await open();
  await give(page, await picture(page, { cells: LATE, screen: [8192, 6144], pitch: 800, tilt: 0.15, type: "image/jpeg" }));
  await expectRead(page, LATE);
});

test("a doubt about the size outlasts a reload, with its picture", async ({ page, open }) => {
  await open();
  await give(page, await picture(page, { cells: LATE.slice(0, 12) }));
  await page.waitForSelector("[data-size-doubt]");
  await page.reload();
  await expect(page.getByRole("img", { name: "The board in your picture" })).toBeVisible();
  await expect(page.locator(".ratings")).toContainText("may have been misread");
  await button(page, "Yes").click();
  await expect(page.locator("[data-size-doubt]")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "I played" })).toBeVisible();
});

test("on a small phone a tapped tile has the tile buttons in view, and a drag is still a move", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(`#/solve/4x4/classic/${EARLY}/move`);
  await page.waitForSelector("[data-hint]");
  await page.getByRole("gridcell").first().click();
  for (const chip of await page.locator(".chip").all()) await expect(chip).toBeInViewport({ ratio: 1 });
  await button(page, "64").click();
  await expect.poll(() => board(page)).toBe(`6${EARLY.slice(1)}`);
  const { x, y } = await page.getByRole("gridcell").first().boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 5, y + 50, { steps: 3 });
  await page.mouse.up();
  await expect(page).toHaveURL(/tile$/);
});

test("the reader is at most 200 KB, and a failed download of it can be retried", async ({ page, site, open }) => {
  const files = readdirSync(DIST).filter((file) => file.startsWith("reader"));
  expect(files).toHaveLength(2);
  expect(files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0)).toBeLessThanOrEqual(200_000);

  site.tamper = (file, body) => (file.startsWith("reader") ? null : body);
  await open();
  await give(page, await picture(page, { cells: LATE }));
  await expect(page.getByRole("alert")).toContainText("The picture reader did not download");
  site.tamper = (_, body) => body;
  await button(page, "Retry").click();
  await expectRead(page, LATE);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a picture that another app shares with the installed game is read offline, and then is gone", async ({ page, context, site, open }) => {
    await open();
    await install(page);
    const { share_target: target } = JSON.parse(readFileSync(join(DIST, "manifest.webmanifest")));
    site.tamper = () => null;

    // A stand-in for the system, which posts a form as the manifest describes it.
    const system = await context.newPage();
    await system.setContent(`<form action="${site.url}${target.action}" method="${target.method}" enctype="${target.enctype}"><input type="file" name="${target.params.files[0].name}"><button>Share</button></form>`);
    await system.locator("input").setInputFiles(await picture(page, { cells: LATE }));
    await button(system, "Share").click();
    await system.waitForSelector("[data-reading=done]");
    await expectRead(system, LATE);
    expect((await page.evaluate(() => caches.keys())).join()).not.toContain("shared");
  });
});
