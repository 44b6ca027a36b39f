"""A fractal: affine maps, how likely each is, and a rule for choosing among them.

Points are complex numbers, with y up.
"""

from cmath import isfinite, phase, rect
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from math import degrees, radians
from typing import NamedTuple

from game.errors import InputError
from game.words import _

MAX_POINTS = 16
#: Closer to 1 than this, the dot would need thousands of leaps to settle.
MAX_RATIO = 0.98
MAX_WEIGHT = 1000
MAX_REACH = 1000
_NO_CENTRE = 1e-9

Chances = tuple[tuple[float, ...], ...]


class Rule(StrEnum):
    """Saved fractals use these names."""

    ANY = "any"
    NO_REPEAT = "no repeat"
    NOT_THE_NEXT = "not the next"
    NO_NEIGHBOUR = "no neighbour"

    def allows(self, last: int, then: int, count: int) -> bool:
        step = (then - last) % count
        banned = {Rule.NO_REPEAT: (0,), Rule.NOT_THE_NEXT: (1,), Rule.NO_NEIGHBOUR: (1, count - 1)}
        return count == 1 or step not in banned.get(self, ())


class Map(NamedTuple):
    """Sends z to centre + drift + a·d + b·conj(d), where d = z - centre.

    That is any affine map. With b = 0 it only shrinks and turns. Its centre is the point that stays
    where it is, and only a map with none within reach has a drift.
    """

    centre: complex
    a: complex = 0.5
    b: complex = 0
    weight: float = 10
    drift: complex = 0

    @classmethod
    def of_matrix(cls, matrix: tuple[float, ...], shift: complex, weight: float) -> "Map":
        """From x' = px + qy and y' = rx + sy, and then a shift."""
        p, q, r, s = matrix
        a, b = complex(p + s, r - q) / 2, complex(p - s, r + q) / 2
        determinant = (1 - p) * (1 - s) - q * r
        if abs(determinant) < _NO_CENTRE:
            return cls(0j, a, b, weight, shift)
        x, y = shift.real / determinant, shift.imag / determinant
        return cls(complex((1 - s) * x + q * y, r * x + (1 - p) * y), a, b, weight)

    @property
    def row(self) -> tuple[float, ...]:
        """a, b, c, d, e and f, as books have them: x' = ax + by + e, and y' = cx + dy + f."""
        across, up, shift = self.a + self.b, 1j * (self.a - self.b), self.apply(0j)
        return across.real, up.real, across.imag, up.imag, shift.real, shift.imag

    @property
    def ratio(self) -> float:
        """The most that any distance keeps of its length."""
        return abs(self.a) + abs(self.b)

    @property
    def angle(self) -> float:
        return degrees(phase(self.a))

    def apply(self, z: complex) -> complex:
        offset = z - self.centre
        return self.centre + self.drift + self.a * offset + self.b * offset.conjugate()

    def with_ratio(self, ratio: float) -> "Map":
        if ratio <= 0:
            raise InputError(_("A ratio must be above 0, or the whole picture lands on one spot."))
        factor = ratio / self.ratio
        return self._replace(a=self.a * factor, b=self.b * factor)

    def with_angle(self, angle: float) -> "Map":
        turn = rect(1, radians(angle - self.angle))
        return self._replace(a=self.a * turn, b=self.b * turn)


@dataclass(frozen=True)
class Fractal:
    """One that would not settle into a picture raises `InputError`."""

    name: str
    maps: tuple[Map, ...]
    rule: Rule = Rule.ANY

    def __post_init__(self) -> None:
        if not 2 <= len(self.maps) <= MAX_POINTS:
            message = _("A fractal has 2 to {most} points, not {count}.")
            raise InputError(message.format(most=MAX_POINTS, count=len(self.maps)))
        for number, each in enumerate(self.maps, 1):
            _check(number, each)

    @property
    def chances(self) -> Chances:
        """Row i holds each map's chance of being picked straight after map i."""
        return _chances(tuple(each.weight for each in self.maps), self.rule)

    @cached_property
    def reachable(self) -> frozenset[int]:
        """The maps that can follow from the first. A rule can shut a dot in among a few maps for
        ever, as on a square with no neighbours, and then every dot keeps to these.
        """
        found = [0]
        for last in found:
            found += [i for i, chance in enumerate(self.chances[last]) if chance and i not in found]
        return frozenset(found)

    def share(self, index: int) -> float:
        """A map's chance when the rule bans none."""
        return self.maps[index].weight / sum(each.weight for each in self.maps)

    def with_map(self, index: int, changed: Map) -> "Fractal":
        return replace(self, maps=(*self.maps[:index], changed, *self.maps[index + 1 :]))

    def with_share(self, index: int, share: float) -> "Fractal":
        """The others share what is left, in the proportions that they had."""
        if not 0 < share < 1:
            raise InputError(_("A point's chance must be above 0% and below 100%."))
        rest = (1 - share) / (1 - self.share(index))
        shares = [share if i == index else self.share(i) * rest for i in range(len(self.maps))]
        maps = (m._replace(weight=100 * s) for m, s in zip(self.maps, shares, strict=True))
        return replace(self, maps=tuple(maps))

    def with_point(self, centre: complex, like: int) -> "Fractal":
        return replace(self, maps=(*self.maps, self.maps[like]._replace(centre=centre)))

    def without(self, index: int) -> "Fractal":
        return replace(self, maps=self.maps[:index] + self.maps[index + 1 :])

    def with_rule(self, rule: Rule) -> "Fractal":
        return replace(self, rule=rule)


@lru_cache(maxsize=4)  # A drag changes no chances.
def _chances(weights: tuple[float, ...], rule: Rule) -> Chances:
    count, rows = len(weights), []
    for last in range(count):
        row = [weight * rule.allows(last, i, count) for i, weight in enumerate(weights)]
        total = sum(row)
        rows.append(tuple(weight / total for weight in row))
    return tuple(rows)


def _check(number: int, each: Map) -> None:
    if (
        not all(map(isfinite, each))
        or max(abs(each.centre.real), abs(each.centre.imag)) > MAX_REACH
    ):
        message = _("Point {number} is too far away, or has a value that is not a number.")
        raise InputError(message.format(number=number))
    if max(abs(part) for z in each[1:3] for part in (z.real, z.imag)) > 1e6:
        message = _("Point {number} has a ratio far above 1, so it would not contract.")
        raise InputError(message.format(number=number))
    if each.ratio > MAX_RATIO + 1e-9:
        if each.ratio < 0.9999:
            message = _(
                "A ratio of {ratio:.2f} would not contract enough: with point {number}, "
                "the dot would take too long to settle. The most is {most}."
            )
        else:
            message = _(
                "A ratio of {ratio:.2f} would not contract: point {number} must shrink "
                "distances, or the dot never settles. The most is {most}."
            )
        raise InputError(message.format(ratio=each.ratio, number=number, most=MAX_RATIO))
    if each.ratio < 1e-6:
        message = _("Point {number} has a ratio of 0, so everything lands on one spot.")
        raise InputError(message.format(number=number))
    if not 1e-6 <= each.weight <= MAX_WEIGHT:
        message = _("Point {number} needs a weight above 0, and at most {most}.")
        raise InputError(message.format(number=number, most=MAX_WEIGHT))
