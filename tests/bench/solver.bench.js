// scripts/bench solver [--games N] [--first-seed N] [--start POSITION] [--until TILE] [--unhurried] [--peer PEER]...:
// the built worker's wasm on one thread, beside any peers. --unhurried gives it the budget of autoplay's
// slower speeds. A peer is "ours" or "ours-unhurried", to compare the budgets, or a module that exports, as
// its default, a function from sixteen exponents to a direction: 0 up, 1 down, 2 left, 3 right. A position
// is sixteen exponents in hexadecimal, such as "edcb 189a 0000 0001".
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

import init, { GameBoard } from "../../target/npm/index.js";
import { DIST } from "../server.js";
import { mean, quantile, rounded } from "./common.js";

const { values: options } = parseArgs({
  options: {
    games: { type: "string", default: "100" },
    "first-seed": { type: "string", default: "1000000" },
    start: { type: "string" },
    until: { type: "string", default: "Infinity" },
    unhurried: { type: "boolean", default: false },
    peer: { type: "string", multiple: true, default: [] },
    player: { type: "string" },
  },
});
/** The variant of `Answer` that says that a table is still being built. */
const BUILDING = 3;
const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

/** Stands in for a Web Worker's globals, and speaks the protocol of crates/solver/src/worker/protocol.rs. */
async function startWorker() {
  const files = new Map(readdirSync(DIST).map((file) => [file, readFileSync(join(DIST, file))]));
  const named = (/** @type {RegExp} */ pattern) => [...files.keys()].find((file) => pattern.test(file)) ?? "";
  let reply = new Uint8Array();
  const scope = Object.assign(/** @type {object} */ (globalThis), { onmessage: /** @type {(event: { data: unknown }) => unknown} */ (() => {}), postMessage: (/** @type {typeof reply} */ message) => (reply = message) });
  const { default: started } = await import(`data:text/javascript;base64,${files.get(named(/^solver.*js$/))?.toString("base64")}`);
  await scope.onmessage({ data: files.get(named(/^solver.*wasm$/)) });
  for (const [file, bytes] of files) {
    const piece = file.match(/^network-(\w+)-/)?.[1];
    if (!piece) continue;
    scope.onmessage({ data: { piece, file: bytes } });
    if (reply.join() !== "1,0") throw new Error(`the worker did not take ${file}`);
  }
  /** @param {number} kind
   * @param {Uint8Array} cells
   * @param {number[]} rest */
  const ask = (kind, cells, rest) => {
    const side = Math.sqrt(cells.length);
    scope.onmessage({ data: Uint8Array.of(kind, side, side, cells.length, ...cells, ...rest) });
    return reply;
  };
  const play = (/** @type {Uint8Array} */ cells, isUnhurried = false) => ask(1, cells, [0, 0, 1, 1, 1, 1, 0, 0, Number(isUnhurried)])[3];
  /** Deals from the largest exact table, the corner block to 256, and asks again while that is being built. */
  const drill = () => {
    do scope.onmessage({ data: Uint8Array.of(5, 3, 8, 0) });
    while (reply[1] === BUILDING);
  };
  return { play, drill, hint: (/** @type {Uint8Array} */ cells) => ask(0, cells, [0]), memory: (await started()).memory };
}

/** @param {(cells: Uint8Array, move: number) => number} choose
 * @param {number} seed
 * @param {{ side?: number, mostMoves?: number, start?: number[], until?: number }} limits */
function playGame(choose, seed, { side = 4, mostMoves = Infinity, start, until = Infinity }) {
  const board = new GameBoard(side, { seed, odds: "classic" });
  if (start) new Uint8Array(engine.memory.buffer, board.cells, start.length).set(start);
  else board.generate();
  const top = () => 2 ** Math.max(...board.copy_cells());
  let moves = 0;
  for (; !board.is_game_over && moves < mostMoves && top() < until; moves++) {
    if (!board.move_cells(choose(board.copy_cells(), moves))) throw new Error("an illegal move");
  }
  const position = [...board.copy_cells()].map((exponent) => exponent.toString(36)).join("");
  return { moves, score: board.score, top: top(), position };
}

/** @param {(cells: Uint8Array) => number} choose */
function strength(choose) {
  const started = cpuMs();
  const limits = { start: options.start?.match(/\S/g)?.map((digit) => parseInt(digit, 16)), until: Number(options.until) };
  const games = Array.from({ length: Number(options.games) }, (_, index) => {
    const gameStarted = cpuMs();
    const game = playGame(choose, Number(options["first-seed"]) + index, limits);
    console.error(`${options.player}, game ${index + 1} of ${options.games}: ${game.score} points, ${game.top}, ${game.moves} moves, ${Math.round(cpuMs() - gameStarted)} ms, ends at ${game.position}`);
    return game;
  });
  const score = mean(games.map((game) => game.score));
  return {
    "mean score": Math.round(score),
    "standard error": Math.round(Math.sqrt(mean(games.map((game) => (game.score - score) ** 2)) / (games.length - 1))),
    "CPU ms a move": rounded((cpuMs() - started) / games.length / mean(games.map((game) => game.moves))),
    ...Object.fromEntries([2048, 8192, 16384, 32768, 65536].map((tile) => [`${tile}, %`, rounded(100 * mean(games.map((game) => Number(game.top >= tile))), 1)])),
  };
}

/** @param {string} player
 * @returns {Promise<(cells: Uint8Array) => number>} */
async function loadPlayer(player) {
  if (player !== "ours" && player !== "ours-unhurried") return (await import(pathToFileURL(resolve(player)).href)).default;
  const worker = await startWorker();
  return (cells) => worker.play(cells, player === "ours-unhurried");
}

const engine = await init();
if (options.player) {
  process.send?.(strength(await loadPlayer(options.player)), () => process.exit());
} else {
  const worker = await startWorker();
  /** @param {number} side
   * @param {number[]} [start] */
  const timeHints = (side, start) => {
    const times = /** @type {number[]} */ ([]);
    playGame((cells, move) => {
      const started = cpuMs();
      if (move % (side < 4 ? 3 : 20) === 0) times.push((worker.hint(cells), cpuMs() - started));
      return worker.play(cells);
    }, 1_000_000, { side, mostMoves: 2000, start });
    return { hints: times.length, "median, ms": rounded(quantile(times), 1), "95th percentile, ms": rounded(quantile(times, 0.95), 1) };
  };
  const hints = Object.fromEntries([2, 3, 4, 5, 6, 8].map((side) => [`${side}x${side}`, timeHints(side)]));
  console.table({ ...hints, "4x4 endgame": timeHints(4, [14, 13, 12, 1, ...Array(11).fill(0), 1]) });
  const megabytes = () => rounded(worker.memory.buffer.byteLength / 1e6, 0);
  console.log("Worker memory, MB:", megabytes());
  worker.drill();
  console.log("With the largest drill, MB:", megabytes());

  // One at a time, so that a peer that thinks by the clock has a core to itself.
  const results = /** @type {Record<string, unknown>} */ ({});
  for (const player of [options.unhurried ? "ours-unhurried" : "ours", ...options.peer]) {
    [results[player]] = await once(fork(fileURLToPath(import.meta.url), [...process.argv.slice(2), "--player", player]), "message");
  }
  console.table(results);
  process.exit();
}
