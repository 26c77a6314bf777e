/// <reference lib="esnext.disposable" />
export { Direction, GameBoard } from "./engine.js";
export type { Journey, Options, Prediction, Spawn } from "./engine.js";

/** Starts the engine. Await it before making a board. Calling it again is harmless. */
export default function init(): Promise<{ memory: WebAssembly.Memory }>;
