#!/usr/bin/env bash
# Measures Math24 and its peer side by side, and prints the ratios. docs/performance.md explains the rows.
# Arguments go to the build of math24-gen: --no-default-features skips the window's long build.
set -euo pipefail
cd "$(dirname "$0")/.."
target=${CARGO_TARGET_DIR:-target}
cargo build --release --locked --bin math24-gen "$@"
cargo run --release --manifest-path benches/peer/Cargo.toml --target-dir "$target/peer" -- "$target/release/math24-gen"
