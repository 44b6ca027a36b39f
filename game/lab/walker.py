"""One dot and one die: the chaos game a leap at a time."""

from bisect import bisect
from itertools import accumulate
from typing import NamedTuple

from game.geometry.dice import Dice
from game.lab.fractal import Fractal


class Landing(NamedTuple):
    at: complex
    move: int
    #: The dot may still be visibly off the fractal.
    early: bool


class Walker:
    def __init__(self, fractal: Fractal, start: complex, dice: Dice) -> None:
        self.at = start
        #: The index of the map last picked.
        self.last: int | None = None
        self._maps, self._dice = fractal.maps, dice
        first = (each.weight * (i in fractal.reachable) for i, each in enumerate(fractal.maps))
        self._first = list(accumulate(first))
        self._after = [list(accumulate(row)) for row in fractal.chances]
        #: The dot is at most this share of its first distance from the fractal.
        self._astray = 1.0

    def leap(self) -> Landing:
        totals = self._first if self.last is None else self._after[self.last]
        self.last = bisect(totals, self._dice.fraction() * totals[-1])
        chosen = self._maps[self.last]
        self.at = chosen.apply(self.at)
        self._astray *= chosen.ratio
        return Landing(self.at, self.last, self._astray > 1 / 1000)
