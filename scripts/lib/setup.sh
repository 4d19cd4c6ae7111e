# shellcheck shell=bash
# Shared by the scripts: finds or installs the tools. It must run on macOS's bash 3.2.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# Outside the checkout, so that a second clone reuses them.
TOOLS="${TURNWISE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/turnwise}"
WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
PRETEXT_VERSION=2.56.1
export PATH="$TOOLS/bin:$TOOLS/conda/bin:$PATH"

say() { printf '\n== %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
fail() {
  printf '\nCannot go on: %s\n' "$*" >&2
  exit 1
}

# The tools whose tests are left out. The browser tests read this too.
export TURNWISE_SKIPPED=""
is_skipped() { [[ "$TURNWISE_SKIPPED " == *" $1 "* ]]; }

# Takes a tool that cannot be had, and how to get it.
skip() {
  [ -z "${TURNWISE_SKIP_NOTHING:-}" ] || fail "some tests need $1. $2"
  say "Skipping the tests that need $1. $2"
  TURNWISE_SKIPPED="$TURNWISE_SKIPPED $1"
}

has_wasm_target() { [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]; }

install_conda_packages() {
  say "Installing $* from conda-forge into $TOOLS"
  local verb=create
  [ -d "$TOOLS/conda/conda-meta" ] && verb=install
  micromamba "$verb" --yes --quiet --prefix "$TOOLS/conda" --override-channels --channel conda-forge "$@" && hash -r
}

need_rust() {
  have cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."
  local wanted found
  wanted=$(sed -n 's/^rust-version = "1\.\([0-9]*\)"/\1/p' Cargo.toml)
  found=$(rustc --version | cut -d. -f2)
  [ "$found" -ge "$wanted" ] || fail "Turnwise needs Rust 1.$wanted, and this is 1.$found. Run 'rustup update'."
  has_wasm_target && return
  say "Installing Rust's WebAssembly target with rustup"
  have rustup && rustup target add "$WASM" && return
  have micromamba ||
    fail "rustup could not add $WASM. Check the network, or install micromamba so that conda-forge can supply it."
  install_conda_packages "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" ||
    fail "conda-forge could not supply Rust either. Check the network."
}

need_wasm_tools() {
  need_rust
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  say "Installing wasm-bindgen $version into $TOOLS, which takes a few minutes, once"
  have cc || fail "wasm-bindgen needs a C compiler. Install build-essential, or run 'xcode-select --install'."
  # Unoptimised, it compiles in a third of the time.
  CARGO_PROFILE_DEV_DEBUG=0 CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false \
    cargo install wasm-bindgen-cli --version "=$version" --bin wasm-bindgen --locked --debug --force --root "$TOOLS" ||
    fail "wasm-bindgen did not install; cargo's error above says why. A ready-made one of that version on the PATH will also do."
  hash -r
}

need_node_packages() {
  have npm || fail "Node.js is missing. Install version 20 or later from https://nodejs.org and run this again."
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] || fail "Turnwise needs Node.js 20 or later."
  cmp -s package-lock.json node_modules/.installed-from && return
  say "Installing the JavaScript tools into node_modules"
  npm ci --no-audit --no-fund || fail "npm could not install the packages. Check the network."
  cp package-lock.json node_modules/.installed-from
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Installing rustfmt and clippy with rustup"
  rustup component add rustfmt clippy || fail "rustup could not add rustfmt and clippy."
}

# Never asks for a password: only root installs system packages.
install_debian_package() {
  have apt-get && [ "$(id -u)" = 0 ] || return 1
  say "Installing Debian's $*"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

need_parallel() {
  parallel --version 2>/dev/null | grep GNU >/dev/null && return
  install_debian_package parallel || { have micromamba && install_conda_packages parallel; } ||
    { have brew && say "Installing GNU parallel with Homebrew" && brew install parallel; } ||
    skip parallel "Install GNU parallel, as with 'sudo apt-get install parallel'."
}

# The headless build runs the tests in two thirds of the full browser's time.
need_chromium() {
  [ -n "${CHROMIUM:-}" ] && return
  if have chromium-headless-shell || have chromium ||
    { grep -qs '^ID=debian' /etc/os-release && install_debian_package chromium-headless-shell; }; then
    CHROMIUM=$(command -v chromium-headless-shell || command -v chromium)
    export CHROMIUM
  else
    say "Installing Playwright's Chromium, unless it is there already"
    npx playwright install chromium ||
      fail "no browser. Install Chromium or Chrome, and set CHROMIUM to the program's path."
  fi
}

need_firefox() {
  local found
  for found in "${FIREFOX:-}" firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; do
    FIREFOX=$(command -v "$found") && export FIREFOX && return
  done
  if grep -qs '^ID=debian' /etc/os-release && install_debian_package firefox-esr; then
    FIREFOX=$(command -v firefox-esr)
  else
    say "Installing Firefox into $TOOLS, unless it is there already"
    FIREFOX=$(npx browsers install firefox@stable --path "$TOOLS" --format '{{path}}' | tail -n 1) ||
      skip Firefox "Install it, and set FIREFOX to the program's path."
  fi
  export FIREFOX
}

# WebKitGTK has Safari's engine. It has no headless mode, so it draws on Xvfb's screen.
need_webkit() {
  have WebKitWebDriver && have Xvfb && return
  install_debian_package webkit2gtk-driver xvfb xauth ||
    skip WebKit "On Debian or Ubuntu, run 'sudo apt-get install webkit2gtk-driver xvfb'."
}

# The browser tests read PreTeXt's host script out of its package, which is not installed or run.
need_pretext() {
  export PRETEXT_WHEEL="$TOOLS/pretext-$PRETEXT_VERSION-py3-none-any.whl"
  [ -f "$PRETEXT_WHEEL" ] && return
  say "Downloading PreTeXt $PRETEXT_VERSION into $TOOLS"
  { python3 -m pip --version >/dev/null 2>&1 || install_debian_package python3-pip; } &&
    python3 -m pip download --quiet --no-deps --only-binary :all: --python-version 3.12 --dest "$TOOLS" "pretext==$PRETEXT_VERSION" ||
    skip PreTeXt "Install Python 3 with pip, and check the network."
}
