"""Plays from the first start with keys and the accessibility tree alone, and prints all that a screen reader would say.

It needs a display and a session bus of its own:  dbus-run-session /usr/bin/python3 by_ear.py GAME DATA_FOLDER
"""

import re
import subprocess
import sys
import time

import pyatspi
from gi.repository import Gio, GLib

PLACE = r"column (\d+) row (\d+)"


def enable_accessibility():
    """A screen reader does this when it starts."""
    value = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", value, None, 0, -1
    )


def places(text):
    return [(int(column), int(row)) for column, row in re.findall(PLACE, text)]


def marked(mark, text):
    found = re.search(f"{mark}: ((?:{PLACE}(?:, )?)+)", text)
    return places(found[1]) if found else []


def is_beside(first, second):
    return max(abs(first[0] - second[0]), abs(first[1] - second[1])) == 1


class Listener:
    """Hears each move of the focus, as a screen reader does."""

    def __init__(self):
        self.focus, self.heard, self.cursor = None, [], None
        pyatspi.Registry.registerEventListener(self.on_focus, "object:state-changed:focused")

    def on_focus(self, event):
        try:
            speech = f"{event.source.name} {event.source.description}".strip() if event.detail1 else None
            is_cell = speech and event.source.getRole() == pyatspi.ROLE_TABLE_CELL
        except GLib.Error:
            return  # The focus has moved on already.
        if speech:
            print(speech, flush=True)
            self.focus = event.source
            self.heard.append(speech)
            self.cursor = places(speech)[-1] if is_cell else None

    def hear(self, pattern="."):
        deadline = time.monotonic() + 20
        while not (self.heard and re.search(pattern, self.heard[-1])):
            assert time.monotonic() < deadline, f"never heard {pattern!r}"
            if not GLib.MainContext.default().iteration(False):
                time.sleep(0.002)
        return self.heard[-1]

    def key(self, name, pattern="."):
        print(f"> {name}")
        self.heard = []
        subprocess.run(["xdotool", "key", "--delay", "0", name], check=True)
        return self.hear(pattern)

    def tab_to(self, label):
        for _ in range(60):
            if self.focus.name == label:
                return
            self.key("Tab")
        raise AssertionError(f"Tab never reaches {label!r}")

    def press(self, label, pattern="."):
        self.tab_to(label)
        return self.key("Return", pattern)

    def go_to(self, place):
        while self.cursor is None:
            self.key("Tab")
        for axis, keys in enumerate([("Left", "Right"), ("Up", "Down")]):
            while self.cursor[axis] != place[axis]:
                self.key(keys[self.cursor[axis] < place[axis]])

    def covered_around(self, place):
        self.go_to(place)
        sides = re.findall(r"((?:up |down )?(?:left |right )?)covered", self.key("d").split(".")[0])
        column, row = place
        return [(column + ("right" in at) - ("left" in at), row + ("down" in at) - ("up" in at)) for at in sides]

    def open(self, place, pattern="."):
        self.go_to(place)
        return self.key("space", pattern)


def take_the_lesson(ear):
    ear.press("Show me how to play", "Move with the arrows")
    ear.key("space", r"Opened \d+ cells")
    ear.press("Next", "A number counts")
    for heading in ["Open the safe cell", "to flag it", "on the circled 1", "Open the safe cell"]:
        task = ear.press("Next", heading)
        [circled] = marked("circled", task)
        if "flag it" in heading:
            ear.go_to(*ear.covered_around(circled))
            ear.key("f", "Flagged!")
        elif "circled" in heading:
            ear.open(circled, "All in one")
        else:
            ear.open(
                *(at for at in ear.covered_around(*marked("hexagon", task)) if not is_beside(at, circled)), "Right!"
            )
    ear.press("Next", "Now clear a whole board")
    follow_hints(ear, "You’re ready!")
    ear.press("Start playing", "Move with the arrows")


def follow_hints(ear, end):
    speech = ""
    while not re.search(end, speech):
        while "ticked as safe" not in speech:
            speech = ear.key("h")
        while not re.search("covered, ticked as safe, " + PLACE + "$", speech):
            speech = ear.key("j")
        speech = ear.key("space", "Opened")


def lose(ear):
    ear.key("F2")
    ear.open((5, 5), "Opened")
    for place in [(column, row) for row in range(1, 10) for column in range(1, 10)]:
        if "Boom" in ear.open(place):
            return ear.hear("No need to guess|The numbers showed")
    raise AssertionError("no cell was a mine")


def change_a_setting(ear):
    ear.key("F10", "Settings")
    ear.press("Mouse and keys")
    ear.tab_to("Question marks")
    assert ear.focus.getRole() == pyatspi.ROLE_CHECK_BOX and not ear.focus.getState().contains(pyatspi.STATE_CHECKED)
    ear.key("space", "Question marks")
    assert ear.focus.getState().contains(pyatspi.STATE_CHECKED)


def main(program, folder):
    enable_accessibility()
    ear = Listener()
    game = subprocess.Popen([program, "--data-dir", folder])
    try:
        ear.hear("Welcome to Minesweeper")
        take_the_lesson(ear)
        ear.key("space", "Opened")
        assert "10 mines left" in ear.key("i")
        follow_hints(ear, "Solved")
        lose(ear)
        change_a_setting(ear)
    finally:
        game.terminate()
        game.wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
