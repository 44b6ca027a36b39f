"""What the game costs when it is left alone."""

from collections.abc import Iterator
from time import perf_counter, process_time

import pygame

from tools.benchmarks.figures import Figure
from tools.driver import Driver, driven


def measure() -> Iterator[Figure]:
    with driven("triangle-5-a-100") as game:
        game.key(1, 2, "r")
        game.frames(60)
        yield Figure("Play screen while its target pulses, share of a core", _idle(game, 4), "%")
        yield Figure("Play screen left alone after that", _idle(game), "%", at_most=5)
        game.key("escape")
        game.frame()
        game.click("title")
        for _ in range(4 * 21):  # The attract mode starts after 20 seconds.
            game.frame(0.25)
        yield Figure("Title menu with the attract mode, share of a core", _idle(game), "%")


def _idle(game: Driver, seconds: int = 6) -> float:
    """The real loop, with every thread's time counted."""
    pygame.time.set_timer(pygame.QUIT, seconds * 1000, loops=1)
    wall, busy = perf_counter(), process_time()
    game.app.running = True
    game.app.loop()
    return 100 * (process_time() - busy) / (perf_counter() - wall)
