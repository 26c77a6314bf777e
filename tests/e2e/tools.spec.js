import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

import { ROOT } from "../server.js";

const MACHINES = {
  "Linux x86_64": ["trunk-x86_64-unknown-linux-musl", "x86_64-unknown-linux-musl", "x86_64-linux"],
  "Darwin arm64": ["trunk-aarch64-apple-darwin", "aarch64-apple-darwin", "arm64-macos"],
};

for (const [machine, names] of Object.entries(MACHINES)) {
  test(`a machine with only Rust gets its makers' builds of the tools: ${machine}`, () => {
    const home = mkdtempSync(join(tmpdir(), "2048-"));
    mkdirSync(join(home, "release/bin"), { recursive: true });
    for (const tool of ["trunk", "wasm-bindgen", "bin/wasm-opt"]) writeFileSync(join(home, "release", tool), `#!/bin/sh\necho ${tool}\n`, { mode: 0o755 });
    // Stand-ins for the machine and for curl, which packs what each maker's archive holds.
    const script = `
      . scripts/tools.sh
      uname() { set -- "$1" ${machine}; if [ "$1" = -s ]; then echo "$2"; else echo "$3"; fi; }
      curl() {
        echo "\${*: -1}" >>"$HOME/asked"
        case "$*" in *trunk*) tar -czC "$HOME/release" trunk ;; *) tar -czC "$HOME" release ;; esac
      }
      micromamba() { false; }; cargo() { exit 9; }; npm() { exit 9; }
      PATH="$TOOLS/trunk/bin:$TOOLS/wasm-bindgen-$BINDGEN_VERSION/bin:$TOOLS/binaryen/bin:/usr/bin:/bin"
      need_trunk && need_wasm_bindgen && need_wasm_opt && trunk && wasm-bindgen && wasm-opt`;
    const output = execFileSync("bash", ["-euo", "pipefail", "-c", script], { cwd: ROOT, env: { HOME: home, PATH: "/usr/bin:/bin" }, stdio: "pipe" });
    expect(String(output)).toBe("trunk\nwasm-bindgen\nbin/wasm-opt\n");
    expect(readFileSync(join(home, "asked"), "utf8").trim().split("\n")).toEqual(names.map((name) => expect.stringMatching(`/releases/download/.*${name}.tar.gz$`)));
  });
}
