import init, { GameBoard } from "../../target/npm/index.js";
import { sealed, varint } from "./common.js";

await init();

/** The link to a seeded 8x8 game played in circles.
 * @param {number} moves */
export function longGame(moves) {
  const board = new GameBoard(8, { seed: 1, odds: "classic" });
  board.generate();
  const packed = Buffer.alloc(Math.ceil(moves / 4));
  for (let turn = 0, made = 0; made < moves; turn++) {
    const direction = [2, 1, 3, 0][turn % 4];
    if (board.is_game_over) throw new Error(`the game ended after ${made} moves`);
    if (board.move_cells(direction)) packed[made >> 2] |= direction << (2 * (made++ % 4));
  }
  return `#replay=${sealed([0, 8, 8, 0, 1, 0, ...varint(moves), ...packed])}`;
}
