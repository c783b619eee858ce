"""Start-up, memory, wake-ups and frame times in a real window, beside Tatham's Mines."""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from common import GAME, TATHAM, Script, cpu_seconds, json_lines
from Xlib import X, display, error
from Xlib.ext import xtest


@contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


class Desktop:
    def __init__(self, name, home):
        # Where Mesa is installed, GTK would load it for Tatham's game, and take three times the memory.
        self.env = {**os.environ, "DISPLAY": name, "HOME": home, "NO_AT_BRIDGE": "1", "GDK_GL": "disable"}
        self.display = display.Display(name)
        self.root = self.display.screen().root

    def windows(self):
        found = self.root.get_full_property(self.display.intern_atom("_NET_CLIENT_LIST"), X.AnyPropertyType)
        return [self.display.create_resource_object("window", id) for id in (found.value if found else [])]

    def await_picture(self):
        """The first window with more than a plain background across its middle."""
        while True:
            for window in self.windows():
                try:
                    size = window.get_geometry()
                    row = window.get_image(0, size.height // 2 + 7, size.width, 1, X.ZPixmap, 0xFFFFFF).data
                except error.XError:
                    continue
                if len({row[i : i + 4] for i in range(0, len(row), 4)}) > 1:
                    return window
            time.sleep(0.001)

    @contextmanager
    def game(self, *command):
        while self.windows():
            time.sleep(0.01)
        with tempfile.TemporaryDirectory() as folder:
            own = ["--data-dir", folder] if command[0] == GAME else []
            start = time.perf_counter()
            with running(*command, *own, env=self.env) as process:
                window = self.await_picture()
                yield process, window, time.perf_counter() - start

    def point(self, x, y):
        xtest.fake_input(self.display, X.MotionNotify, x=x, y=y)

    def button(self, kind):
        xtest.fake_input(self.display, kind, 1)
        self.display.sync()

    def pixels(self, x, y):
        return self.root.get_image(x - 4, y - 4, 8, 8, X.ZPixmap, 0xFFFFFF).data


def status_field(path, name):
    return next(int(line.split()[1]) for line in path.read_text().splitlines() if line.startswith(name))


def wake_ups(process, seconds=10):
    def switches():
        threads = Path(f"/proc/{process.pid}/task").glob("*/status")
        return sum(status_field(thread, "voluntary_ctxt_switches") for thread in threads)

    time.sleep(2)
    before = switches()
    time.sleep(seconds)
    return (switches() - before) / seconds


def beside_tatham(desktop):
    commands = {"ours": (GAME, "--level", "expert"), "Tatham": (TATHAM, "30x16n99")}
    starts = {name: [] for name in commands}
    for _ in range(15):
        for name, command in commands.items():
            with desktop.game(*command) as (_, _, seconds):
                starts[name].append(seconds)
    for name, command in commands.items():
        with desktop.game(*command) as (process, window, _):
            stopped = wake_ups(process)
            size = window.get_geometry()
            middle = desktop.root.translate_coords(window, size.width // 2 + 5, size.height // 2 + 5)
            desktop.point(middle.x, middle.y)
            desktop.button(X.ButtonPress)
            desktop.button(X.ButtonRelease)
            ticking = wake_ups(process)
            memory = status_field(Path(f"/proc/{process.pid}/status"), "VmRSS") / 1024
        print(
            f"{name}: first picture {median(starts[name]) * 1000:.0f} ms, {memory:.1f} MiB, "
            f"wake-ups a second {stopped:.1f} stopped and {ticking:.1f} running"
        )


def release_to_pixels(desktop, x, y):
    """Milliseconds from a button's release to changed pixels; None where the cell was open already."""
    desktop.point(x, y)
    covered = desktop.pixels(x, y)
    desktop.button(X.ButtonPress)
    time.sleep(0.05)
    pressed, start = desktop.pixels(x, y), time.perf_counter()
    desktop.button(X.ButtonRelease)
    while pressed != covered and time.perf_counter() < start + 1:
        if desktop.pixels(x, y) != pressed:
            return (time.perf_counter() - start) * 1000
        time.sleep(0.0001)
    return None


def safe_cells(size):
    """The options for an Expert board, its place in a window of this size, and safe cells that stay covered at first."""
    board = ("--level", "expert", "--seed", "1", "--mode", "classic")
    with Script(*board) as script:
        place = script.play(f"resize {size}", "click left 15 8")["board_px"]
        lost = script.play(*(f"click left {column} 0" for column in range(30)))["rows"]
    return board, place, [(x, y) for y, row in enumerate(lost) for x, cell in enumerate(row) if cell == "H"]


def click_to_pixels(desktop):
    """Both play the same cells of the same minefield, with cells of about the same size."""
    board, (left, top, width, _), safe = safe_cells("960 680")
    rows = json_lines(cpu_seconds([GAME, "generate", "--json", *board])[1])[0]["rows"]
    mines = int("".join(rows).replace("*", "1").replace(".", "0"), 2)
    side = width // 30
    peer = ("env", f"MINES_TILESIZE={side}", TATHAM, f"30x16:15,8,u{mines:0120x}")
    times = {"ours": [], "Tatham": []}
    for name, command in [("ours", (GAME, *board)), ("Tatham", peer)] * 2:
        with desktop.game(*command) as (_, window, _):
            time.sleep(1)
            size = window.get_geometry()
            # Tatham's board has a border of a cell and a half, between a menu bar and a status bar.
            corner = (left, top) if name == "ours" else ((size.width - 30 * side) // 2, (size.height - 16 * side) // 2)
            corner = desktop.root.translate_coords(window, *corner)
            for column, row in [(15, 8), *safe[::6]]:
                ms = release_to_pixels(desktop, corner.x + column * side + side // 2, corner.y + row * side + side // 2)
                times[name] += [ms] * (ms is not None)
                time.sleep(0.3)
    for name, runs in times.items():
        print(f"release to pixels, {name}, {len(runs)} clicks: median {median(runs):.2f} ms, worst {max(runs):.1f} ms")


def frame_of_a_click(desktop):
    def milliseconds(size):
        board, _, safe = safe_cells(size)
        with Script(*board, env=desktop.env) as script:
            script.play(f"resize {size}", "click left 15 8", "wait 900")
            times = []
            for column, row in safe[::3]:
                if script.play("wait 900", f"down left {column} {row}")["rows"][row][column] == "H":
                    times.append(script.seconds(f"up left {column} {row}", "wait 14"))
                script.play("up left px 1 1")
        return median(times) * 1000

    small, large = milliseconds("960 680"), milliseconds("3840 2160")
    print(f"a click's frame: 960x680 {small:.2f} ms, 3840x2160 {large:.2f} ms, {large / small:.1f} times")


def panning(desktop):
    def frame_ms(script, steps):
        return min(script.seconds(*steps * 10) for _ in range(3)) / 10 / len(steps) * 1000

    with Script("--level", "expert", "--seed", "1", "--fullscreen", env=desktop.env) as script:
        script.play("click left 15 8")
        # Zooming in and out draws the whole board, as panning does.
        expert = frame_ms(script, ["key +", "key 0"])
    huge = ("--size", "1000x1000", "--mines", "100000", "--seed", "1", "--fullscreen")
    with Script(*huge, env=desktop.env) as script:
        script.play("click left 500 500", "key 0")
        ratios = {}
        while (side := script.play("wheel 1")["board_px"][2] / 1000) not in ratios:
            script.play("keydown Left Ctrl", "down left px 500 500")
            ratios[side] = frame_ms(script, ["move px 537 519", "move px 500 500"]) / expert
            script.play("up left px 500 500", "keyup Left Ctrl")
    worst = max(ratios, key=ratios.get)
    print(
        f"panning 1000x1000 at {len(ratios)} zooms: at worst {ratios[worst]:.1f} times "
        f"an Expert frame of {expert:.1f} ms, with {worst:.0f}-pixel cells"
    )


def flood():
    def seconds(side):
        with Script("--size", f"{side}x{side}", "--mines", "0", "--mode", "classic") as script:
            script.play()
            times = []
            for _ in range(9):
                times.append(script.seconds(f"click left {side // 2} {side // 2}"))
                script.play("expect phase won", "key F2")
            return median(times)

    small, large = seconds(316), seconds(1000)
    print(f"flood: 316x316 {small * 1000:.1f} ms, 1000x1000 {large * 1000:.1f} ms, {large / small:.1f} times")


def on_wayland(desktop):
    """In a compositor nested in the X server, whose screen shows what the game draws."""
    home = desktop.env["HOME"]
    env = {**desktop.env, "XDG_RUNTIME_DIR": home}
    weston = ("weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--fullscreen", "--socket=bench")
    with running(*weston, env=env):
        time.sleep(3)
        env = {**env, "WAYLAND_DISPLAY": "bench", "SDL_VIDEODRIVER": "wayland"}
        empty, starts = desktop.pixels(960, 540), []
        for run in range(15):
            start = time.perf_counter()
            with running(GAME, "--level", "expert", "--data-dir", f"{home}/{run}", env=env) as process:
                while desktop.pixels(960, 540) == empty and time.perf_counter() < start + 5:
                    time.sleep(0.001)
                starts.append(time.perf_counter() - start)
                if run == 14:
                    stopped = wake_ups(process)
                    memory = status_field(Path(f"/proc/{process.pid}/status"), "VmRSS") / 1024
            time.sleep(0.5)
    print(f"Wayland: first picture {median(starts) * 1000:.0f} ms, {memory:.1f} MiB, wake-ups a second {stopped:.1f}")


@contextmanager
def desktop_of(size):
    server = ("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24")
    with tempfile.TemporaryDirectory() as home, running(*server, stdout=subprocess.PIPE, text=True) as xvfb:
        desktop = Desktop(":" + xvfb.stdout.readline().strip(), home)
        with running("openbox", env=desktop.env, stdout=subprocess.DEVNULL):
            time.sleep(1)
            yield desktop


def main():
    with desktop_of("1920x1080") as desktop:
        beside_tatham(desktop)
        click_to_pixels(desktop)
        panning(desktop)
        on_wayland(desktop)
    with desktop_of("3900x2240") as desktop:
        frame_of_a_click(desktop)
    flood()


if __name__ == "__main__":
    main()
