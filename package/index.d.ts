/// <reference lib="esnext.disposable" />
export { Direction, GameBoard, read_replay } from "./engine.js";
export type { Journey, Options, Prediction, Replay, Spawn } from "./engine.js";

/** `WebAssembly.Memory`, whose type only a project with the DOM's types has. */
export type Memory = typeof globalThis extends { WebAssembly: { Memory: { prototype: infer Known } } } ? Known : { readonly buffer: ArrayBuffer };

/** Starts the engine. Await it before anything else. Calling it again is harmless. */
export default function init(): Promise<{ memory: Memory }>;
