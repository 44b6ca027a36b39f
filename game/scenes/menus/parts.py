"""What several menus draw."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.ui.board.flight import Leap, path
from game.ui.board.live import draw_ribbon
from game.ui.board.plane import Frame, Plane
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.widgets.kinds import Art, Underlay, Widget


def rules_between(rows: Sequence[Box]) -> Iterator[Widget]:
    """A faint line between each row and the next, for the eye to follow."""
    for above, below in pairwise(rows):
        line = Box(above.x + 18, (above.bottom + below.y) / 2 - 0.6, above.w - 36, 1.2)
        yield Underlay(line, Art(Painter.glass, (0, 1.4)))


def paint_leap(p: Painter, plane: Plane, frame: Frame, leap: Leap) -> None:
    colour = p.theme.trail or p.theme.move(leap.move)
    draw_ribbon(p, [frame.to(z) for z in path(plane, leap)], colour, 11)
