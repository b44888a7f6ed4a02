#!/usr/bin/env bash
# Times the site in Chromium, on a slow device and a slow line. It builds the site, unless MATH24_SITE names one.
# usage: benches/tablet.sh [RUNS]
set -euo pipefail
cd "$(dirname "$0")/.."

[[ -v MATH24_SITE ]] || .ci/build-site
[[ -d .ci/page/node_modules/playwright-core ]] || npm ci --prefix .ci/page --ignore-scripts --no-audit --no-fund --loglevel error
NODE_PATH=.ci/page/node_modules node benches/tablet/measure.cjs "${MATH24_SITE:-${CARGO_TARGET_DIR:-target}/web}" "${1:-5}"
