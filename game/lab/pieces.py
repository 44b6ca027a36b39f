"""A view of the plane, and the small copies of a fractal that are drawn in it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np


class View(NamedTuple):
    """A rectangle of pixels on the plane."""

    centre: complex
    #: Pixels to one unit.
    scale: float
    width: int
    height: int

    def resized(self, size: tuple[int, int]) -> "View":
        """All that it shows, in a picture of another size."""
        width, height = size
        return View(self.centre, self.scale * min(width / self.width, height / self.height), *size)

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


def picks(weights: np.ndarray, count: int, roll: float | np.ndarray) -> np.ndarray:
    """Indices, each about as often as its weight deserves. One roll serves all, or each has one."""
    totals = weights.cumsum()
    return np.asarray(totals.searchsorted((np.arange(count) + roll) / count * totals[-1]))
