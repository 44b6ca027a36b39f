"""The small copies of a fractal that a view can see.

Zoomed in a thousand times, a free dot would land in view once in 50,000 leaps. So the leaps that
bring a dot into view are found first, and every dot of the walkers is sent through them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.lab.walkers import Walkers

_MOST_PIECES = 1024
_MOST_SPLITS = 100


class View(NamedTuple):
    """A rectangle of pixels on the plane."""

    centre: complex
    #: Pixels to one unit.
    scale: float
    width: int
    height: int

    def to_pixels(self, z: complex) -> complex:
        return (z - self.centre).conjugate() * self.scale + complex(self.width, self.height) / 2

    def all_to_pixels(self, points: Sequence[complex]) -> np.ndarray:
        offsets = (np.array(points, complex) - self.centre).conj() * self.scale
        return np.asarray(offsets + complex(self.width, self.height) / 2)

    def from_pixels(self, at: complex) -> complex:
        return self.centre + (at - complex(self.width, self.height) / 2).conjugate() / self.scale


class Pieces(NamedTuple):
    """Piece i is row `rows[i]` of the walkers, sent to shift + a·z + b·conj(z) pixels from the
    middle of the view. `moves` are the maps that came last, and `weights` sum to 1.
    """

    shift: np.ndarray
    a: np.ndarray
    b: np.ndarray
    rows: np.ndarray
    moves: np.ndarray
    weights: np.ndarray

    def only(self, which: np.ndarray) -> "Pieces":
        return Pieces(*(values[which] for values in self))


def cover(walkers: Walkers, view: View, largest_share: float, roll: float) -> tuple[Pieces, bool]:
    """Pieces no larger than the view, none with more than `largest_share` of the weight.

    Also whether they are only a sample: where maps overlap, there can be too many to list.
    """
    count = len(walkers.shares)
    maps, size = np.arange(count), max(view.width, view.height)
    shift = np.full(count, (walkers.middle - view.centre).conjugate() * view.scale)
    b = np.full(count, walkers.radius * view.scale, complex)
    pieces, sampled = Pieces(shift, np.zeros(count, complex), b, maps, maps, walkers.shares), False
    for splits in range(_MOST_SPLITS + 1):
        # A piece's dots have made one more leap, so they lie in that map's copy of the disc.
        shift, a, b = _composed(pieces, walkers)
        reach = abs(a) + abs(b)
        seen = (abs(shift.real) < view.width / 2 + reach) & (
            abs(shift.imag) < view.height / 2 + reach
        )
        seen &= pieces.weights > 0
        if not seen.any():
            return pieces.only(seen), sampled
        weights = pieces.weights * seen
        weights /= weights.sum()
        if np.count_nonzero(seen) > _MOST_PIECES:
            sampled = True
            weights = (
                np.bincount(picks(weights, _MOST_PIECES, roll), None, len(weights)) / _MOST_PIECES
            )
            seen = weights > 0
        pieces = pieces._replace(weights=weights)
        split = seen & ((reach > size / 2) | (weights > largest_share))
        if not split.any() or splits == _MOST_SPLITS:
            break
        rows, parents = np.tile(maps, np.count_nonzero(split)), np.flatnonzero(split).repeat(count)
        shares = weights[parents] * walkers.before[pieces.rows[parents], rows]
        finer = Pieces(shift[parents], a[parents], b[parents], rows, pieces.moves[parents], shares)
        pieces = Pieces(*map(np.concatenate, zip(pieces.only(seen & ~split), finer, strict=True)))
    return pieces.only(seen), sampled


def picks(weights: np.ndarray, count: int, roll: float) -> np.ndarray:
    """Indices, each as often as its weight deserves, give or take one."""
    totals = weights.cumsum()
    return np.asarray(totals.searchsorted((np.arange(count) + roll) / count * totals[-1]))


def _composed(pieces: Pieces, walkers: Walkers) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    shift, a, b = walkers.shift[pieces.rows], walkers.a[pieces.rows], walkers.b[pieces.rows]
    return (
        pieces.shift + pieces.a * shift + pieces.b * shift.conj(),
        pieces.a * a + pieces.b * b.conj(),
        pieces.a * b + pieces.b * a.conj(),
    )
