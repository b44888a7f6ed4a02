#!/usr/bin/env bash
# Times what `cargo run --release` builds the first time, for each commit in turn. Downloading is left out.
# With KEEP set to a folder, the builds stay there.
set -euo pipefail
[[ $# -gt 0 ]] || { echo "usage: benches/first-build.sh COMMIT..." >&2; exit 2; }
cd "$(dirname "$0")/.."
work=${KEEP:-$(mktemp -d)}
[[ -v KEEP ]] || trap 'rm -rf "$work"' EXIT
unset CARGO_TARGET_DIR

for commit in "$@"; do
    folder=$work/$(git rev-parse --short "$commit")
    mkdir -p "$work" && mkdir "$folder"
    git archive "$commit" | tar -x -C "$folder"
    TIMEFORMAT="$commit: %0R s, with %0U s of user and %0S s of system CPU time"
    (cd "$folder" && cargo fetch --locked --quiet && time cargo build --locked --quiet --release --bin math24 --timings)
done
