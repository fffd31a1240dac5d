#!/usr/bin/env bash
# Makes a GitHub release of a tag such as v2.0.0, from the files in dist/. The workflow runs it.
set -euo pipefail
cd "$(dirname "$0")/../dist"
version=${1#v}

# This also stops a tag that is not the app's version.
for file in "coin-games_${version}_amd64.deb" \
    "coin-games-$version"-{linux-x86_64.tar.xz,windows-setup.exe,windows-amd64.zip,macos-{apple-silicon,intel}.dmg}; do
    [ -f "$file" ] || { echo "The tag $1 needs $file, which was not built." >&2; exit 1; }
    files+=("$file")
done
sha256sum "${files[@]}" >SHA256SUMS
notes=$(awk -v version="$version" '/^## / { inside = $2 == version; next } inside' ../docs/changelog.md)
gh release create "$1" --verify-tag --title "Coin Games $version" --notes "$notes" "${files[@]}" SHA256SUMS
