/// <reference lib="esnext.disposable" />
export { Direction, GameBoard, read_replay } from "./engine.js";
export type { Journey, Options, Prediction, Replay, Spawn } from "./engine.js";

/** Starts the engine. Await it before anything else. Calling it again is harmless. */
export default function init(): Promise<{ memory: WebAssembly.Memory }>;
