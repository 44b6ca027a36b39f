"""Frame times in full-screen blits, which mean much the same on a slow machine and a fast one."""

from collections.abc import Iterable, Iterator
from statistics import median
from typing import NamedTuple

from tools.benchmarks.figures import FULL_HD, ULTRA_HD, Figure, Size, milliseconds, p99
from tools.driver import Driver

#: How many blits the p99 may take when the game is at its busiest.
_HEAVIEST = {FULL_HD: 16, ULTRA_HD: 7}


class Timing(NamedTuple):
    """In milliseconds."""

    median: float
    p99: float
    slowest: float
    blit: float

    def judged(self, name: str, time: float, blits: float) -> Iterator[Figure]:
        """One of these times, as it is and against a target of so many blits."""
        yield Figure(name, time, "ms")
        yield Figure("  in blits", time / self.blit, "x", at_most=blits)


def heaviest(timings: Iterable[Timing], name: str, size: Size) -> Iterator[Figure]:
    """Judges the stretch whose p99 is the most blits."""
    worst = max(timings, key=lambda timing: timing.p99 / timing.blit)
    yield Figure("One full-screen blit", worst.blit, "ms")
    yield from worst.judged(name, worst.p99, _HEAVIEST[size])


class Frames:
    """Blits are timed between the frames, so a machine whose speed wanders is the same for both."""

    def __init__(self, game: Driver, blit_every: int = 15) -> None:
        self.times: list[float] = []
        self._blits: list[float] = []
        self._game, self._blit_every = game, blit_every
        self._copy = game.screen.copy()

    def add(self, time: float) -> None:
        if len(self.times) % self._blit_every == 0:
            self._blits.append(self._time_blit())
        self.times.append(time)

    def timing(self) -> Timing:
        return Timing(median(self.times), p99(self.times), max(self.times), median(self._blits))

    def _time_blit(self) -> float:
        screen = self._game.screen
        self._copy.blit(screen)
        self._game.app.context.display.window.flip()  # Leaves the caches as a frame finds them.
        return milliseconds(lambda: screen.blit(self._copy))
