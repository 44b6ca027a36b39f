"""The classic play screen: changing level, and leaping."""

from collections.abc import Iterator
from statistics import median

import pygame

from game.geometry.dice import Dice
from tools.benchmarks.depth import open_puzzle
from tools.benchmarks.figures import FULL_HD, Figure, Size
from tools.benchmarks.frames import Frames
from tools.driver import Driver, driven

GAMES = ("game_2", "game_3", "game_1")
LEVELS = ("level_1", "level_2", "level_3", "level_4")


def measure(size: Size = FULL_HD) -> Iterator[Figure]:
    with driven("triangle-5-a-100", size) as game:
        yield from _changing(game)
        yield from _leaping(game)


def _changing(game: Driver) -> Iterator[Figure]:
    frames = Frames(game, blit_every=1)
    for each in GAMES * 2:
        for name in (each, *LEVELS):
            frames.add(game.click(name))
    timing = frames.timing()
    yield from timing.judged("Change of level or game, slowest of 30", timing.slowest, 30)


def _leaping(game: Driver) -> Iterator[Figure]:
    dice, frames, late = Dice(1), Frames(game), 0
    for name in ("trapezoid", "hexagon", "triangle", "twist156"):
        open_puzzle(game, name, 5)
        game.frames(20)
        for press in range(60):
            round_, dot = game.view.round, game.view.dot * game.app.context.style.scale
            if press % 10 == 9:
                game.key("r")
                game.frame()
                continue
            plays = [round_.play(move) for move in (1, 2, 3)]
            plays = [each for each in plays if not each.won and each.position != round_.position]
            near = pygame.Rect(dot.real - 30, dot.imag - 30, 60, 60).clip(game.screen.get_rect())
            before = pygame.image.tobytes(game.screen.subsurface(near), "RGB")
            game.key(dice.choice(plays).moves[-1])
            frames.add(game.frame())
            late += before == pygame.image.tobytes(game.screen.subsurface(near), "RGB")
            while game.view.flight.moving:
                frames.add(game.frame())
    timing = frames.timing()
    yield Figure("One full-screen blit", timing.blit, "ms")
    yield from timing.judged("Master in mid-leap, median", timing.median, 5)
    yield from timing.judged("Master in mid-leap, p99", timing.p99, 10)
    yield Figure("The flip, timed apart", median(game.flips), "ms")
    yield Figure("Presses whose next frame shows no motion", late, "", at_most=0)
