// The wasm travels inside the module, so there is no file for a bundler or a server to lose.
import start from "./engine.js";
import encoded from "./wasm.js";

export { Direction, GameBoard, read_replay } from "./engine.js";

/** @type {Promise<{ memory: WebAssembly.Memory }> | undefined} */
let ready;

export default function init() {
  ready ??= start({ module_or_path: Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0)) }).then(
    ({ memory }) => ({ memory }),
  );
  return ready;
}
