"""The classic games. Games 1, 2 and 3 are this one mode with three boards."""

from collections.abc import Iterator
from functools import partial

from game.geometry.board import Board
from game.geometry.catalogue import GAMES, game_number
from game.rules.dealing import deal
from game.rules.playthrough import Playthrough
from game.rules.progress import CLASSIC
from game.scenes import routes
from game.scenes.common.context import Context
from game.scenes.common.labels import cell_count, game_title
from game.scenes.play.mode import Begin, PlayMode
from game.ui.board.picture import paint_thumbnail
from game.ui.draw.layout import Box
from game.ui.navigation import Outcome, Push
from game.ui.widgets.kinds import Art, Button, Command, Label, Panel, Widget, goes, heading
from game.words import _


class ClassicMode(PlayMode):
    header_height = 84

    def __init__(self, context: Context, play: Playthrough) -> None:
        super().__init__(context, play)
        #: Game 2 keeps the outline that it was last played on.
        self._boards = {number: boards[0] for number, boards in enumerate(GAMES, 1)}

    @property
    def saved_as(self) -> str:
        """A round from a mode that this release does not know is played here too."""
        return CLASSIC

    @property
    def restart_name(self) -> str:
        return _("Restart")

    @property
    def first_button(self) -> str:
        levels, depth = self.play.puzzle.board.levels, self.play.puzzle.depth
        return f"level_{levels.index(depth) + 1 if depth in levels else 1}"

    def pause_choices(self) -> Iterator[Command]:
        yield Command("levels", _("Choose a level"), goes(Push(routes.LevelSelect())))

    def restart(self, begin: Begin) -> Outcome:
        self._deal(begin, self.play.puzzle.board, self.play.puzzle.depth)
        return None

    def other_way(self, begin: Begin) -> Command:
        board, depth = self.play.puzzle.board, self.play.puzzle.depth
        deeper = partial(self._deal, begin, board, depth + 1)
        return Command("next_level", _("Next level"), deeper, enabled=depth < board.max_depth)

    def header(self, box: Box, begin: Begin) -> Iterator[Widget]:
        now, depth = self.play.puzzle.board, self.play.puzzle.depth
        for spot, (number, board) in zip(box.columns(3, 8), self._games().items(), strict=True):
            # The same level on the other board, which need not be the same depth.
            level = board.levels[now.levels.index(depth)] if depth in now.levels else depth
            art, press = (
                Art(paint_thumbnail, (board, 2, board is now)),
                partial(self._deal, begin, board, level),
            )
            yield Button(
                spot,
                f"game_{number}",
                game_title(board),
                press,
                art=art,
                size=15,
                selected=board is now,
            )

    def body(self, box: Box, begin: Begin) -> Iterator[Widget]:
        board, now, streak = self.play.puzzle.board, self.play.puzzle.depth, self.play.streak
        box = box.cut_top(min(box.h, 290))[0]
        top, rest = box.inset(12).cut_top(22, 8)
        yield Panel(box)
        yield heading(top.inset(2, 0), _("Level") if now in board.levels else board.level_name(now))
        if streak > 1:
            words = _("Streak {count}").format(count=streak)
            yield Label(top.inset(2, 0), words, 15, "accent", True, "right")
        for level, (spot, depth) in enumerate(zip(rest.rows(4, 8), board.levels, strict=True), 1):
            name, press = board.level_name(depth), partial(self._deal, begin, board, depth)
            note = cell_count(board, depth)
            yield Button(spot, f"level_{level}", name, press, note=note, selected=depth == now)

    def _games(self) -> dict[int, Board]:
        now = self.play.puzzle.board
        return self._boards | ({number: now} if (number := game_number(now)) else {})

    def _deal(self, begin: Begin, board: Board, depth: int) -> None:
        self._boards = self._games()
        begin(deal(board, depth, self.context.dice, after=self.play.puzzle))
