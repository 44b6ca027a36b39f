"""The moves so far, by colour, number and shape. It follows the newest, and scrolls when long."""

from collections.abc import Iterator
from functools import partial

from game.geometry.board import Board
from game.rules.notation import move_title
from game.rules.round import Round
from game.ui.draw.icons import DOWN, UP
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.widgets.kinds import Art, Button, Panel, Picture, Widget, heading
from game.words import _

_ROW = 40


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
        top, rest = box.inset(12, 10).cut_top(24, 4)
        yield Panel(box)
        yield heading(top.inset(4, 0), _("Your moves"))
        moves, room = round_.moves, int(rest.h // _ROW)
        if len(moves) > room:
            bar, rest = rest.cut_bottom(32, 2)
            room = max(1, int(rest.h // _ROW))
            self._back = min(self._back, len(moves) - room)
            earlier, later = bar.columns(2, 8)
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
            count = index + 1 if len(moves) > room else None
            yield Picture(row.inset(0, 5), Art(_paint_row, (round_.puzzle.board, count, move)))


def _paint_row(p: Painter, box: Box, board: Board, count: int | None, move: int | None) -> None:
    spot, rest = box.cut_left(38, 8)
    if move is None:
        p.disc(spot.centre, 12, p.theme.border, 1.6)
        return
    p.badge(move, spot.centre, 31)
    number, name = rest.cut_right(30, 0)
    p.text(move_title(board, move), name, 19, p.theme.text, align="left")
    if count:
        p.text(f"{count}.", number, 14, p.theme.muted, align="right")
