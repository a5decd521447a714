#!/usr/bin/env bash
# Splits Fredoka's Latin file in two, so that a page without accents downloads 19 kB of its 30. It needs Python's fonttools
# and brotli. The ranges are repeated in src/kit/theme.css.
set -euo pipefail
cd "$(dirname "$0")/.."

subset() {
  pyftsubset node_modules/@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2 --flavor=woff2 \
    --layout-features=kern,liga --name-IDs='*' --output-file="src/kit/fonts/$1.woff2" --unicodes="$2"
}
subset fredoka 20-7E,A0,B0,B7,D7,2013,2019,201C,201D,2026,2039,203A,2212
subset fredoka-accents A1-FF,131,152,153,2C6,2DA,2DC,300-308,2014-2044,20AC,2122
