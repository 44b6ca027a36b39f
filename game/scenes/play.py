"""The classic games. Games 1, 2 and 3 are this one scene with three boards."""

from collections.abc import Iterator
from functools import partial

from game.geometry.board import Board
from game.geometry.catalogue import GAMES
from game.rules.dealing import deal
from game.rules.notation import counted
from game.rules.round import Round
from game.scenes import doors, round_panels
from game.scenes.context import Context
from game.scenes.round_scene import RoundScene
from game.storage.profile import SavedRound
from game.ui.board.picture import paint_thumbnail
from game.ui.draw.layout import Box
from game.ui.input.events import Action
from game.ui.navigation import Outcome, Push
from game.ui.widgets.kinds import Art, Button, Label, Panel, Widget, heading

#: After this many rounds that were not perfect, the lesson about the secret is offered, once.
MISSES_BEFORE_OFFER = 3
SECRET_OFFERED = "secret offered"


class PlayScene(RoundScene):
    def __init__(self, context: Context, sitting: SavedRound) -> None:
        super().__init__(context, sitting)
        #: Game 2 keeps the outline that it was last played on.
        self._boards = [boards[0] for boards in GAMES]
        self._offering = False

    def deal(self, board: Board, depth: int) -> None:
        puzzle = self.attempt.puzzle
        self._boards = [puzzle.board if puzzle.board in g else b for g, b in self._games()]
        self.begin(deal(board, depth, self.context.dice, after=puzzle))

    def restart(self) -> Outcome:
        self.deal(self.attempt.puzzle.board, self.attempt.puzzle.depth)
        return None

    def landed(self, round_: Round) -> None:
        super().landed(round_)
        store = self.context.store
        if self.celebration:
            self._offering = (
                not self.attempt.perfect
                and store.profile.misses >= MISSES_BEFORE_OFFER
                and not store.profile.seen & {SECRET_OFFERED, "secret"}
            )

    def onward_buttons(self, boxes: list[Box]) -> Iterator[Button]:
        board, depth = self.attempt.puzzle.board, self.attempt.puzzle.depth
        deeper = partial(self.deal, board, depth + 1)
        yield Button(boxes[0], "Next level", deeper, enabled=depth < board.max_depth)
        prompt = self.context.controls.prompt(Action.CONFIRM)
        name = round_panels.ONWARD
        yield Button(boxes[1], "Next puzzle", self._next, name=name, prompt=prompt, primary=True)

    def side_panels(self, box: Box) -> Iterator[Widget]:
        games, rest = box.cut_top(84)
        score, rest = rest.cut_top(146)
        yield from self._game_buttons(games)
        yield from round_panels.score_panel(self, score)
        yield from self._level_buttons(rest.cut_top(min(rest.h, 290))[0])

    def _next(self) -> Outcome:
        self.restart()
        if not self._offering:
            return None
        self._offering = False
        store = self.context.store
        store.profile = store.profile.having_seen(SECRET_OFFERED)
        return Push(doors.secret_offer(self.context))

    def _games(self) -> Iterator[tuple[tuple[Board, ...], Board]]:
        return zip(GAMES, self._boards, strict=True)

    def _game_buttons(self, box: Box) -> Iterator[Widget]:
        now, depth = self.attempt.puzzle.board, self.attempt.puzzle.depth
        for number, (spot, (boards, board)) in enumerate(
            zip(box.columns(3, 8), self._games(), strict=True), 1
        ):
            board = now if now in boards else board
            # The same level on the other board, which need not be the same depth.
            level = board.levels[now.levels.index(depth)] if depth in now.levels else depth
            art = Art(paint_thumbnail, (board, 2, board is now))
            press = partial(self.deal, board, level)
            yield Button(spot, f"Game {number}", press, art=art, size=15, selected=board is now)

    def _level_buttons(self, box: Box) -> Iterator[Widget]:
        board, now = self.attempt.puzzle.board, self.attempt.puzzle.depth
        top, rest = box.inset(12).cut_top(22, 8)
        streak = self.context.store.profile.record(board.name, now).streak
        yield Panel(box)
        yield heading(top.inset(2, 0), "Level" if now in board.levels else board.level_name(now))
        if streak > 1:
            yield Label(top.inset(2, 0), f"Streak {streak}", 15, "accent", True, "right")
        for spot, depth in zip(rest.rows(4, 8), board.levels, strict=True):
            cells, press = (
                counted(board.cell_count(depth), "cell"),
                partial(self.deal, board, depth),
            )
            yield Button(spot, board.level_name(depth), press, note=cells, selected=depth == now)
