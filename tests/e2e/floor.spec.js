// The built files keep to the oldest browsers that the page names.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { transformSync } from "esbuild";

import { DIST } from "../server.js";
import { expect, test } from "./helpers.js";

const FLOOR = ["safari16", "ios16", "chrome108", "firefox114"];
const named = (ending) => readdirSync(DIST).filter((file) => file.endsWith(ending)).map((file) => join(DIST, file));
const texts = (ending) => named(ending).map((file) => readFileSync(file, "utf8"));
const inline = (element) => [...texts("index.html")[0].matchAll(new RegExp(`<${element}[^>]*>(.*?)</${element}>`, "gs"))].map((found) => found[1]);

test("no script needs to be rewritten for them", () => {
  const scripts = [...inline("script"), ...texts(".js")];
  expect(scripts.length).toBeGreaterThan(4);
  for (const script of scripts) expect(transformSync(script, { target: FLOOR }).code).toBe(transformSync(script).code);
});

test("no style has syntax, a unit or a selector that one of them lacks", () => {
  const styles = [...inline("style"), ...texts(".css")].join("");
  expect(styles).toContain("@media");
  const tooNew = [/@media[^{]*[<>][^{]*/, /[\d.]r?lh\b/, /&/, /:has\(/, /color-mix\(|light-dark\(|oklch\(/, /subgrid/, /@(scope|starting-style)/, /:nth-child\([^)]* of /];
  expect(tooNew.flatMap((pattern) => styles.match(pattern)?.[0] ?? [])).toEqual([]);
});

test("no module uses a feature of WebAssembly that one of them lacks", () => {
  const features = ["mutable-globals", "sign-ext", "nontrapping-float-to-int", "bulk-memory", "multivalue", "reference-types", "simd"];
  const validate = (file) => execFileSync("wasm-opt", [file, "--mvp-features", ...features.map((name) => `--enable-${name}`), "--quiet"]);
  for (const file of named(".wasm")) expect(() => validate(file), file).not.toThrow();
});
