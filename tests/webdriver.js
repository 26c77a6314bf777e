// Prints the settings with which wasm-bindgen-test starts Chromium.
import { QUIET_FLAGS } from "./server.js";

const args = [...QUIET_FLAGS, "--window-size=1000,900", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
console.log(JSON.stringify({ "goog:chromeOptions": { binary: process.env.CHROMIUM, args } }));
