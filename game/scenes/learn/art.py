"""The lessons' own small pictures."""

from game.geometry.board import Address
from game.rules.walks import Moves
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter

BADGE = 40
PITCH = 62


def paint_steps(p: Painter, box: Box, index: int, count: int) -> None:
    for step in range(count):
        spot = complex(box.x + 6 + 18 * step, box.centre.imag)
        colour = p.theme.accent if step <= index else p.theme.muted
        p.disc(spot, 5, colour, 0 if step <= index else 1.4)


def paint_backwards(p: Painter, box: Box, address: Address, played: Moves, joined: bool) -> None:
    """An address over the moves played. The lines that join them cross, since it is backwards."""
    top, low = complex(box.x, box.y + BADGE / 2), complex(box.x, box.bottom - BADGE / 2)
    for index, move in enumerate(address):
        back = len(address) - 1 - index
        name, turn = top + BADGE / 2 + index * PITCH, low + BADGE / 2 + back * PITCH
        if joined:
            p.line(name, turn, p.theme.move(move), 3)
        p.badge(move, name, BADGE)
        if back < len(played):
            p.badge(played[back], turn, BADGE)
        else:
            p.disc(turn, BADGE * 0.42, p.theme.muted, 1.6)
