#!/bin/sh
# Makes the .deb and the tarball in the folder $1, from the release build.
set -eu
umask 022
out=$1
version=$(target/release/minesweeper --version | cut -d ' ' -f 2)
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
chmod 755 "$root"

make --silent install PREFIX=/usr DESTDIR="$root"
# The tarball may be unpacked anywhere on the PATH.
cp assets/minesweeper.desktop "$root/usr/share/applications/"
strip "$root/usr/bin/minesweeper"
gzip -9n "$root/usr/share/man/man6/minesweeper.6"
name=minesweeper-$version-linux-$(uname -m)
# It lists no folder, so that unpacking it changes none that is there.
(cd "$root" && find usr -type f | sort) |
    tar -C "$root" --owner=0 --group=0 --transform "s|^usr|$name|" -czf "$out/$name.tar.gz" --files-from -

# Debian has its own places for these two.
mv "$root/usr/share/doc/minesweeper/LICENSE" "$root/usr/share/doc/minesweeper/copyright"
mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"
glibc=$(objdump -T "$root/usr/bin/minesweeper" | grep -o 'GLIBC_[0-9.]*' | cut -d _ -f 2 | sort -V | tail -n 1)
mkdir "$root/DEBIAN"
# SDL loads its libraries while it runs, so no tool can list them. The portal's back ends are named, because not every
# package that provides xdg-desktop-portal-backend has a file dialog.
cat > "$root/DEBIAN/control" <<END
Package: minesweeper
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The Minesweeper authors
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: libc6 (>= $glibc), libgcc-s1, libx11-6, libxext6
Recommends: libxcursor1, libxi6, libxrandr2, libwayland-client0, libwayland-cursor0, libwayland-egl1, libxkbcommon0,
 libegl1, libgl1 | libopengl0, libdecor-0-plugin-1-cairo, libpulse0 | libasound2,
 xdg-desktop-portal-gtk | xdg-desktop-portal-kde | zenity, dbus-bin
Suggests: fonts-noto-cjk
Section: games
Priority: optional
Description: clear the minefield by logic alone
 A Minesweeper that feels right to a speed player, never makes you guess,
 and shows you why you lost.
END
dpkg-deb --root-owner-group --build "$root" "$out"
