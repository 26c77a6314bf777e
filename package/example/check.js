// The check of one entry. It needs no browser, so a server can run it too.
import init, { read_replay } from "../index.js";

/** @typedef {{ size: string, odds: "classic" | "rare", seed: string }} Contest */

/** About 30,000 moves, which take a few hundredths of a second to replay. */
const LONGEST_REPLAY = 10_000;

/** Returns what a report's replay comes to. It throws, and names the cause, if the report does not belong in the contest.
 * @param {{ size?: unknown, odds?: unknown, seed?: unknown, help?: unknown, score?: unknown, replay?: unknown }} report
 * @param {Contest} contest */
export async function check(report, contest) {
  /** @param {typeof report} game */
  const checkTiles = (game) => {
    if (game.size !== contest.size || game.odds !== contest.odds) throw new Error("it is on another board");
    if (game.seed !== contest.seed) throw new Error("it has other tiles");
  };
  checkTiles(report);
  if (report.help !== false) throw new Error("it had help");
  if (typeof report.replay !== "string") throw new Error("it has no replay");
  if (report.replay.length > LONGEST_REPLAY) throw new Error("its replay is too long");
  await init();
  const game = read_replay(report.replay);
  // The report was only the player's word, and the replay has the last one.
  checkTiles(game);
  if (game.score !== report.score) throw new Error(`its moves give ${game.score} points`);
  return game;
}
