"""The Chaos Lab against the plain loop that a pupil would write."""

import random
from cmath import rect
from collections.abc import Iterator
from statistics import median
from time import perf_counter

import pygame

from game.lab.experiment import whole_view
from game.lab.fractal import Fractal
from game.lab.pieces import View
from game.lab.plot import Plot
from game.lab.presets import PRESETS
from game.scenes.lab.scene import LabScene
from tools.benchmarks.figures import ONE_FRAME, Figure, megabytes, p99
from tools.driver import FRAME, Driver, driven


def measure() -> Iterator[Figure]:
    # In turns, so that a machine whose speed wanders is the same machine for both.
    turns = [(_plain_loop(), _engine(PRESETS[0])) for _ in range(7)]
    plain, engine = map(median, zip(*turns, strict=True))
    yield Figure("A plain random.choice and set_at loop", plain / 1e6, "M/s")
    yield Figure("The engine on the same triangle", engine / 1e6, "M/s")
    yield Figure("  over the plain loop", engine / plain, "x", at_least=75)
    yield Figure("The engine on the slowest preset", min(map(_engine, PRESETS)) / 1e6, "M/s")
    with driven() as game:
        game.click("lab")
        game.click("run")
        game.frames(900)
        for name, dragging in (("On screen", False), ("During a drag", True)):
            ratios, frames = [], []
            for _ in range(5):
                plain = _plain_loop()
                rate, times = _on_screen(game, dragging)
                ratios.append(rate / plain)
                frames += times
            yield Figure(f"{name}, over the plain loop", median(ratios), "x", at_least=25)
            yield Figure("  frame and flip, p99", p99(frames), "ms", at_most=ONE_FRAME)
        lab, before = _lab(game), megabytes()
        while lab.experiment.total < 1e9:
            game.frame()
        yield Figure("Memory after a billion points", megabytes(), "MB", at_most=150)
        yield Figure("  growth", megabytes() - before, "MB", at_most=3)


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
