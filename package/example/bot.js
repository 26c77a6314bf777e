// Plays a game by looking one move ahead, and prints a link that shows it on the site.
import init, { Direction, GameBoard } from "../index.js";

await init();
const board = new GameBoard(4, { seed: 1, odds: "classic" });
const moves = [Direction.Left, Direction.Down, Direction.Right, Direction.Up];
const scoreAfter = (/** @type {Direction} */ move, copy = board.clone()) => (copy.move_cells(move) ? copy.score : -1);
board.generate();
while (!board.is_game_over) board.move_cells(moves.reduce((best, move) => (scoreAfter(move) > scoreAfter(best) ? move : best)));
console.log(`http://127.0.0.1:8080/#replay=${board.to_replay()}`);
