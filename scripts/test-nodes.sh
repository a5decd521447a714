#!/usr/bin/env bash
# Runs the server's tests on the later versions of Node, which it installs with micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

# The tests start the server dozens of times, and these versions can keep its compiled code.
export NODE_COMPILE_CACHE=$PWD/node_modules/.cache/compiled

for version in 22 24; do
  folder=$PWD/node_modules/.cache/node-$version
  [ -x "$folder/bin/node" ] || micromamba create -y -q -p "$folder" -c conda-forge "nodejs=$version"
  "$folder/bin/node" node_modules/vitest/vitest.mjs run --project server
done
