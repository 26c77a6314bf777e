// A contest: everyone gets the same tiles, and each name has one row. The entries stay in this browser.
import { check } from "./check.js";

/** @typedef {{ name: string, report: Parameters<typeof check>[0] }} Entry */

const query = new URLSearchParams(location.search);
// Put the address of your own copy of the game here, and choose a new seed for each contest.
const game = new URL(query.get("game") ?? "http://127.0.0.1:8080/");
/** @type {import("./check.js").Contest} */
const contest = { size: "4x4", odds: "classic", seed: query.get("seed") ?? "2048" };
const keepsBest = query.get("keep") === "best";
const key = `contest ${contest.seed}`;

const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
const nameField = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const rows = /** @type {HTMLTableSectionElement} */ (document.querySelector("tbody"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));

/** @returns {Entry[]} Every attempt, the earliest first. */
const entries = () => JSON.parse(localStorage.getItem(key) ?? "[]");

async function draw() {
  /** @type {Map<string, import("../index.js").Replay & { name: string }>} */
  const table = new Map();
  for (const { name, report } of entries()) {
    const [result, id] = [await check(report, contest).catch(() => null), name.toLowerCase()];
    const kept = table.get(id);
    if (result && (!kept || (keepsBest && result.score > kept.score))) table.set(id, { ...result, name });
  }
  rows.replaceChildren();
  for (const { name, score, tile, moves } of [...table.values()].sort((one, other) => other.score - one.score)) {
    const row = rows.insertRow();
    for (const text of [name, score, tile, moves]) row.insertCell().textContent = String(text);
  }
}

/** @param {string} name */
function playAs(name) {
  nameField.value = name;
  sessionStorage.setItem(key, name);
  frame.hidden = !name;
  status.textContent = name ? `Playing as ${name}.` : "Enter your name to play.";
}

if (!game.protocol.startsWith("http")) throw new Error("the game's address must be http or https");
if (!/^(0|[1-9]\d{0,18})$/.test(contest.seed)) throw new Error("the seed must be a whole number of up to 19 digits");
game.search = String(new URLSearchParams({ ...contest, aids: "off", menu: "off", reports: "all", host: location.origin }));
frame.src = game.href;
/** @type {HTMLElement} */ (document.querySelector("caption")).textContent = keepsBest ? "Each player's best attempt" : "Each player's first attempt";
playAs(sessionStorage.getItem(key) ?? "");

addEventListener("submit", (event) => {
  event.preventDefault();
  playAs(nameField.value.normalize().trim().replace(/\s+/g, " "));
  frame.focus();
});

addEventListener("message", async ({ origin, source, data }) => {
  if (origin !== game.origin || source !== frame.contentWindow || data?.type !== "2048:score" || data.reason === "tile") return;
  const name = sessionStorage.getItem(key);
  try {
    const { score } = await check(data, contest);
    localStorage.setItem(key, JSON.stringify([...entries(), { name, report: data }]));
    status.textContent = `${name} scored ${score}.`;
    await draw();
  } catch (error) {
    status.textContent = `A score was rejected: ${/** @type {Error} */ (error).message}.`;
  }
});
addEventListener("storage", draw);
await draw();
