"""A board in the plane that it is drawn in: complex numbers, y down and scaled."""

from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import floor, log
from typing import NamedTuple

import numpy as np

from game.geometry.anchors import drawn
from game.geometry.board import Address, Board
from game.geometry.shapes import Point
from game.ui.draw.layout import Box


class Frame(NamedTuple):
    """Sends z to origin + scale * z: the plane onto the screen, or the board onto a part."""

    origin: complex
    scale: float

    def to(self, z: complex) -> complex:
        return self.origin + self.scale * z

    def back(self, z: complex) -> complex:
        return (z - self.origin) / self.scale

    def of(self, inner: "Frame") -> "Frame":
        return Frame(self.to(inner.origin), self.scale * inner.scale)

    def times(self, factor: float) -> "Frame":
        return Frame(self.origin * factor, self.scale * factor)


WHOLE = Frame(0j, 1.0)


class Parts(NamedTuple):
    """Cells of one depth: the frame of each, and its number less one."""

    origins: np.ndarray
    scales: np.ndarray
    indices: np.ndarray


class Plane:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.corners = tuple(map(self.point, board.outline.corners))
        self.centres = tuple(self.point(move.centre) for move in board.moves)
        self.ratios = tuple(float(move.ratio) for move in board.moves)
        #: All of a board's moves shrink it alike, so that one picture serves for every cell.
        (self.shrink,) = {abs(ratio) for ratio in self.ratios}
        #: The share of a part that its own parts cover.
        self.density = len(self.ratios) * self.shrink**2
        self.middle = sum(self.corners) / len(self.corners)
        xs, ys = [z.real for z in self.corners], [z.imag for z in self.corners]
        self.bounds = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        #: The origins and scales of the parts one level down, and two.
        self._steps = {
            n: tuple(
                map(np.array, zip(*map(self.part, product(board.numbers, repeat=n)), strict=True))
            )
            for n in (1, 2)
        }
        self._reach = max(abs(z - self.middle) for z in self.corners)

    def point(self, point: Point) -> complex:
        return drawn(self.board, point)

    def exact(self, z: complex) -> Point:
        return Point(Fraction(z.real), Fraction(-z.imag / self.board.y_scale))

    def leap(self, z: complex, move: int) -> complex:
        centre = self.centres[move - 1]
        return centre + self.ratios[move - 1] * (z - centre)

    def part(self, address: Address) -> Frame:
        origin, scale = WHOLE
        for move in address:
            ratio = self.ratios[move - 1]
            origin, scale = origin + scale * self.centres[move - 1] * (1 - ratio), scale * ratio
        return Frame(origin, scale)

    def outline(self, frame: Frame) -> list[complex]:
        return [frame.to(corner) for corner in self.corners]

    def fitted(self, box: Box) -> Frame:
        scale = min(box.w / self.bounds.w, box.h / self.bounds.h)
        return Frame(box.centre - scale * self.bounds.centre, scale)

    def depth_at(self, frame: Frame, size: float) -> int:
        """The greatest depth whose cells are at least this large."""
        return max(0, floor(log(size / abs(frame.scale)) / log(self.shrink)))

    def parts(self, frame: Frame, depth: int, area: Box | None = None) -> Parts:
        """The cells that may touch the area. The cost follows those, not all that there are."""
        origins, scales = np.array([frame.origin]), np.array([frame.scale], float)
        indices, reach = np.zeros(1, int), self._reach * abs(frame.scale)
        for levels in [2] * (depth // 2) + [1] * (depth % 2):  # Two at a time, for fewer steps.
            shifts, ratios = self._steps[levels]
            origins = (origins[:, None] + scales[:, None] * shifts).ravel()
            scales = (scales[:, None] * ratios).ravel()
            indices = (indices[:, None] * len(ratios) + np.arange(len(ratios))).ravel()
            reach *= self.shrink**levels
            if area:
                off = origins + scales * self.middle - area.centre
                near = (abs(off.real) < area.w / 2 + reach) & (abs(off.imag) < area.h / 2 + reach)
                origins, scales, indices = origins[near], scales[near], indices[near]
        return Parts(origins, scales, indices)

    def cells(self, frame: Frame, depth: int, numbers: frozenset[int]) -> Parts:
        origins, scales, indices = _cells(self, depth, numbers)
        return Parts(frame.origin + frame.scale * origins, frame.scale * scales, indices)

    def edge_distance(self, frame: Frame, z: complex) -> float:
        """How far inside a part a point is; negative outside it."""
        corners = self.outline(frame)
        sides = zip(corners, corners[1:] + corners[:1], strict=True)
        return min(-((z - a) / (b - a)).imag * abs(b - a) for a, b in sides)


@lru_cache(maxsize=16)
def _cells(plane: Plane, depth: int, numbers: frozenset[int]) -> Parts:
    indices, count = np.array(sorted(numbers), int) - 1, len(plane.ratios)
    moves = indices[:, None] // count ** np.arange(depth)[::-1] % count
    ratios = np.array(plane.ratios)[moves]
    scales = ratios.cumprod(axis=1)
    shifts = np.array(plane.centres)[moves] * (1 - ratios)
    return Parts((shifts * scales / ratios).sum(axis=1), scales[:, -1], indices)


@cache
def plane_of(board: Board) -> Plane:
    return Plane(board)
