"""The Arcade's clock: a fuse round the board's outline, which burns down."""

from itertools import pairwise

from game.ui.board.view import BoardView
from game.ui.draw import sprites
from game.ui.draw.painter import Painter
from game.ui.draw.theme import Colour, mix

_CLEAR = 9


def fuse(view: BoardView, left: float) -> list[complex]:
    """The part that is left, from the highest corner round to the flame."""
    corners = view.plane.outset(view.frame, _CLEAR)
    top = min(range(len(corners)), key=lambda index: corners[index].imag)
    ring = corners[top:] + corners[: top + 1]
    length, points = left * sum(abs(b - a) for a, b in pairwise(ring)), ring[:1]
    for a, b in pairwise(ring):
        points.append(a + (b - a) * min(1, length / abs(b - a)))
        if (length := length - abs(b - a)) <= 0:
            break
    return points


def draw_fuse(p: Painter, view: BoardView, left: float, colour: Colour) -> None:
    points = fuse(view, left)
    sprites.lines(p.surface, [z * p.scale for z in points], colour, 4 * p.scale)
    for corner in points[:-1]:
        p.disc(corner, 2, colour)
    p.glow(points[-1], 46, colour, 1)
    p.disc(points[-1], 6, colour)
    p.disc(points[-1], 3.5, mix(colour, p.theme.dot_rim, 0.85))
