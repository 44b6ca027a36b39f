"""The Classroom page: where to enter a code, and the making of a worksheet."""

from collections.abc import Iterator
from functools import partial

from game.errors import InputError
from game.geometry.board import Board
from game.geometry.catalogue import BOARDS, board_after
from game.rules.puzzle import Puzzle
from game.scenes import routes
from game.scenes.classroom.codes import EXAMPLE
from game.scenes.classroom.preview import paint_sheet
from game.scenes.common.board_parts import twist_button
from game.scenes.common.context import Context
from game.scenes.common.saved_file import save_new_file
from game.scenes.common.scene import Page
from game.ui.board.neighbours import behind_menus
from game.ui.draw import icons
from game.ui.draw.backdrop import Backdrop
from game.ui.draw.layout import Box
from game.ui.navigation import Outcome, Pop, Push
from game.ui.widgets.kinds import Art, Button, Label, RoundButton, Stepper, Underlay, Widget, goes
from game.words import _
from game.worksheet import choosing
from game.worksheet.page import DEFAULT_TITLE, worksheet

_COUNTS = (1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 30, 40, 60, 100, 200)
_SEEDS = 9999


class ClassroomScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Classroom"))
        self._board = next(iter(BOARDS.values()))
        self._depth, self._count = self._board.levels[1], 6
        self._seed = 1 + context.dice.below(_SEEDS)
        self._heading = DEFAULT_TITLE
        self.group.focus = "enter_code"

    @property
    def backdrop(self) -> Backdrop:
        return behind_menus(self._board, self.context.style.screen)

    def body(self, box: Box) -> Iterator[Widget]:
        codes, rest = box.centred(1200, 500).inset(10, 0).cut_left(280, 40)
        yield from self._codes(codes)
        picture, column = rest.cut_right(320, 30)
        top, column = column.cut_top(44, 10)
        words, column = column.cut_bottom(56, 10)
        make, column = column.cut_bottom(58, 16)
        board, depth, count, seed, title = column.rows(5, 8)
        twist, board = board.cut_right(board.h, 6)
        yield twist_button(twist, self._board, self._choose)
        yield Label(top.inset(18, 0), _("Print a worksheet"), 30, "accent", "display", "left")
        for spot, key, name, value, step in (
            (board, "board", _("Board"), self._board.title, self._step_board),
            (depth, "level", _("Level"), self._board.level_name(self._depth), self._step_depth),
            (count, "count", _("Puzzles"), str(self._count), self._step_count),
            (seed, "seed", _("Seed"), str(self._seed), self._step_seed),
        ):
            press = self._ask_seed if key == "seed" else partial(step, 1)
            yield Stepper(
                spot, key, name, press, value=value, on_step=step, value_width=230, quiet=True
            )
        yield Button(title, "title", _("Title"), self._ask_title, note=self._heading, quiet=True)
        yield Button(make, "make", _("Make the worksheet"), self._make, primary=True, size=22)
        about = _("It opens in your browser, with an answer key. One seed, one sheet.")
        yield Label(words, about, 17, "muted")
        sheet = Art(paint_sheet, (self._heading, tuple(self._puzzles()[:6])))
        yield Underlay(picture.centred(picture.w, 450), sheet)

    def _codes(self, box: Box) -> Iterator[Widget]:
        top, rest = box.cut_top(44, 22)
        words, rest = rest.cut_top(110, 14)
        example, rest = rest.cut_top(50, 30)
        enter, copy = rest.rows(2, 16, 52)
        last = self.context.store.progress.last_puzzle
        yield Label(top, _("Puzzle codes"), 30, "accent", "display", "left")
        about = _(
            "Every puzzle has a code. Write one up, and the whole class plays the same puzzle."
        )
        yield Label(words, about, 20, "muted", align="left", top=True)
        yield Label(example, EXAMPLE, 30, bold="display", align="left")
        ask = goes(Push(routes.CodeEntry()))
        yield RoundButton(enter, "enter_code", _("Enter a code"), ask, icon=icons.PLAY)
        press = partial(self.context.display.copy, last.code if last else "", self.context.tell)
        yield RoundButton(
            copy, "copy_code", _("Copy the last code"), press, icon=icons.COPY, enabled=bool(last)
        )

    def _puzzles(self) -> list[Puzzle]:
        return choosing.random_puzzles(self._board, self._depth, self._count, self._seed)

    def _step_board(self, step: int) -> None:
        self._choose(board_after(self._board, step))

    def _choose(self, board: Board) -> None:
        self._board = board
        self._depth = min(self._depth, choosing.deepest(self._board))
        self._step_count(0)

    def _step_depth(self, step: int) -> None:
        self._depth = (self._depth - 1 + step) % choosing.deepest(self._board) + 1
        self._step_count(0)

    def _step_count(self, step: int) -> None:
        counts = [n for n in _COUNTS if n <= choosing.puzzle_count(self._board, self._depth)]
        index = counts.index(min(self._count, counts[-1]))
        self._count = counts[(index + step) % len(counts)]

    def _step_seed(self, step: int) -> None:
        self._seed = max(0, self._seed + step)

    def _ask_seed(self) -> Outcome:
        def accept(text: str) -> Outcome:
            if not text.strip().isdecimal():
                raise InputError(_("a seed is a whole number, such as 42"))
            self._seed = int(text)
            return Pop()

        return Push(routes.TextEntry(_("Seed"), accept, str(self._seed), limit=9))

    def _ask_title(self) -> Outcome:
        def accept(text: str) -> Outcome:
            choosing.check_title(text)
            self._heading = text.strip() or DEFAULT_TITLE
            return Pop()

        return Push(routes.TextEntry(_("Worksheet title"), accept, self._heading))

    def _make(self) -> Outcome:
        context, stem = self.context, f"worksheet-{self._board.name}-{self._depth}-{self._seed}"
        try:
            path = save_new_file(context, stem, ".html", worksheet(self._puzzles(), self._heading))
        except InputError as error:
            context.tell(str(error))
            return None
        advice = _(
            "Print it from your browser. The answer key is at the end, on a page of its own."
        )
        return Push(routes.SavedFile(_("Worksheet saved"), path, advice, open_at_once=True))
