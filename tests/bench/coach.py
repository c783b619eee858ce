"""The coach's answers for simulated players, and what studying a game costs."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from common import GAME, ROOT, cpu_seconds

COPIES = 20


def studying(program, replays):
    """Milliseconds of CPU that it takes to study one of the replays."""
    with tempfile.TemporaryDirectory() as root:
        command = [program, "import", "--json", "--mine", "--data-dir", f"{root}/first", replays]
        games = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)["added"]
        seconds = 0
        for copy in range(COPIES):
            command = [program, "drill", "--due", "--count", "1", "--data-dir", Path(root, str(copy))]
            shutil.copytree(f"{root}/first", command[-1])
            # The second run has nothing left to study.
            seconds += cpu_seconds(command)[0] - cpu_seconds(command)[0]
        return 1000 * seconds / games / COPIES


def main(replays=None, peer=None):
    """Given a folder of replays, it times their study; given another build too, it compares the two."""
    if not replays:
        test = ["cargo", "test", "--lib", "coach_many_players", "--", "--ignored", "--nocapture"]
        subprocess.run(test, cwd=ROOT, check=True)
        return
    ours = studying(GAME, replays)
    print(
        f"studying a game: {ours:.2f} ms" + (f", {ours / studying(peer, replays):.2f} times the peer" if peer else "")
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
