"""Prints each speed and memory figure beside its target, and exits 1 on a miss.

Run it on an idle machine. Each pass of each group runs in a process of its own, so that none warms
another's caches or swells its memory. The median of the passes is judged, and their range is
printed beside it. A group whose name ends in -4k needs a desktop of 3840x2160, and the others one
of 1920x1080. With no desktop it draws off screen, and says so.
"""

import argparse
import importlib
import json
import os
import platform
import subprocess
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parent.parent)

from tools.benchmarks.figures import ULTRA_HD, Figure, report
from tools.bootstrap import ensure_game_packages

GROUPS = (
    *("play", "play-4k", "zoom", "zoom-4k", "dive", "dive-4k", "arcade", "arcade-4k"),
    *("race", "race-4k"),
    *("idle", "startup", "depth", "tours", "lab", "executable", "memory"),
)
#: These measure sizes, or take the median of many runs themselves.
ONE_PASS = ("memory", "startup", "executable")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"some of: {', '.join(GROUPS)}")
    parser.add_argument("--passes", type=int, default=3, choices=range(1, 10), metavar="N")
    parser.add_argument("--here", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if unknown := set(args.groups) - set(GROUPS):
        parser.error(f"there is no group called {min(unknown)}")
    ensure_game_packages()
    if args.here:
        name = args.here.removesuffix("-4k")
        measure = importlib.import_module(f"tools.benchmarks.{name}").measure
        print(json.dumps(list(measure() if name == args.here else measure(ULTRA_HD))))
        return 0

    env = {"SDL_FRAMEBUFFER_ACCELERATION": "0", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    env |= {"SDL_RENDER_VSYNC": "0"}
    env |= {"SDL_AUDIODRIVER": "dummy"}  # Every sound is made and mixed, and none is heard.
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        env["SDL_VIDEODRIVER"] = "dummy"
        print("There is no desktop, so nothing is shown and flips cost nothing.")
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores")
    missed = []
    for group in args.groups or GROUPS:
        print(f"\n{group}", flush=True)
        passes = [_one_pass(group, env) for _ in range(1 if group in ONE_PASS else args.passes)]
        met = [report(figure) for figure in zip(*passes, strict=True)]
        if not all(met):
            missed.append(group)
    print(f"\nMissed in: {', '.join(missed)}" if missed else "\nEvery target is met.")
    return 1 if missed else 0


def _one_pass(group: str, env: dict[str, str]) -> list[Figure]:
    command = [sys.executable, __file__, "--here", group]
    done = subprocess.run(command, env=os.environ | env, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise SystemExit(f"The {group} group could not be measured.")
    return [Figure(*fields) for fields in json.loads(done.stdout.splitlines()[-1])]


if __name__ == "__main__":
    sys.exit(main())
