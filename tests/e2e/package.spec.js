// The tarball, installed in an empty project.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { buildSync } from "esbuild";

import { sealed } from "../bench/common.js";
import { ROOT, serve } from "../server.js";
import { CIRCLE, button, circle, expect, fixture, number, test } from "./helpers.js";

test.describe.configure({ mode: "default" });
let tarball, project, engine, memory;
const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: "utf8" });
const spelt = (cells) => [...cells].map((exponent) => exponent.toString(36)).join("");
const view = (board) => new Uint8Array(memory.buffer, board.cells, board.size ** 2);
const PROGRAM = `import init, { Direction, GameBoard } from "game2048-engine";
  const { memory } = await init();
  const board = new GameBoard(4, { seed: 1, odds: "classic" });
  board.generate();
  board.move_cells(Direction.Up);
  console.log([new Uint8Array(memory.buffer, board.cells, 16).filter(Boolean).length, board.last_trace[0].to].join(" "));`;

test.beforeAll(async () => {
  tarball = join(ROOT, "target/package", readdirSync(join(ROOT, "target/package")).find((file) => file.endsWith(".tgz")));
  project = mkdtempSync(join(tmpdir(), "empty-"));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", tarball);
  engine = await import(pathToFileURL(join(project, "node_modules/game2048-engine/index.js")));
  ({ memory } = await engine.default());
});
test.afterAll(() => rmSync(project, { recursive: true }));

test("it is small, typed, and runs in Node and from a bundle", async ({ page, site }) => {
  expect(statSync(tarball).size).toBeLessThanOrEqual(40_000);
  for (const file of ["main.js", "main.ts"]) writeFileSync(join(project, file), PROGRAM);
  expect(run("node", "main.js").trim()).toBe("3 0");
  run(join(ROOT, "tests/node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "main.ts");
  buildSync({ entryPoints: [join(project, "main.js")], bundle: true, format: "esm", outfile: join(project, "bundle.js") });
  writeFileSync(join(project, "index.html"), '<link rel="icon" href="data:,"><script type="module" src="bundle.js"></script>');
  site.folder = project;
  const [message] = await Promise.all([page.waitForEvent("console"), page.goto(site.url)]);
  expect(message.text()).toBe("3 0");
});

test("a seed gives the same game as on the page", () => {
  const { GameBoard, Direction } = engine;
  const games = fixture("seeded-games.tsv").trim().split("\n").map((line) => line.split("\t")).filter(([size]) => /^(\d)x\1$/.test(size));
  expect(games).toHaveLength(5);
  for (const [size, odds, seed, start, moves, score, end] of games) {
    const board = new GameBoard(Number(size[0]), { seed: BigInt(seed), odds });
    expect([view(board).some(Boolean), board.is_game_over]).toEqual([false, false]);
    board.generate();
    expect(spelt(view(board))).toBe(start);
    const made = Array.from({ length: 2000 }, (_, turn) => board.move_cells(Direction[CIRCLE[turn % 4].slice(5)])).filter(Boolean);
    expect([made.length, board.score, spelt(board.copy_cells()), board.is_game_over]).toEqual([Number(moves), Number(score), end, size !== "8x8"]);
  }
});

test("a move takes its prediction, and leaves a trace", () => {
  const board = new engine.GameBoard(2);
  view(board).set([10, 10, 4, 5]);
  const trace = [{ from: 0, to: 0, merged: true }, { from: 1, to: 0, merged: true }, { from: 2, to: 2, merged: false }, { from: 3, to: 3, merged: false }];
  expect(board.prediction(engine.Direction.Left)).toEqual({ cells: Uint8Array.of(11, 0, 4, 5), points: 2048, moved: true, trace });
  board.generate();
  expect([board.move_cells(engine.Direction.Up), board.is_game_win, spelt(view(board))]).toEqual([false, false, "aa45"]);
  board.move_cells(engine.Direction.Left);
  expect([board.last_trace, board.last_spawn.cell, board.is_game_win, board.is_game_over]).toEqual([trace, 1, true, true]);
});

test("a 4 is rare by default", () => {
  let fours = 0;
  for (let seed = 0; seed < 40; seed++) {
    const board = new engine.GameBoard(16, { seed });
    for (let tiles = 1; tiles < 256; tiles++) board.generate();
    fours += view(board).filter((exponent) => exponent === 2).length;
  }
  expect(Math.abs(fours - 160)).toBeLessThan(50);
});

test("bad arguments throw clear errors, and break nothing", () => {
  const { GameBoard, Direction } = engine;
  for (const size of [1, 17, 2.5, NaN, -4, 2 ** 32 + 4, "4", undefined]) expect(() => new GameBoard(size)).toThrow("2 to 16");
  for (const seed of [-1, 0.5, 2n ** 64n, "1"]) expect(() => new GameBoard(4, { seed })).toThrow("seed must");
  expect(() => new GameBoard(4, { odds: "even" })).toThrow("odds must");
  const board = new GameBoard(2);
  for (const direction of [4, "left", undefined]) expect(() => board.move_cells(direction)).toThrow("direction must");
  view(board).fill(255);
  expect(() => board.move_cells(Direction.Up)).toThrow("must be exponents");
  view(board).set([1, 1, 0, 0]);
  expect(board.move_cells(Direction.Left)).toBe(true);
});

test("the canvas example plays to the end", async ({ page, site }) => {
  site.folder = join(project, "node_modules/game2048-engine");
  await page.goto(`${site.url}example/`);
  await expect(page.getByRole("status")).toHaveText("Score 0. Use the arrow keys.");
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const first = await picture();
  while (!(await page.getByRole("status").textContent()).includes("Game over")) for (const key of CIRCLE) await page.keyboard.press(key);
  expect(await picture()).not.toBe(first);
});

test("a replay code is played out, and has a seed only if every tile came from it", () => {
  const [seeded, placed] = fixture("replay-v1.txt").trim().split("\n");
  const replay = engine.read_replay(seeded);
  expect(replay).toEqual({ score: expect.any(Number), tile: expect.any(Number), moves: expect.any(Number), size: "4x4", odds: "classic", is_game_over: expect.any(Boolean), seed: expect.stringMatching(/^\d+$/) });
  expect(engine.read_replay(placed)).not.toHaveProperty("seed");
  // A fresh 3x3 game with rare odds and the seed 7, and no moves.
  expect(engine.read_replay(sealed([0, 3, 3, 1, 7, 0, 0]))).toEqual({ score: 0, tile: 2, moves: 0, size: "3x3", odds: "rare", is_game_over: false, seed: "7" });
  expect(() => engine.read_replay(seeded.slice(0, -5))).toThrow(/cut off|damaged/);
  expect(() => engine.read_replay(undefined)).toThrow("must be a string");
});

test("the host example lists scores from the unpacked zip on another origin, and rejects a false one", async ({ page, site }) => {
  const host = await serve(join(project, "node_modules/game2048-engine"));
  run("unzip", "-q", join(ROOT, "target/package/2048-site.zip"), "-d", "site");
  site.folder = join(project, "site");
  await page.addInitScript(() => addEventListener("2048:score", ({ detail }) => (window.report = detail)));
  await page.goto(`${host.url}example/host.html?game=${site.url}`);
  await page.frameLocator("iframe").locator("[data-board]").waitFor();
  const game = page.frames()[1];
  const buttons = () => game.getByRole("button").evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));
  expect(await buttons()).toEqual(["New game", "Mute"]);

  await circle(game, 20);
  const left = await number(game, "score");
  await button(game, "New game").click();
  await game.waitForSelector('[data-moves="0"]');
  await circle(game);
  const scores = [left, await number(game, "score")].sort((one, other) => other - one).map(String);
  const listed = page.locator("tbody td:first-child");
  await expect(listed).toHaveText(scores);
  expect(await buttons()).toEqual(["New game", "Mute", "Play again"]);

  await game.evaluate((origin) => parent.postMessage({ ...window.report, type: "2048:score", score: 99_999 }, origin), host.origin);
  await expect(page.getByRole("status")).toContainText("rejected");
  await expect(listed).toHaveText(scores);
  host.close();
});
