import init, { Direction, GameBoard } from "../index.js";

const { memory } = await init();
const board = new GameBoard(4);
const pen = /** @type {CanvasRenderingContext2D} */ (document.querySelector("canvas")?.getContext("2d"));
const status = /** @type {HTMLElement} */ (document.querySelector("p"));

function draw() {
  const cells = new Uint8Array(memory.buffer, board.cells, board.size * board.size);
  pen.fillStyle = "#262b52";
  pen.fillRect(0, 0, 410, 410);
  Object.assign(pen, { font: "bold 30px sans-serif", textAlign: "center", textBaseline: "middle" });
  cells.forEach((exponent, cell) => {
    const [x, y] = [10 + (cell % board.size) * 100, 10 + Math.floor(cell / board.size) * 100];
    pen.fillStyle = exponent ? `hsl(${exponent * 37} 85% 78%)` : "#363c6b";
    pen.fillRect(x, y, 90, 90);
    pen.fillStyle = "#1b1e3d";
    if (exponent) pen.fillText(String(2 ** exponent), x + 45, y + 47, 80);
  });
  const news = board.is_game_over ? "Game over." : board.is_game_win ? "You win!" : "Use the arrow keys.";
  status.textContent = `Score ${board.score}. ${news}`;
}

/** @type {Record<string, Direction | undefined>} */
const KEYS = { ArrowUp: Direction.Up, ArrowDown: Direction.Down, ArrowLeft: Direction.Left, ArrowRight: Direction.Right };

addEventListener("keydown", (event) => {
  const direction = KEYS[event.key];
  if (direction === undefined) return;
  event.preventDefault();
  if (board.move_cells(direction)) draw();
});

board.generate();
draw();
