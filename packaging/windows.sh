#!/bin/sh
# Builds the game for Windows with MinGW, and makes its zip in the folder $1.
set -eu
out=$(cd "$1" && pwd)
target=x86_64-pc-windows-gnu
CARGO_TARGET_DIR=target/windows sh .ci/cross $target build --release

name=minesweeper-$(cargo pkgid | sed 's/.*[#@]//')-windows-x86_64
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
mkdir "$root/$name"
x86_64-w64-mingw32-strip -o "$root/$name/minesweeper.exe" target/windows/$target/release/minesweeper.exe
cp LICENSE "$root/$name/LICENSE.txt"
python3 packaging/licences.py $target > "$root/$name/THIRD-PARTY-LICENCES.txt"
rm -f "$out/$name.zip"
cd "$root"
zip -qr9 "$out/$name.zip" "$name"
