"""Prints the licences of all that the program embeds: licences.py [TARGET]."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

Package = dict[str, Any]

LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)
# What a crate carries besides its own code: a name, and the licence's place in the crate.
CARRIED = {
    "sdl2-sys": [
        ("SDL", "SDL/LICENSE.txt"),
        ("HIDAPI, in SDL", "SDL/src/hidapi/LICENSE-bsd.txt"),
        ("yuv2rgb, in SDL", "SDL/src/video/yuv2rgb/LICENSE"),
    ],
    "notosans": [("Noto Sans", "fonts/LICENSE_OFL.txt"), ("Noto Sans", "LICENSE-APACHE")],
}
INTRODUCTION = """Minesweeper embeds the software below, each under its own licence.

SQLite is in the public domain. The Noto Sans font files name the Apache License 2.0, and are distributed with the
SIL Open Font License, so both are given.
"""
MINGW = Path("/usr/share/doc/mingw-w64-common/copyright")


def output_of(*command: str) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def linked_packages(target: str) -> list[Package]:
    """The crates that end up in the program: not those that only build or test it."""
    metadata = json.loads(output_of("cargo", "metadata", "--format-version=1", "--locked", "--filter-platform", target))
    packages = {package["id"]: package for package in metadata["packages"]}
    needs = {node["id"]: node["deps"] for node in metadata["resolve"]["nodes"]}
    linked: set[str] = set()
    waiting = [metadata["resolve"]["root"]]
    while waiting:
        for need in needs[waiting.pop()]:
            is_macro = any("proc-macro" in built["kind"] for built in packages[need["pkg"]]["targets"])
            if any(use["kind"] is None for use in need["dep_kinds"]) and not is_macro and need["pkg"] not in linked:
                linked.add(need["pkg"])
                waiting.append(need["pkg"])
    return sorted((packages[name] for name in linked), key=lambda package: (package["name"], package["version"]))


def licence_files(target: str) -> list[tuple[str, Path]]:
    rust_documents = Path(output_of("rustc", "--print", "sysroot").strip(), "share/doc/rust")
    packages = linked_packages(target)
    folders = {package["name"]: Path(package["manifest_path"]).parent for package in packages}
    # The standard library is under the same two licences as this crate of the Rust project's.
    standard = {"MIT": folders["libc"] / "LICENSE-MIT", "Apache-2.0": folders["libc"] / "LICENSE-APACHE"}
    files = [("The Rust standard library", path) for path in standard.values()]
    if (plain_mit := rust_documents / "licenses/MIT.txt").exists():
        standard["MIT"] = plain_mit
    if "error-code" in folders:
        standard["BSL-1.0"] = folders["error-code"] / "LICENSE"
    if target.endswith("windows-gnu"):
        files.append(("The MinGW-w64 runtime", MINGW))
    for package in packages:
        folder = Path(package["manifest_path"]).parent
        name = f"{package['name']} {package['version']} ({package['license']})"
        own = [path for path in sorted(folder.iterdir()) if path.is_file() and LICENCE_FILE.match(path.name)]
        if not own:
            # The crate states its licence without a copy of it.
            own = [path for licence, path in standard.items() if licence in package["license"]]
            name += f", by {', '.join(package['authors']) or 'its authors'}"
        if not own:
            sys.exit(f"found no licence for {name}")
        files += [(name, path) for path in own]
        files += [(carried, folder / place) for carried, place in CARRIED.get(package["name"], [])]
    return files


def main(target: str | None = None) -> None:
    users: dict[str, list[str]] = defaultdict(list)
    for name, path in licence_files(target or output_of("rustc", "--print", "host-tuple").strip()):
        users[path.read_text(encoding="utf-8", errors="replace").strip()].append(name)
    sections = ["\n".join(["=" * 79, *names, "=" * 79, "", text, ""]) for text, names in users.items()]
    sys.stdout.buffer.write("\n".join([INTRODUCTION, *sections]).encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
