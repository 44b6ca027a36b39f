"""What stands on a board besides the dot: gems, and the players' lettered discs."""

from game.ui.draw.icons import Icon
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.draw.theme import mix

LETTERS = "ABCD"
_DIAMOND = Icon(((-0.98j, 0.98 + 0j, 0.98j, -0.98 + 0j),))
_FACET = Icon(((-0.98j, 0.98 + 0j, 0j),))
_SHADE = Icon(((0.98j, -0.98 + 0j, 0j),))


def paint_gem(p: Painter, at: complex, size: float, glow: float = 0.8) -> None:
    """`size` is from tip to tip."""
    theme, inner = p.theme, size - max(2.5, min(5, size / 5))
    p.glow(at, size * 1.3, theme.gem, glow)
    p.icon(_DIAMOND, at, size, theme.mark)
    p.icon(_DIAMOND, at, inner, theme.gem)
    p.icon(_FACET, at, inner, mix(theme.gem, theme.dot_rim, 0.75))
    p.icon(_SHADE, at, inner, mix(theme.gem, theme.mark, 0.16))


def paint_token(p: Painter, at: complex, radius: float, player: int) -> None:
    """Players count from 0."""
    theme = p.theme
    p.disc(at, radius + 2.6, theme.mark)
    p.disc(at, radius + 1.6, theme.dot_rim)
    p.disc(at, radius, theme.players[player])
    p.text(LETTERS[player], Box.around(at, radius * 1.7), radius * 1.2, theme.ground, True)
