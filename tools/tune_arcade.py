"""Plays the Arcade with bots, and prints the table that docs/arcade.md holds."""

import sys
from pathlib import Path
from statistics import median

sys.path[0] = str(Path(__file__).resolve().parent.parent)

from game.rules.arcade.bots import SKILLS, play_out
from game.rules.clock import TICKS_A_SECOND

RUNS = 100


def clock(ticks: float) -> str:
    minutes, seconds = divmod(round(ticks / TICKS_A_SECOND), 60)
    return f"{minutes}:{seconds:02}"


def main() -> None:
    print("| Bot | Thinks | Between presses | Slips | Lasts (shortest to longest) | Wave | Score |")
    print("|---|---|---|---|---|---|---|")
    for name, skill in SKILLS.items():
        runs = [play_out(seed, skill) for seed in range(RUNS)]
        times = [run.tick for run in runs]
        print(
            f"| {name} | {skill.notice} s + {skill.read} s a level | {skill.press} s "
            f"| {skill.slips:.0%} | {clock(median(times))} ({clock(min(times))} to "
            f"{clock(max(times))}) | {median(run.wave_number for run in runs):.0f} "
            f"| {median(run.points for run in runs):,.0f} |"
        )


if __name__ == "__main__":
    main()
