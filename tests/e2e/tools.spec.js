import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { expect, test } from "@playwright/test";

import { ROOT } from "../server.js";

const ARCHIVES = {
  "Linux x86_64": ["trunk-x86_64-unknown-linux-musl", "x86_64-unknown-linux-musl", "x86_64-linux", "linux-x64"],
  "Darwin arm64": ["trunk-aarch64-apple-darwin", "aarch64-apple-darwin", "arm64-macos", "darwin-arm64"],
};

/** A program that prints its own name. */
function standIn(home, name) {
  const file = join(home, "release", name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `#!/bin/sh\necho ${name}\n`, { mode: 0o755 });
}

/** Runs `commands` on a stand-in for a machine that has only Rust. Its curl packs what each maker's archive holds. */
function run(home, machine, commands) {
  const script = `
    . scripts/tools.sh
    uname() { set -- "$1" ${machine}; if [ "$1" = -s ]; then echo "$2"; else echo "$3"; fi; }
    curl() {
      echo "\${*: -1}" >>"$HOME/asked"
      case "$*" in *trunk*) tar -czC "$HOME/release" trunk ;; *) tar -czC "$HOME" release ;; esac
    }
    from_system() { echo "system: $1" >>"$HOME/asked"; false; }
    has_node() { [ -x "$TOOLS/nodejs/bin/node" ]; }
    micromamba() { false; }; cargo() { exit 9; }; npm() { exit 9; }
    PATH="$TOOLS/trunk/bin:$TOOLS/wasm-bindgen-$BINDGEN_VERSION/bin:$TOOLS/binaryen/bin:$TOOLS/nodejs/bin:/usr/bin:/bin"
    ${commands}`;
  return String(execFileSync("bash", ["-euo", "pipefail", "-c", script], { cwd: ROOT, env: { HOME: home, PATH: "/usr/bin:/bin" }, stdio: "pipe" }));
}

const asked = (home) => readFileSync(join(home, "asked"), "utf8").trim().split("\n");

for (const [machine, archives] of Object.entries(ARCHIVES)) {
  test(`a machine with only Rust gets its makers' builds of the tools: ${machine}`, () => {
    const home = test.info().outputPath();
    for (const tool of ["trunk", "wasm-bindgen", "bin/wasm-opt", "bin/node"]) standIn(home, tool);
    const output = run(home, machine, "need_trunk; need_wasm_bindgen; need_wasm_opt; need_node; trunk; wasm-bindgen; wasm-opt; node");
    expect(output).toBe("trunk\nwasm-bindgen\nbin/wasm-opt\nbin/node\n");
    expect(asked(home)).toEqual(archives.map((name) => expect.stringMatching(`${name}.tar.gz$`)));
  });
}

test("a machine with no linker gets one, or is told how", () => {
  const home = test.info().outputPath();
  expect(() => run(home, "Darwin arm64", "cc() { false; }; need_linker")).toThrow("xcode-select --install");
  expect(() => run(home, "Linux x86_64", "cc() { false; }; need_linker")).toThrow("A C compiler is needed");
  expect(asked(home)).toEqual(["system: gcc libc6-dev"]);
});

test("where the system has no Chrome, Chrome for Testing is installed once", () => {
  const home = test.info().outputPath();
  for (const tool of ["bin/node", "chrome", "chromedriver"]) standIn(home, tool);
  const commands = `
    chromedriver() { false; }
    npx() { echo "\${*: -1}" >>"$HOME/asked"; mkdir -p "$TOOLS/chrome"; local last=\${*: -1}; echo "$HOME/release/\${last%@*}"; }
    need_chromium; "$CHROMIUM"; "$CHROMEDRIVER"`;
  for (let time = 0; time < 2; time++) expect(run(home, "Darwin arm64", commands)).toBe("chrome\nchromedriver\n");
  expect(asked(home).filter((line) => line.endsWith("@stable"))).toEqual(["chrome@stable", "chromedriver@stable"]);
});
