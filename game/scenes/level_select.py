"""Choosing a board and a level, with the stars and streaks earned on each."""

from collections.abc import Iterator
from functools import partial

from game.geometry.board import Board
from game.geometry.catalogue import BOARDS, game_number
from game.rules.dealing import deal
from game.rules.notation import counted
from game.scenes import doors
from game.scenes.base import Page
from game.scenes.context import Context
from game.storage.profile import Record
from game.ui.board.picture import paint_thumbnail
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.navigation import Outcome, Push
from game.ui.widgets.kinds import Art, Button, Label, Panel, Stepper, Widget, heading, stars


class LevelSelectScene(Page):
    title = "Choose a level"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.board, self._depth = doors.last_level(context)
        levels = self.board.levels
        self.group.focus = self.board.level_name(self._depth) if self._depth in levels else "Play"
        if self._depth in levels:
            self._depth = levels[-1] + 1

    def body(self, box: Box) -> Iterator[Widget]:
        box = box.centred(1160, 660)
        top, rest = box.cut_top(22, 6)
        boards, rest = rest.cut_top(box.h * 0.27, 14)
        yield heading(top, "Game")
        for spot, board in zip(boards.columns(len(BOARDS)), BOARDS.values(), strict=True):
            number, chosen = game_number(board), board is self.board
            yield Button(
                spot,
                f"Game {number}" if number else board.name.capitalize(),
                partial(self._choose, board),
                name=board.name,
                note=board.name if number else counted(len(board.moves), "choice"),
                art=Art(paint_thumbnail, (board, 2, chosen)),
                selected=chosen,
            )
        top, rest = rest.cut_top(22, 6)
        deeper, levels = rest.cut_bottom(72, 14)
        yield heading(top, "Level")
        for spot, depth in zip(levels.columns(4), self.board.levels, strict=True):
            record = self.context.store.profile.record(self.board.name, depth)
            yield Button(
                spot,
                self.board.level_name(depth),
                partial(self._play, depth),
                note=counted(self.board.cell_count(depth), "cell") + _streaks(record),
                art=Art(_paint_level, (self.board, depth, record.stars)),
                size=24,
            )
        yield from self._any_depth(deeper)

    def _any_depth(self, box: Box) -> Iterator[Widget]:
        board, depth = self.board, self._depth
        record = self.context.store.profile.record(board.name, depth)
        name, rest = box.inset(16, 12).cut_left(170)
        play, rest = rest.cut_right(150)
        chooser, rest = rest.cut_left(220, 16)
        earned, about = rest.cut_right(100)
        yield Panel(box)
        yield Label(name, "Any depth", 22, bold=True, align="left")
        value, step = f"Depth {depth}", self._step
        yield Stepper(chooser, "", partial(step, 1), name="Depth", value=value, on_step=step)
        words = counted(board.cell_count(depth), "cell") + _streaks(record)
        yield Label(about, words, 18, "muted", align="left")
        yield stars(earned.centred(90, 26), record.stars)
        yield Button(play, "Play", partial(self._play, depth))

    def _choose(self, board: Board) -> None:
        self.board, self._depth = board, min(self._depth, board.max_depth)

    def _step(self, step: int) -> None:
        self._depth = (self._depth - 1 + step) % self.board.max_depth + 1

    def _play(self, depth: int) -> Outcome:
        context, sitting = self.context, self.context.store.profile.sitting
        puzzle = deal(self.board, depth, context.dice, sitting.attempt.puzzle if sitting else None)
        return Push(doors.puzzle(context, puzzle))


def _streaks(record: Record) -> str:
    return f" · streak {record.streak}, best {record.best_streak}" if record.best_streak else ""


def _paint_level(p: Painter, box: Box, board: Board, depth: int, earned: int) -> None:
    row, picture = box.cut_bottom(24, 8)
    paint_thumbnail(p, picture, board, depth)
    p.stars(row, earned)
