"""Thousands of dots that play the chaos game side by side, all settled on the fractal."""

from math import ceil, log

import numpy as np

from game.lab.fractal import Fractal

#: Dots in all: few enough to stay in the processor's cache.
_DOTS = 4096
#: Settled means nearer to the fractal than this share of its size.
_SETTLED = 1e-5
_DIE_SIDES = 4096


class Walkers:
    """A rule makes the next map depend on the last, so row i holds dots whose last map was i.

    Positions are measured from `middle` in units of `radius`, a disc that holds the whole fractal.
    That keeps single precision exact enough wherever the points have been dragged.
    """

    def __init__(self, fractal: Fractal, random: np.random.Generator) -> None:
        maps, count = fractal.maps, len(fractal.maps)
        self.middle = sum(each.centre for each in maps) / count
        reach = (abs(each.apply(self.middle) - self.middle) / (1 - each.ratio) for each in maps)
        self.radius = max(*reach, 1e-9)
        #: Map i sends z to shift[i] + a[i]·z + b[i]·conj(z).
        self.shift = (
            np.array([each.apply(self.middle) - self.middle for each in maps]) / self.radius
        )
        self.a = np.array([each.a for each in maps], complex)
        self.b = np.array([each.b for each in maps], complex)
        chances = np.array(fractal.chances())
        #: How often each map is picked in the long run.
        self.shares = np.linalg.matrix_power((chances + np.eye(count)) / 2, 1 << 16).mean(axis=0)
        #: Row i holds each map's chance of having come just before map i.
        self.before = chances.T * self.shares
        self.before /= self.before.sum(axis=1, keepdims=True)
        sides = (np.arange(_DIE_SIDES) + 0.5) / _DIE_SIDES
        self._die = np.concatenate([row.cumsum().searchsorted(sides) for row in self.before])
        self._random = random
        self._single = [v.astype(np.complex64)[:, None] for v in (self.shift, self.a, self.b)]

        # A few dots settle, which can take hundreds of leaps, and then their copies part ways.
        self.dots = np.zeros((count, 64), np.complex64)
        for _ in range(ceil(log(_SETTLED) / float(self.shares @ np.log([m.ratio for m in maps])))):
            self.leap()
        self.dots = np.tile(self.dots, _DOTS // count // 64)
        for _ in range(4):
            self.leap()

    def leap(self) -> None:
        count, width = self.dots.shape
        rolls = self._random.bit_generator.random_raw((count, width // 4)).view(np.uint16) >> 4
        rows = self._die.take(rolls + np.arange(count)[:, None] * _DIE_SIDES)
        before = self.dots.take(rows * width + np.arange(width))
        shift, a, b = self._single
        self.dots = shift + a * before + b * before.conj()

    def bounds(self) -> tuple[complex, complex]:
        """The lower left and upper right of the dots."""
        xs, ys = self.dots.real, self.dots.imag
        low, high = complex(xs.min(), ys.min()), complex(xs.max(), ys.max())
        return self.middle + self.radius * low, self.middle + self.radius * high
