// A page that embeds the game and keeps a leaderboard. A real site would run `checked` on its server.
import init, { read_replay } from "../index.js";

const BOARD = { size: "4x4", odds: "classic" };
const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
const rows = /** @type {HTMLTableSectionElement} */ (document.querySelector("tbody"));
const status = /** @type {HTMLElement} */ (document.querySelector("p"));
/** By seed, so that a game is listed once.
 * @type {Map<string, import("../index.js").Replay>} */
const games = new Map();

/** What a report's replay comes to. It throws if that is not what the report says, or breaks this page's rules.
 * @param {{ score: number, replay: string }} report */
function checked(report) {
  const { seed, ...game } = read_replay(report.replay);
  if (game.score !== report.score) throw new Error(`its moves give ${game.score} points`);
  if (game.size !== BOARD.size || game.odds !== BOARD.odds) throw new Error("it is on another board");
  if (seed === undefined) throw new Error("its tiles were placed by hand");
  return { seed, ...game };
}

function draw() {
  rows.replaceChildren();
  for (const { score, tile, moves } of [...games.values()].sort((one, other) => other.score - one.score)) {
    const row = rows.insertRow();
    for (const figure of [score, tile, moves]) row.insertCell().textContent = String(figure);
  }
}

await init();
// Put the address of your own copy of the game here.
const game = new URL(new URLSearchParams(location.search).get("game") ?? "http://127.0.0.1:8080/");
if (!game.protocol.startsWith("http")) throw new Error("the game's address must be http or https");
game.search = String(new URLSearchParams({ ...BOARD, aids: "off", menu: "off", reports: "all", host: location.origin }));
frame.src = game.href;

addEventListener("message", ({ origin, source, data }) => {
  if (origin !== game.origin || source !== frame.contentWindow || data?.type !== "2048:score" || data.reason === "tile") return;
  try {
    const replay = checked(data);
    games.set(replay.seed, replay);
    status.textContent = "";
    draw();
  } catch (error) {
    status.textContent = `A score was rejected: ${/** @type {Error} */ (error).message}.`;
  }
});
