"""The classic play screen: sliding, changing level, and being left alone."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter, process_time

import pygame

from game.geometry.dice import Dice
from tools.benchmarks.figures import Figure, milliseconds, p99
from tools.driver import Driver, driven

GAMES = ("Game 2", "Game 3", "Game 1")
LEVELS = ("Novice", "Medium", "Hard", "Master")


def measure() -> Iterator[Figure]:
    with driven("triangle-5-a-100") as game:
        changes = [game.click(name) for each in GAMES * 2 for name in (each, *LEVELS)]
        yield Figure("Change of level or game, slowest of 30", max(changes), "ms", at_most=16)
        yield from _sliding(game)
        game.key("r")
        game.frames(30)
        yield Figure("Play screen left alone, share of a core", _idle(game), "%", at_most=5)
        game.key("escape")
        game.frame()
        game.click("Title menu")
        game.frames(60 * 21)
        yield Figure("Title menu with the attract mode, share of a core", _idle(game), "%")


def _sliding(game: Driver) -> Iterator[Figure]:
    dice, copy = Dice(1), game.screen.copy()
    frames, blits, late = [], [], 0
    for name in GAMES:
        game.click(name)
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
            frames.append(game.frame())
            late += before == pygame.image.tobytes(game.screen.subsurface(near), "RGB")
            while game.view.flight.moving:
                frames.append(game.frame())
            copy.blit(game.screen)
            game.app.context.display.window.flip()  # Leaves the caches as a frame finds them.
            blits.append(milliseconds(lambda: game.screen.blit(copy)))
    yield Figure("Master in mid-slide, update and draw, p99", p99(frames), "ms", at_most=4)
    yield Figure("  median", median(frames), "ms")
    yield Figure("  one full-screen blit", median(blits), "ms")
    yield Figure("  median over blit", median(frames) / median(blits), "x", at_most=3)
    yield Figure("  flip, timed apart", median(game.flips), "ms")
    yield Figure("Presses whose next frame shows no motion", late, "", at_most=0)


def _idle(game: Driver, seconds: int = 6) -> float:
    """The real loop, with every thread's time counted."""
    pygame.time.set_timer(pygame.QUIT, seconds * 1000, loops=1)
    wall, busy = perf_counter(), process_time()
    game.app.running = True
    game.app.loop()
    return 100 * (process_time() - busy) / (perf_counter() - wall)
