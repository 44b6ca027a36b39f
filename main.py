"""Leap Fractal. Run this file to play, or double-click the launcher for your system beside it."""

# There is no "#!" line: older Windows launchers would follow it to the Store's stand-in for Python.

import sys

if sys.version_info < (3, 11):
    sys.stderr.write(
        "Leap Fractal needs Python 3.11 or newer, and this is Python %d.%d. "
        "Get it from python.org.\n" % sys.version_info[:2]
    )
    if sys.platform == "win32" and sys.stdin and sys.stdin.isatty():
        sys.stderr.write("Press Enter to close.\n")  # A double-click's console would vanish.
        sys.stdin.readline()
    sys.exit(1)

from game.cli import main
from tools.bootstrap import ensure_game_packages

if __name__ == "__main__":
    sys.exit(main(before_play=ensure_game_packages))
