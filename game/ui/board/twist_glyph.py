"""A twist, as an icon."""

from functools import cache

from game.geometry.twist_boards import twisted_letter
from game.ui.draw.icons import Icon

#: Upright, with y down.
F = twisted_letter(0)


@cache
def twist_glyph(digit: int) -> Icon:
    return Icon((twisted_letter(digit),))
