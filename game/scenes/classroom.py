"""For teachers: opening a puzzle by its code, and making a worksheet."""

from collections.abc import Iterator
from functools import partial

from game.errors import InputError
from game.geometry.catalogue import BOARDS
from game.rules.notation import MAX_CODE_LENGTH, parse_code
from game.rules.puzzle import Puzzle
from game.scenes import doors
from game.scenes.base import Page
from game.scenes.context import Context
from game.scenes.saved_file import SavedFileScene, save_new_file
from game.scenes.text_entry import TextEntryScene
from game.ui.board.picture import BoardPicture, paint_small_puzzle
from game.ui.draw import icons
from game.ui.draw.layout import Box
from game.ui.navigation import Home, Outcome, Pop, Push
from game.ui.widgets.kinds import Art, Button, Label, Panel, Picture, Stepper, Widget
from game.worksheet import choosing
from game.worksheet.page import DEFAULT_TITLE, worksheet

_COUNTS = (1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 30, 40, 60, 100, 200)
_SEEDS = 9999


def ask_for_code(context: Context, paste: bool = False) -> TextEntryScene:
    def accept(text: str) -> Outcome:
        return Home(doors.puzzle(context, parse_code(text)))

    # Room for more than a code may have, so that too long a one is refused and not cut short.
    entry = TextEntryScene(
        context, "Enter a puzzle code", accept, "", "triangle-3-b-16", 5 * MAX_CODE_LENGTH, False
    )
    if paste:
        entry.paste()
    return entry


class ClassroomScene(Page):
    title = "Classroom"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._board = next(iter(BOARDS.values()))
        self._depth, self._count = self._board.levels[1], 6
        self._seed = 1 + context.dice.below(_SEEDS)
        self._heading = DEFAULT_TITLE
        self.group.focus = "Enter a code"

    def body(self, box: Box) -> Iterator[Widget]:
        codes, sheet = box.centred(1120, 580).cut_left(340, 20)
        yield from self._codes(codes)
        top, rest = sheet.inset(22, 18).cut_top(40, 12)
        picture, column = rest.cut_right(240, 20)
        board, depth, count, seed, title, make = column.rows(6, 12)
        yield Panel(sheet)
        yield Label(top, "Print a worksheet", 28, bold=True, align="left")
        for spot, name, value, step in (
            (board, "Board", self._board.name.capitalize(), self._step_board),
            (depth, "Level", self._board.level_name(self._depth), self._step_depth),
            (count, "Puzzles", str(self._count), self._step_count),
            (seed, "Seed", str(self._seed), self._step_seed),
        ):
            press = self._ask_seed if name == "Seed" else partial(step, 1)
            yield Stepper(spot, name, press, value=value, on_step=step, value_width=240)
        yield Button(title, "Title", self._ask_title, note=self._heading)
        yield Button(make, "Make the worksheet", self._make, primary=True, size=22)
        first = self._puzzles()[0]
        picture, words = picture.cut_top(250)
        scenery = BoardPicture(first.board, first.depth, first.targets)
        yield Picture(picture, Art(paint_small_puzzle, (scenery,)))
        about = "It opens in your browser, ready to print, with an answer key. "
        yield Label(words, f"{about}The same seed gives the same sheet.", 18, "muted", top=True)

    def _codes(self, box: Box) -> Iterator[Widget]:
        top, rest = box.inset(22, 18).cut_top(40, 12)
        copy, rest = rest.cut_bottom(56)
        enter, words = rest.cut_bottom(56)
        sitting = self.context.store.profile.sitting
        code = sitting.attempt.puzzle.code if sitting else ""
        yield Panel(box)
        yield Label(top, "Puzzle codes", 28, bold=True, align="left")
        about = (
            "Every puzzle has a code, shown beside its board.\n\n"
            "Write one up, such as triangle-3-b-16, and the whole class can play the same puzzle."
        )
        yield Label(words, about, 20, "muted", align="left", top=True)
        yield Button(enter, "Enter a code", lambda: Push(ask_for_code(self.context)))
        press = partial(self.context.display.copy, code, self.context.tell)
        yield Button(copy, "Copy the last code", press, icon=icons.COPY, enabled=bool(code))

    def _puzzles(self) -> list[Puzzle]:
        return choosing.random_puzzles(self._board, self._depth, self._count, self._seed)

    def _step_board(self, step: int) -> None:
        boards = list(BOARDS.values())
        self._board = boards[(boards.index(self._board) + step) % len(boards)]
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
                raise InputError("a seed is a whole number, such as 42")
            self._seed = int(text)
            return Pop()

        return Push(TextEntryScene(self.context, "Seed", accept, str(self._seed), limit=9))

    def _ask_title(self) -> Outcome:
        def accept(text: str) -> Outcome:
            choosing.check_title(text)
            self._heading = text.strip() or DEFAULT_TITLE
            return Pop()

        return Push(TextEntryScene(self.context, "Worksheet title", accept, self._heading))

    def _make(self) -> Outcome:
        context, stem = self.context, f"worksheet-{self._board.name}-{self._depth}-{self._seed}"
        try:
            path = save_new_file(context, stem, ".html", worksheet(self._puzzles(), self._heading))
        except InputError as error:
            context.tell(str(error))
            return None
        advice = "Print it from your browser. The answer key is at the end, on a page of its own."
        saved = SavedFileScene(context, "Worksheet saved", path, advice)
        saved.open()
        return Push(saved)
