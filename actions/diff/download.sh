#!/usr/bin/env bash
# Puts the release that the workflow names on PATH. For any other ref it asks for a build.
set -euo pipefail

if command -v groundwork >/dev/null; then exit 0; fi
bin=$RUNNER_TEMP/groundwork-bin
mkdir -p "$bin"
echo "$bin" >>"$GITHUB_PATH"
if [[ ! $VERSION =~ ^v[0-9]+\.[0-9]+\.[0-9]+ ]]; then
  echo build=true >>"$GITHUB_OUTPUT"
  exit 0
fi

case $RUNNER_OS in macOS) os=darwin ;; *) os=linux ;; esac
case $RUNNER_ARCH in ARM64) arch=arm64 ;; *) arch=amd64 ;; esac
file=groundwork-$os-$arch
cd "$bin"
gh release download "$VERSION" --repo "$REPOSITORY" --pattern "$file" --pattern checksums.txt --clobber
grep " $file\$" checksums.txt | shasum --algorithm 256 --check
chmod +x "$file"
mv "$file" groundwork
