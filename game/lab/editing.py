"""Changing a map by hand: about its own point, or as its copy of the frame.

A `pivot` is the place whose image a change keeps still. With None, that is the map's own point.
"""

from cmath import phase, rect
from dataclasses import replace
from fractions import Fraction
from math import degrees, radians
from typing import NamedTuple

from game.errors import InputError
from game.lab.fractal import Fractal, Map, Rule
from game.lab.numbers import parse_number
from game.words import _, numeral

#: a, b, c, d, e, f and p.
Row = tuple[float, ...]
_LARGEST = 1_000_000


class Frame(NamedTuple):
    """An upright box round a fractal."""

    middle: complex
    size: complex

    @classmethod
    def around(cls, fractal: Fractal, bounds: tuple[complex, complex]) -> "Frame":
        """`bounds` come from a sample, and the points that lie on the fractal make them exact."""
        points = list(bounds)
        if fractal.rule is Rule.ANY:
            points += [m.centre for m in fractal.maps if m.weight and m.ratio < 0.9 and not m.drift]
        xs, ys = [z.real for z in points], [z.imag for z in points]
        wide, high = max(xs) - min(xs), max(ys) - min(ys)
        least = max(wide, high, 1e-3) / 5
        middle = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
        return cls(middle, complex(max(wide, least), max(high, least)))

    @property
    def corners(self) -> tuple[complex, ...]:
        """From the upper right, anticlockwise."""
        half, other = self.size / 2, self.size.conjugate() / 2
        return tuple(self.middle + way for way in (half, -other, -half, other))


def place_of(each: Map, pivot: complex | None) -> complex:
    return each.centre if pivot is None else each.apply(pivot)


def is_flipped(each: Map) -> bool:
    return abs(each.b) > abs(each.a) + 1e-9


def turn_of(each: Map) -> float:
    """Degrees anticlockwise. A flipped map is flipped from left to right first."""
    angle = round(degrees(phase(-each.b if is_flipped(each) else each.a)), 9)
    return 180 if angle == -180 else angle + 0.0


def moved(each: Map, pivot: complex | None, to: complex) -> Map:
    if pivot is None:
        return each._replace(centre=to)
    shift = to - each.a * pivot - each.b * pivot.conjugate()
    return Map.of_matrix(each.row[:4], shift, each.weight)


def resized(each: Map, pivot: complex | None, ratio: float) -> Map:
    shaped = each.with_ratio(ratio)
    return _shaped(each, pivot, shaped.a, shaped.b)


def turned(each: Map, pivot: complex | None, angle: float) -> Map:
    turn = rect(1, radians(angle - turn_of(each)))
    return _shaped(each, pivot, each.a * turn, each.b * turn)


def flipped(each: Map, pivot: complex | None, sideways: bool) -> Map:
    sign = -1 if sideways else 1
    return _shaped(each, pivot, sign * each.b.conjugate(), sign * each.a.conjugate())


def pulled(each: Map, frame: Frame, to: complex) -> Map:
    """Resized and turned about its copy's middle, so that the copy's first corner is there."""
    middle = each.apply(frame.middle)
    arm = each.apply(frame.corners[0]) - middle
    if min(abs(arm), abs(to - middle)) < abs(frame.size) * 1e-6:
        return each
    factor = (to - middle) / arm
    return _shaped(each, frame.middle, each.a * factor, each.b * factor)


def snapped(z: complex, grid: float) -> complex:
    return complex(round(z.real / grid) * grid, round(z.imag / grid) * grid) if grid else z


def rows_of(fractal: Fractal) -> tuple[Row, ...]:
    total = sum(each.weight for each in fractal.maps)
    return tuple((*each.row, each.weight / total) for each in fractal.maps)


def with_rows(fractal: Fractal, rows: tuple[Row, ...]) -> Fractal:
    """Chances count in proportion. What a row leaves alone is not rounded by being worked out."""
    chances = [row[6] for row in rows]
    if min(chances) < 0 or not any(chances):
        raise InputError(_("No chance p can be below 0, and one at least must be above it."))
    known, total = {each.row: each for each in fractal.maps}, sum(chances)
    weights = [100 * chance / total for chance in chances]
    if chances == [row[6] for row in rows_of(fractal)]:
        weights = [each.weight for each in fractal.maps]
    maps = (known.get(row[:6]) or Map.of_matrix(row[:4], complex(*row[4:6]), 1) for row in rows)
    return replace(
        fractal, maps=tuple(m._replace(weight=w) for m, w in zip(maps, weights, strict=True))
    )


def read(text: str, unit: str = "") -> float:
    """A typed number, which may end in its unit. A percentage comes back as a share."""
    bare = text.strip().removesuffix(unit)
    value = parse_number(bare) / (100 if unit == "%" and bare != text.strip() else 1)
    if abs(value) > _LARGEST:
        raise InputError(_("That number is too large. The most is {most:,}.").format(most=_LARGEST))
    return value


def written(value: float, places: int = 12) -> str:
    """As a short decimal if it is one, or else as a small fraction, or else rounded."""
    near = Fraction(value).limit_denominator(100)
    if abs(value - round(value, 4)) > 1e-12 and abs(value - near) < 1e-12:
        return str(near)
    return numeral(round(value, places) + 0.0, f".{places}f").rstrip("0").rstrip(".,")


def _shaped(each: Map, pivot: complex | None, a: complex, b: complex) -> Map:
    return moved(each._replace(a=a, b=b), pivot, place_of(each, pivot))
