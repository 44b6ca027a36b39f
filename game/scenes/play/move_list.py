"""The moves so far, by colour, number and shape. It follows the newest, and scrolls when long."""

from collections.abc import Iterator
from functools import partial

from game.rules.round import Round
from game.ui.draw.icons import DOWN, UP
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.widgets.kinds import Art, Button, Picture, Widget

_ROW = 42


class MoveList:
    def __init__(self) -> None:
        self.box = Box(0, 0, 0, 0)
        #: How many of the newest moves are scrolled out of sight.
        self._back = 0

    def scroll(self, rows: int) -> None:
        self._back = max(0, self._back + rows)

    def show_newest(self) -> None:
        self._back = 0

    def widgets(self, box: Box, round_: Round, best: int | None) -> Iterator[Widget]:
        self.box = box
        rest = box
        moves, room = round_.moves, int(rest.h // _ROW)
        if len(moves) > room:
            bar, rest = rest.cut_bottom(84, 2)
            room = max(1, int(rest.h // _ROW))
            self._back = min(self._back, len(moves) - room)
            earlier, later = bar.rows(2, 6)
            for spot, name, icon, rows, enabled in (
                (earlier, "earlier_moves", UP, room, self._back < len(moves) - room),
                (later, "later_moves", DOWN, -room, self._back > 0),
            ):
                press = partial(self.scroll, rows)
                yield Button(spot, name, "", press, icon=icon, enabled=enabled, repeats=True)
        else:
            self._back = 0
        first = max(0, len(moves) - room - self._back)
        slots = min(room, max(len(moves), best or 0))
        for index, row in enumerate(rest.rows(room, 0, _ROW)[:slots], first):
            move = moves[index] if index < len(moves) else None
            yield Picture(row, Art(_paint_row, (move,)))


def _paint_row(p: Painter, box: Box, move: int | None) -> None:
    if move is None:
        p.disc(box.centre, 13, p.theme.border, 1.6)
    else:
        p.glow(box.centre, 26, p.theme.move(move), 0.9 * any(p.theme.haze))
        p.badge(move, box.centre, 33)
