"""Thousands of dots that play the chaos game side by side, all settled on the fractal."""

import numpy as np

from game.lab.fractal import Fractal

#: Dots in all: few enough to stay in the processor's cache.
_DOTS = 4096
#: Settled means nearer to the fractal than about this share of its size.
_SETTLED = 2e-5
_MOST_FRESH_LEAPS = 24
_MOST_DOUBLINGS = 22
#: A dot that changes maps this often before it forgets makes a smooth blob. Such dots are slow to
#: lose any luck that they share, and may safely be moved to where their mean should be.
_BLURRED = 20
#: Where a map stretches, a dot may stray any distance. It is held at this many radii.
_FARTHEST = 1e6
#: The dots outside each of these shares of the weight are left out of the bounds, if they lie more
#: than so many times the width of the rest beyond it.
_STRAYS = ((0.003, 0.2), (0.03, 1.0), (0.2, 6.0))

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

    Positions are measured from `middle` in units of `radius`, a disc that holds the whole fractal,
    or all but its rarest strays if it has no edge. That keeps single precision exact enough at any
    scale, wherever the points have been dragged.
    """

    def __init__(self, fractal: Fractal, random: np.random.Generator) -> None:
        self.odds, self._random = fractal.odds, random
        self.shares, count = self.odds.shares, len(fractal.maps)
        self._width = 64 * max(1, _DOTS // count // 64)
        self._rows, self._columns = np.arange(count)[:, None], np.arange(self._width)
        self._turns = (self._rows * 65536 // count).astype(np.uint16)
        centre, a, b, _weight, drift = np.array(fractal.maps, complex).T
        live, ratios = self.shares > 0, abs(a) + abs(b)
        self._strays = bool(ratios[live].max() >= 1)

        def steps(z: complex) -> np.ndarray:
            return np.asarray(drift + (a - 1) * (z - centre) + b * (z - centre).conj())

        start = complex(centre[np.where(live, ratios, np.inf).argmin()])
        narrowest = abs(abs(a) - abs(b))[live].min()
        blob = not self._strays and 1 - narrowest < (1 - self.shares.max()) / _BLURRED
        fresh_leaps = min(_MOST_FRESH_LEAPS // (6 if blob else 1), int(0.4 / (1 - fractal.kept)))
        dots = self._settled((steps(start), a, b), fresh_leaps)
        if blob:
            dots += self._mean((steps(start), a * live, b * live)) - self.shares @ dots.mean(axis=1)
        low, high = self._box(dots[live], self.shares[live])
        self._bounds = start + low, start + high
        self.middle = start + (low + high) / 2
        dots -= (low + high) / 2
        if self._strays:
            radius = min(4 * abs(dots[live]).max(), 1000 * abs(high - low) or np.inf)
        else:
            radius = (abs(steps(self.middle))[live] / (1 - ratios[live])).max()
        self.radius = max(float(radius), 1e-15)
        self.maps: Affine = (steps(self.middle) * live / self.radius, a, b)
        self._single = [each.astype(np.complex64)[:, None] for each in self.maps]
        self.dots = _held(dots / self.radius, _FARTHEST).astype(np.complex64)

    def leap(self) -> None:
        before = self.dots.take(self._roll() + self._columns)
        shift, a, b = self._single
        self.dots = shift + a * before + b * before.conj()
        if self._strays:
            _held(self.dots, _FARTHEST)

    def bounds(self) -> tuple[complex, complex]:
        """The lower left and upper right of the fractal, without any far and faint tails."""
        return self._bounds

    def _mean(self, maps: Affine) -> complex:
        """Exact: each row's mean is its map's image of the means of the rows before it."""
        (shift, a, b), before = maps, self.odds.before
        across, up = (a + b)[:, None] * before, 1j * (a - b)[:, None] * before
        leap = np.block([[across.real, up.real], [across.imag, up.imag]])
        means = np.linalg.solve(np.eye(len(leap)) - leap, np.concatenate((shift.real, shift.imag)))
        return complex(*means.reshape(2, -1) @ self.shares)

    def _box(self, dots: np.ndarray, shares: np.ndarray) -> tuple[complex, complex]:
        sides = []
        for along in (dots.real.ravel(), dots.imag.ravel()):
            if self._strays:
                order = along.argsort()
                totals = shares[order // self._width].cumsum() / self._width
                cuts = [(0, 1), *((share, 1 - share) for share, _room in _STRAYS)]
                sides.append(along[order[totals[:-1].searchsorted(cuts)]])
                sides[-1][0, 1] = along[order[-1]]
            else:
                sides.append(np.array([[along.min(), along.max()]]))
        boxes = np.array(sides).transpose(1, 2, 0)
        low, high = boxes[0]
        for (least, most), (_share, room) in zip(boxes[1:], _STRAYS, strict=False):
            if spare := room * (most - least).max():
                low, high = np.maximum(low, least - spare), np.minimum(high, most + spare)
        return complex(*low), complex(*high)

    def _roll(self) -> np.ndarray:
        """For each dot, the start of the row of the map that came before its own.

        A column shares one roll, turned a step further for each row. So each dot leaves about as
        many heirs as it should, and the crowd does not drift together on the luck of a few.
        """
        raw = self._random.bit_generator.random_raw(self._width // 4)
        earlier = self.odds.earlier(self._rows, raw.view(np.uint16) + self._turns)
        return earlier.astype(np.intp) * self._width

    def _settled(self, maps: Affine, fresh_leaps: int) -> np.ndarray:
        """Each dot's past is one map, which is doubled in length by joining another's to it.

        So a thousand leaps take ten steps. The pasts begin with some leaps of their own where
        maps shrink slowly, or a run of luck that they all share would add up.
        """
        width = self._width
        past = single = taken(maps, self._rows.repeat(width, axis=1))
        earlier = self._roll()
        for _ in range(fresh_leaps):
            past = composed(past, taken(single, earlier))
            earlier = self._roll().take(earlier + self._random.permutation(width))
        for _ in range(_MOST_DOUBLINGS):
            if self._strays:
                for part in past:
                    _held(part, 1e100)
            if max(abs(part.view(float)).max() for part in past[1:]) <= _SETTLED:
                break
            others = earlier + self._random.permutation(width)
            past, earlier = composed(past, taken(past, others)), earlier.take(others)
        # The start may have been far off, so the same leaps are made again from a dot.
        shift, a, b = past
        row = shift[self.shares.argmax()]
        start = row[abs(row).argmin()]
        return np.asarray(shift + a * start + b * start.conjugate())


def _held(values: np.ndarray, most: float) -> np.ndarray:
    parts = values.view(values.real.dtype)
    parts.clip(-most, most, out=parts)
    return values
