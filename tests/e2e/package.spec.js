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
  const nodeTypes = ["--lib", "es2022", "--typeRoots", join(ROOT, "tests/node_modules/@types"), "--types", "node"];
  run(join(ROOT, "tests/node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", ...nodeTypes, "main.ts");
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
  for (const seed of [-1, 0.5, 2n ** 64n, "1e3", ""]) expect(() => new GameBoard(4, { seed })).toThrow("seed must");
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
  expect(engine.read_replay(`https://games.example/2048/?lang=de#replay=${seeded}&help=no\n`)).toEqual(replay);
  expect(() => engine.read_replay("1.".padEnd(200e6, "A"))).toThrow("16 MB");
  expect(() => engine.read_replay(undefined)).toThrow("must be a string");
});

test("a clone plays on by itself, and a replay is of the game as it was played", () => {
  const { GameBoard, Direction, read_replay } = engine;
  const play = (board, turns) => Array.from({ length: turns }, (_, turn) => board.move_cells(turn % 4)).filter(Boolean).length;
  const board = new GameBoard(4, { seed: "18446744073709551615" });
  board.generate();
  const [moves, copy, cells] = [play(board, 20), board.clone(), spelt(view(board))];
  const more = play(copy, 20);
  expect(spelt(view(board))).toBe(cells);
  expect(read_replay(board.to_replay())).toMatchObject({ moves, score: board.score, odds: "rare", seed: "18446744073709551615" });
  expect([play(board, 20), board.to_replay()]).toEqual([more, copy.to_replay()]);

  const placed = new GameBoard(3, { seed: 5 });
  placed.generate();
  view(placed)[4] = 9;
  play(placed, 12);
  expect(read_replay(placed.to_replay())).toMatchObject({ score: placed.score, tile: 512 });
  view(placed)[0] = 7;
  expect(() => placed.to_replay()).toThrow("after its first move");
  const large = new GameBoard(9);
  expect(() => new GameBoard(4).to_replay()).toThrow("tile");
  large.generate();
  large.move_cells(Direction.Up);
  expect(() => large.to_replay()).toThrow("2 to 8");
});

test("the bot's link opens its game on the site, which reviews it", async ({ page, open }) => {
  const link = run("node", "node_modules/game2048-engine/example/bot.js").trim();
  const { score, is_game_over } = engine.read_replay(link);
  await open(new URL(link).hash);
  expect([await number(page, "score"), is_game_over]).toEqual([score, true]);
  await button(page, "Review").click();
  await expect(page.locator("[data-cause]")).toBeVisible();
});

test("the contest's check runs in Node, and refuses a report that does not belong", async () => {
  const { check } = await import(pathToFileURL(join(project, "node_modules/game2048-engine/example/check.js")));
  const contest = { size: "4x4", odds: "classic", seed: "7" };
  const played = (seed) => {
    const board = new engine.GameBoard(4, { seed, odds: "classic" });
    board.generate();
    for (let turn = 0; turn < 40; turn++) board.move_cells(turn % 4);
    return { ...contest, help: false, score: board.score, replay: board.to_replay() };
  };
  const report = played(7);
  expect((await check(report, contest)).score).toBe(report.score);
  const refusals = [[{ size: "8x8", replay: "junk" }, "another board"], [{ seed: "8", replay: "junk" }, "other tiles"], [{ replay: "x".repeat(10_001) }, "too long"], [played(8), "other tiles"], [{ help: true }, "help"], [{ score: 1 }, "its moves give"]];
  for (const [change, cause] of refusals) await expect(check({ ...report, ...change }, contest)).rejects.toThrow(cause);
});

test("the contest lists each name once, from the unpacked zip on another site, and outlasts a reload", async ({ page, site }) => {
  const host = await serve(join(project, "node_modules/game2048-engine"));
  run("unzip", "-q", join(ROOT, "target/package/2048-site.zip"), "-d", "site");
  site.folder = join(project, "site");
  const address = `${host.url.replace("127.0.0.1", "localhost")}example/host.html?game=${site.url}&seed=7`;
  const playAs = async (name, moves) => {
    await page.getByLabel("Name").fill(name);
    await button(page, "Play").click();
    await page.frameLocator("iframe").locator('[data-moves="0"]').waitFor();
    const game = page.frames()[1];
    await circle(game, moves);
    const score = String(await number(game, "score"));
    await button(game, "New game").click();
    await expect(page.getByRole("status")).toContainText(`scored ${score}.`);
    return score;
  };
  await page.goto(address);
  const [first, other, best] = [await playAs("Ada", 20), await playAs("<b>Bo</b>", 40), await playAs(" ada ", Infinity)];
  const cells = page.locator("tbody td:nth-child(-n+2)");
  await page.reload();
  await expect(cells).toHaveText(["<b>Bo</b>", other, "Ada", first]);
  await page.goto(`${address}&keep=best`);
  await expect(cells).toHaveText(["ada", best, "<b>Bo</b>", other]);
  host.close();
});
