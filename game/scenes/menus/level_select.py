"""Choosing a board and a level, with the stars and streaks earned on each."""

from collections.abc import Iterator
from functools import partial

from game.geometry.board import Board
from game.geometry.catalogue import BOARDS, game_number
from game.rules.dealing import deal
from game.rules.progress import Record
from game.scenes import routes
from game.scenes.common.context import Context
from game.scenes.common.labels import cell_count, game_title
from game.scenes.common.scene import Page, Shortcuts
from game.scenes.common.tabs import shoulders
from game.ui.board.picture import paint_thumbnail
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.input.events import Action, Device
from game.ui.navigation import Home, Outcome
from game.ui.widgets.kinds import (
    Art,
    Button,
    Label,
    Panel,
    Stepper,
    Widget,
    heading,
    stars,
)
from game.words import _, ngettext


class LevelSelectScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Choose a level"))
        self._board, self._depth = context.store.progress.last_level
        levels = self._board.levels
        self.group.focus = (
            f"level_{levels.index(self._depth) + 1}" if self._depth in levels else "play"
        )
        if self._depth in levels:
            self._depth = levels[-1] + 1

    def shortcuts(self) -> Shortcuts:
        """The arrows step the depth, so they cannot also reach the Play beside it."""
        turns = {Action.UNDO: partial(self._turn, -1), Action.REDO: partial(self._turn, 1)}
        play = {Action.CONFIRM: partial(self._play, self._depth)}
        return {**turns, **play} if self.group.focus == "depth" else turns

    def body(self, box: Box) -> Iterator[Widget]:
        box = box.centred(1160, 660)
        top, rest = box.cut_top(22, 6)
        boards, rest = rest.cut_top(box.h * 0.27, 14)
        yield heading(top, _("Game"))
        yield from shoulders(Box.around(top.centre, 1, top.h), self.context.seat)
        for spot, board in zip(boards.columns(len(BOARDS)), BOARDS.values(), strict=True):
            chosen, count = board is self._board, len(board.moves)
            choices = ngettext("{count} choice", "{count} choices", count).format(count=count)
            yield Button(
                spot,
                board.name,
                game_title(board),
                partial(self._choose, board),
                note=board.title.lower() if game_number(board) else choices,
                art=Art(paint_thumbnail, (board, 2, chosen)),
                selected=chosen,
            )
        top, rest = rest.cut_top(22, 6)
        deeper, levels = rest.cut_bottom(72, 14)
        yield heading(top, _("Level"))
        for spot, depth in zip(levels.columns(4), self._board.levels, strict=True):
            record = self.context.store.progress.record(self._board.name, depth)
            yield Button(
                spot,
                f"level_{self._board.levels.index(depth) + 1}",
                self._board.level_name(depth),
                partial(self._play, depth),
                note=_about(self._board, depth, record),
                art=Art(_paint_level, (self._board, depth, record.stars)),
                size=24,
            )
        yield from self._any_depth(deeper)

    def _any_depth(self, box: Box) -> Iterator[Widget]:
        board, depth = self._board, self._depth
        record = self.context.store.progress.record(board.name, depth)
        name, rest = box.inset(16, 12).cut_left(170)
        play, rest = rest.cut_right(150)
        chooser, rest = rest.cut_left(220, 16)
        earned, about = rest.cut_right(100)
        yield Panel(box)
        yield Label(name, _("Any depth"), 22, bold=True, align="left")
        value, step = _("Depth {depth}").format(depth=depth), self._step
        yield Stepper(chooser, "depth", "", partial(step, 1), value=value, on_step=step)
        words = _about(board, depth, record)
        yield Label(about, words, 18, "muted", align="left")
        yield stars(earned.centred(90, 26), record.stars)
        seat = self.context.seat
        key = seat.prompt(Action.CONFIRM) * (
            self.group.focus == "depth" and seat.device is not Device.MOUSE
        )
        yield Button(play, "play", _("Play"), partial(self._play, depth), prompt=key)

    def _choose(self, board: Board) -> None:
        self._board, self._depth = board, min(self._depth, board.max_depth)

    def _turn(self, step: int) -> None:
        boards = list(BOARDS.values())
        self._choose(boards[(boards.index(self._board) + step) % len(boards)])

    def _step(self, step: int) -> None:
        self._depth = (self._depth - 1 + step) % self._board.max_depth + 1

    def _play(self, depth: int) -> Outcome:
        last = self.context.store.progress.last_puzzle
        return Home(routes.Play(deal(self._board, depth, self.context.dice, last)))


def _about(board: Board, depth: int, record: Record) -> str:
    streaks = _("streak {streak}, best {best}").format(
        streak=record.streak, best=record.best_streak
    )
    return " · ".join([cell_count(board, depth)] + [streaks] * bool(record.best_streak))


def _paint_level(p: Painter, box: Box, board: Board, depth: int, earned: int) -> None:
    row, picture = box.cut_bottom(24, 8)
    paint_thumbnail(p, picture, board, depth)
    p.stars(row, earned)
