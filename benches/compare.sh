#!/usr/bin/env bash
# Measures math24-gen and its peer side by side, and prints the ratios. docs/performance.md explains the rows.
# Arguments name the rows to run, as in `benches/compare.sh export deals`; without any, all run.
# MATH24_GEN names a program to measure in place of a new release build.
set -euo pipefail
program=${MATH24_GEN:+$(realpath "$MATH24_GEN")}
cd "$(dirname "$0")/.."
target=${CARGO_TARGET_DIR:-target}
if [[ -z $program ]]; then
    cargo build --release --locked --no-default-features --bin math24-gen
    program=$target/release/math24-gen
fi
cargo run --release --manifest-path benches/peer/Cargo.toml --target-dir "$target/peer" -- "$program" "$@"
