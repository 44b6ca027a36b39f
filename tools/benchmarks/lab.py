"""The Chaos Lab against the plain loop that a pupil would write."""

import random
import shutil
import subprocess
from cmath import rect
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import pygame

from game.lab.experiment import whole_view
from game.lab.fractal import Fractal, Map
from game.lab.pieces import View
from game.lab.plot import Plot
from game.lab.presets import PRESETS
from game.scenes.lab.scene import LabScene
from tools.benchmarks.figures import ONE_FRAME, Figure, megabytes, p99
from tools.driver import FRAME, Driver, driven

_HUNDRED = Fractal(
    "100 maps", tuple(Map(rect((i + 1) ** 0.5, i * 2.4), rect(0.09, i)) for i in range(100))
)
_SLOW = Fractal(
    "A ratio of 0.999",
    (Map(0j, rect(0.999, 0.3), weight=90), Map(-0.5 + 0j, 0.3), Map(0.6 + 0.2j, 0.3)),
)
#: The plain loop in C, with a fast die. It prints the seconds that a count of points took.
_C_LOOP = r"""
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
uint32_t counts[1080][1920];
int main(int argc, char **argv) {
    const float xs[] = {340, 1580, 960}, ys[] = {1079, 1079, 0};
    float x = 0, y = 0;
    uint64_t die = 1;
    clock_t start = clock();
    for (long left = atol(argv[1]); left; left--) {
        die = die * 6364136223846793005u + 1442695040888963407u;
        int corner = (die >> 32) * 3 >> 32;
        x = (x + xs[corner]) / 2, y = (y + ys[corner]) / 2;
        counts[(int)y][(int)x]++;
    }
    printf("%f %u", (double)(clock() - start) / CLOCKS_PER_SEC, counts[(int)y][(int)x]);
}
"""


def measure() -> Iterator[Figure]:
    # In turns, so that a machine whose speed wanders is the same machine for both.
    turns = [(_plain_loop(), _engine(PRESETS[0])) for _ in range(7)]
    plain, engine = map(median, zip(*turns, strict=True))
    yield Figure("A plain random.choice and set_at loop", plain / 1e6, "M/s")
    yield Figure("The engine on the same triangle", engine / 1e6, "M/s")
    yield Figure("  over the plain loop", engine / plain, "x", at_least=75)
    if compiler := shutil.which("cc"):
        in_c = _c_loop(compiler)
        yield Figure("A plain C loop on the same triangle", in_c / 1e6, "M/s")
        yield Figure("  the engine over it", engine / in_c, "x")
    yield Figure("The engine on the slowest preset", min(map(_engine, PRESETS)) / 1e6, "M/s")
    with driven() as game:
        game.click("lab")
        game.click("run")
        game.frames(900)
        yield from _watched(game, "On screen", dragging=False)
        yield from _watched(game, "During a drag", dragging=True)
        lab, before = _lab(game), megabytes()
        while lab.experiment.total < 1e9:
            game.frame()
        yield Figure("Memory after a billion points", megabytes(), "MB", at_most=150)
        yield Figure("  growth", megabytes() - before, "MB", at_most=3)
        for fractal in (_HUNDRED, _SLOW):
            lab.experiment.change(fractal)
            game.frames(30)
            yield from _watched(game, f"{fractal.name}: on screen", dragging=False)
            yield from _watched(game, f"{fractal.name}: in a drag", dragging=True)


def _watched(game: Driver, name: str, dragging: bool) -> Iterator[Figure]:
    ratios, frames = [], []
    for _ in range(5):
        plain = _plain_loop()
        rate, times = _on_screen(game, dragging)
        ratios.append(rate / plain)
        frames += times
    yield Figure(f"{name}, over the plain loop", median(ratios), "x", at_least=25)
    yield Figure("  frame and flip, p99", p99(frames), "ms", at_most=ONE_FRAME)


def _c_loop(compiler: str, count: int = 1 << 26) -> float:
    with TemporaryDirectory() as folder:
        source, program = Path(folder, "loop.c"), Path(folder, "loop.exe")
        source.write_text(_C_LOOP)
        subprocess.run([compiler, "-O2", "-o", program, source], check=True)
        runs = [subprocess.check_output([program, str(count)]) for _ in range(3)]
    return count / median(float(run.split()[0]) for run in runs)


def _plain_loop(count: int = 300_000) -> float:
    surface, corners = pygame.Surface((1920, 1080)), [(340, 1079), (1580, 1079), (960, 0)]
    x = y = 0.0
    start = perf_counter()
    for _ in range(count):
        cx, cy = random.choice(corners)
        x, y = (x + cx) / 2, (y + cy) / 2
        surface.set_at((int(x), int(y)), (255, 255, 255))
    return count / (perf_counter() - start)


def _engine(fractal: Fractal, count: int = 1 << 25) -> float:
    plot = Plot(fractal, View(0j, 1, 1920, 1080))
    plot.restart(fractal, whole_view(plot, 0.99))
    start = perf_counter()
    while plot.total < count:
        plot.add()
    return plot.total / (perf_counter() - start)


def _lab(game: Driver) -> LabScene:
    assert isinstance(game.app.scene, LabScene)
    return game.app.scene


def _on_screen(game: Driver, dragging: bool) -> tuple[float, list[float]]:
    """Points a second, where no frame counts as shorter than a sixtieth of one."""
    lab = _lab(game)
    handle = lab.canvas.on_screen(lab.experiment.fractal.maps[2].centre)
    if dragging:
        game.mouse(pygame.MOUSEBUTTONDOWN, handle)
    points, frames = 0, []
    for step in range(1, 126):
        if dragging:
            game.mouse(pygame.MOUSEMOTION, handle + 80j + rect(80, step / 20))
        before = 0 if dragging else lab.experiment.plot.total
        frames.append(game.frame() + game.flips[-1])
        points += lab.experiment.plot.total - before
    game.mouse(pygame.MOUSEBUTTONUP, handle)
    game.frames(30)
    return points / sum(max(each / 1000, FRAME) for each in frames), frames
