# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function finds a tool, or says so and installs it.
# Whatever is not a system package goes into one cache folder, which is safe to delete.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/2048-tools"
WASM=wasm32-unknown-unknown
TARGET="${CARGO_TARGET_DIR:-$PWD/target}"
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=123
NODE_VERSION=22.20.0
BINDGEN_VERSION=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
export TARGET
PATH="$TOOLS/wasm-bindgen-$BINDGEN_VERSION/bin:$TOOLS/rust/bin:$TOOLS/trunk/bin:$TOOLS/binaryen/bin:$TOOLS/nodejs/bin:$PATH:$HOME/.cargo/bin"
# Links to the programs of Chrome for Testing, once that has been installed.
if [ -e "$TOOLS/chrome/driver" ]; then
  : "${CHROMIUM:=$(readlink "$TOOLS/chrome/browser")}" "${CHROMEDRIVER:=$TOOLS/chrome/driver}"
fi

say() { printf '\n==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...: prebuilt, and so far quicker than compiling, where micromamba is at hand.
from_conda() {
  local folder=$1
  shift
  has micromamba && micromamba create --yes --quiet --prefix "$TOOLS/$folder" --channel conda-forge "$@"
}

# unpack FOLDER ADDRESS [TAR OPTION]: fails without a word, as each caller has another way or its own message.
unpack() {
  mkdir -p "$TOOLS/$1"
  curl --fail --silent --location --connect-timeout 10 "$2" | tar -xz -C "$TOOLS/$1" "${@:3}" 2>/dev/null
}

# from_makers FOLDER REPOSITORY TAG ARCHIVE [TAR OPTION]: unpacks the build that a tool's makers publish.
from_makers() { unpack "$1" "https://github.com/$2/releases/download/$3/$4.tar.gz" "${@:5}"; }

# This machine, as the archives of Rust projects, of Binaryen and of Node.js name it.
rust_machine() {
  local processor
  processor=$(uname -m)
  if [ "$(uname -s)" = Darwin ]; then echo "${processor/arm64/aarch64}-apple-darwin"; else echo "$processor-unknown-linux-musl"; fi
}
binaryen_machine() {
  if [ "$(uname -s)" = Darwin ]; then echo "$(uname -m)-macos"; else echo "$(uname -m)-linux"; fi
}
node_machine() {
  local processor
  processor=$(uname -m)
  processor=${processor/x86_64/x64}
  if [ "$(uname -s)" = Darwin ]; then echo "darwin-$processor"; else echo "linux-${processor/aarch64/arm64}"; fi
}

# from_system "APT PACKAGES" "DNF PACKAGES" "HOMEBREW PACKAGES"
# shellcheck disable=SC2086 # Each argument is a list.
from_system() {
  local sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  if has apt-get; then
    $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $1 >/dev/null
  elif has dnf; then
    $sudo dnf install -y -q $2
  else
    [ -n "$3" ] && has brew && brew install $3
  fi
}

has_wasm_target() { [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ]; }

need_rust() {
  has_wasm_target && return
  say "Installing Rust's $WASM target"
  if has rustup && rustc --version >/dev/null 2>&1; then rustup target add $WASM || true; fi
  has_wasm_target || from_conda rust rust=1.96.0 rust-std-$WASM=1.96.0 || true
  hash -r
  has_wasm_target || fail "Rust with the $WASM target is needed. Install it with rustup, and run this again."
}

# Rust links its build scripts with the system's C compiler, which rustup does not bring.
need_linker() {
  cc --version >/dev/null 2>&1 && return
  [ "$(uname -s)" != Darwin ] || fail "Apple's command line tools are needed. Run xcode-select --install, and then this again."
  say "Installing a C compiler, for Rust to link with"
  from_system "gcc libc6-dev" gcc "" || fail "A C compiler is needed, as cc."
  hash -r
}

need_wasm_bindgen() {
  [ "$(wasm-bindgen --version 2>/dev/null | cut -d' ' -f2)" = "$BINDGEN_VERSION" ] && return
  say "Installing wasm-bindgen $BINDGEN_VERSION, to match Cargo.lock"
  from_makers "wasm-bindgen-$BINDGEN_VERSION/bin" wasm-bindgen/wasm-bindgen "$BINDGEN_VERSION" \
    "wasm-bindgen-$BINDGEN_VERSION-$(rust_machine)" --strip-components=1 ||
    cargo install --quiet --debug wasm-bindgen-cli --version "$BINDGEN_VERSION" --root "$TOOLS/wasm-bindgen-$BINDGEN_VERSION"
  hash -r
}

need_trunk() {
  trunk --version 2>/dev/null | grep -qE ' 0\.(21\.(1[4-9]|[2-9][0-9])|2[2-9]\.)' && return
  say "Installing trunk $TRUNK_VERSION"
  # Its locked dependencies are reported not to compile under GCC 16, so the last try goes without the lock.
  from_conda trunk trunk=$TRUNK_VERSION ||
    from_makers trunk/bin trunk-rs/trunk v$TRUNK_VERSION "trunk-$(rust_machine)" ||
    cargo install --locked trunk --version $TRUNK_VERSION --root "$TOOLS/trunk" ||
    cargo install trunk --version $TRUNK_VERSION --root "$TOOLS/trunk"
  hash -r
}

# Older ones cannot read what today's Rust writes.
need_wasm_opt() {
  wasm-opt --version 2>/dev/null | grep -qE 'version 1(19|[2-9][0-9])' && return
  say "Installing wasm-opt"
  if ! from_conda binaryen binaryen &&
    ! from_makers binaryen WebAssembly/binaryen version_$BINARYEN_VERSION "binaryen-version_$BINARYEN_VERSION-$(binaryen_machine)" --strip-components=1; then
    need_node
    npm install --silent --global --prefix "$TOOLS/binaryen" binaryen@$BINARYEN_VERSION
  fi
  hash -r
}

has_node() { has npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; }

# Not from apt, whose Node.js is too old on Debian 12 and Ubuntu 24.04.
need_node() {
  has_node && return
  say "Installing Node.js"
  from_conda nodejs 'nodejs>=22' ||
    unpack nodejs "https://nodejs.org/dist/v$NODE_VERSION/node-v$NODE_VERSION-$(node_machine).tar.gz" --strip-components=1 || true
  hash -r
  has_node || fail "Node.js 20 or later is needed, with npm."
}

need_node_modules() {
  need_node
  cmp -s tests/package-lock.json tests/node_modules/.installed && return
  say "Installing the browser tests' npm packages"
  (cd tests && npm ci --loglevel=error --no-audit --no-fund && cp package-lock.json node_modules/.installed)
}

need_linters() {
  if ! cargo fmt --version >/dev/null 2>&1 || ! cargo clippy --version >/dev/null 2>&1; then
    say "Installing rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
  has shellcheck && return
  say "Installing shellcheck"
  from_system shellcheck ShellCheck shellcheck || fail "shellcheck is needed."
}

need_zip() {
  has zip && has unzip && return
  say "Installing zip"
  from_system "zip unzip" "zip unzip" "" || fail "zip and unzip are needed."
}

first_found() {
  local name
  for name in "$@"; do command -v "$name" && return; done
  return 1
}
find_chromium() { first_found "${CHROMIUM:-chromium}" chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; }
find_firefox() { first_found "${FIREFOX:-firefox}" firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox; }

# Google's own matching pair, for where the system has none: on macOS, and on an Ubuntu without snaps.
from_chrome_for_testing() {
  local install=(npx --yes @puppeteer/browsers install --path "$TOOLS/chrome" --format '{{path}}')
  need_node
  CHROMIUM=$("${install[@]}" chrome@stable) && CHROMEDRIVER=$("${install[@]}" chromedriver@stable) &&
    ln -sf "$CHROMIUM" "$TOOLS/chrome/browser" && ln -sf "$CHROMEDRIVER" "$TOOLS/chrome/driver"
}

# Set CHROMIUM, CHROMEDRIVER or FIREFOX to use a program that is not on the PATH.
need_chromium() {
  if ! find_chromium >/dev/null || ! has "${CHROMEDRIVER:-chromedriver}"; then
    say "Installing Chromium and its driver"
    from_system "chromium chromium-driver" "chromium chromedriver" "" || true
  fi
  if ! find_chromium >/dev/null || ! "${CHROMEDRIVER:-chromedriver}" --version >/dev/null 2>&1; then
    from_chrome_for_testing || fail "Chromium and chromedriver are needed. Install them, or set CHROMIUM and CHROMEDRIVER."
  fi
  CHROMIUM=$(find_chromium) CHROMEDRIVER=$(command -v "${CHROMEDRIVER:-chromedriver}")
  export CHROMIUM CHROMEDRIVER
}

need_firefox() {
  if ! find_firefox >/dev/null; then
    say "Installing Firefox"
    from_system firefox-esr firefox firefox || from_system firefox "" "" || fail "Firefox is needed. Install it, or set FIREFOX."
  fi
  FIREFOX=$(find_firefox)
  export FIREFOX
}

# Safari's engine, as GTK builds it. Only Linux has that, so elsewhere its test is skipped, and says so.
need_webkit() {
  [ "$(uname)" = Linux ] || return 0
  if ! has WebKitWebDriver || ! has Xvfb || ! has xdotool; then
    say "Installing WebKit and its driver"
    from_system "webkit2gtk-driver xvfb xdotool" "webkitgtk6.0 xorg-x11-server-Xvfb xdotool" "" ||
      fail "WebKitWebDriver, Xvfb and xdotool are needed."
  fi
}

need_build_tools() {
  need_linker
  need_rust
  need_trunk
  need_wasm_bindgen
  need_wasm_opt
}
