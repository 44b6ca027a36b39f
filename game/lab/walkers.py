"""Thousands of dots that play the chaos game side by side, all settled on the fractal."""

from functools import lru_cache

import numpy as np

from game.lab.fractal import Chances, Fractal

#: Dots in all: few enough to stay in the processor's cache.
_DOTS = 4096
#: Settled means nearer to the fractal than about this share of its size.
_SETTLED = 2e-5
_DIE_SIDES = 4096
_MOST_FRESH_LEAPS = 24

#: Arrays of shift, a and b, for maps that send z to shift + a·z + b·conj(z).
Affine = tuple[np.ndarray, np.ndarray, np.ndarray]


def composed(outer: Affine, inner: Affine) -> Affine:
    (shift, a, b), (inner_shift, inner_a, inner_b) = outer, inner
    return (
        shift + a * inner_shift + b * inner_shift.conj(),
        a * inner_a + b * inner_b.conj(),
        a * inner_b + b * inner_a.conj(),
    )


def taken(maps: Affine, which: np.ndarray) -> Affine:
    return maps[0].take(which), maps[1].take(which), maps[2].take(which)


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
        self.maps: Affine = (
            np.array([each.apply(self.middle) - self.middle for each in maps]) / self.radius,
            np.array([each.a for each in maps], complex),
            np.array([each.b for each in maps], complex),
        )
        #: How often each map is picked in the long run; and in row i, each map's chance of having
        #: come just before map i.
        self.shares, self.before, self._die = _long_run(fractal.chances)
        self._random = random
        shift, a, b = (each.astype(np.complex64)[:, None] for each in self.maps)
        self._single = shift, a, b
        self._width = 64 * max(1, _DOTS // count // 64)
        shrinking = float(self.shares @ [1 - each.ratio for each in maps])
        self.dots = self._settled(min(_MOST_FRESH_LEAPS, int(0.4 / shrinking)))

    def leap(self) -> None:
        before = self.dots.take(self._roll() * self._width + np.arange(self._width))
        shift, a, b = self._single
        self.dots = shift + a * before + b * before.conj()

    def bounds(self) -> tuple[complex, complex]:
        """The lower left and upper right of the dots."""
        dots = self.dots[self.shares > 0]
        xs, ys = dots.real, dots.imag
        low, high = complex(xs.min(), ys.min()), complex(xs.max(), ys.max())
        return self.middle + self.radius * low, self.middle + self.radius * high

    def _roll(self) -> np.ndarray:
        """For each dot, the map that came before its row's."""
        count = len(self.shares)
        raw = self._random.bit_generator.random_raw((count, self._width // 4))
        sides = raw.view(np.uint16) >> 4
        return np.asarray(self._die.take(sides + np.arange(count)[:, None] * _DIE_SIDES))

    def _settled(self, fresh_leaps: int) -> np.ndarray:
        """Each dot's past is one map, which is doubled in length by joining another's to it.

        So a thousand leaps take ten steps. The pasts begin with some leaps of their own where
        maps shrink slowly, or a run of luck that they all share would add up.
        """
        width, count = self._width, len(self.shares)
        past = taken(self._single, np.arange(count).repeat(width).reshape(count, width))
        earlier = self._roll()
        for _ in range(fresh_leaps):
            past = composed(past, taken(self._single, earlier))
            earlier = self._roll().take(earlier * width + self._random.permutation(width))
        while max(abs(part.view(np.float32)).max() for part in past[1:]) > _SETTLED:
            others = earlier * width + self._random.permutation(width)
            past, earlier = composed(past, taken(past, others)), earlier.take(others)
        return past[0]


@lru_cache(maxsize=1)  # A drag changes no chances.
def _long_run(chances: Chances) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    after = np.array(chances)
    ends = np.linalg.matrix_power((after + np.eye(len(after))) / 2, 1 << 40)
    before = after.T * ends.mean(axis=0)
    before /= before.sum(axis=1, keepdims=True)
    sides = (np.arange(_DIE_SIDES) + 0.5) / _DIE_SIDES
    die = np.concatenate([row.cumsum().searchsorted(sides) for row in before])
    return ends[0] / ends[0].sum(), before, die
