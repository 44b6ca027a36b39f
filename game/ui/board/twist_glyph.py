"""A twist, shown on a shape with no symmetry: the letter F."""

from game.ui.draw.icons import Icon

_CORNERS = "-6,-8 6,-8 6,-4.4 -2,-4.4 -2,-1.6 3.4,-1.6 3.4,2 -2,2 -2,8 -6,8"
#: Upright, with y down.
F = tuple(complex(*map(float, pair.split(","))) / 10 for pair in _CORNERS.split())


def twist_glyph(digit: int) -> Icon:
    turn = (-1j) ** (digit % 4)
    return Icon((tuple((-z.conjugate() if digit >= 4 else z) * turn for z in F),))
