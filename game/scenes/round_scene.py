"""One puzzle being played, with undo, hints and a result. The classic games and the Journey add
what stands beside the board, and what comes next."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator

from game.errors import InputError
from game.rules.attempt import Attempt
from game.rules.puzzle import Puzzle
from game.rules.round import Result, Round
from game.rules.solver import solve
from game.scenes import doors, round_panels
from game.scenes.board_scene import BoardScene, Zone
from game.scenes.celebration import Celebration
from game.scenes.coach import Coach
from game.scenes.context import Context
from game.scenes.move_list import MoveList
from game.storage import progress
from game.storage.profile import SavedRound
from game.ui.board.insets import draw_map_window
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.input.events import Action, Event, PointerDown, Press, Wheel
from game.ui.navigation import Outcome, Push
from game.ui.widgets.kinds import Button, Widget


class RoundScene(BoardScene):
    def __init__(self, context: Context, sitting: SavedRound) -> None:
        super().__init__(context, sitting.attempt.round)
        self.sitting = sitting
        self.coach = Coach()
        self.move_list = MoveList()
        self.celebration: Celebration | None = None
        self.stuck = solve(self.attempt.round) is None
        #: Why the last move was refused.
        self.refusal = ""
        #: Where the minimap is, while there is one.
        self.map_box: Box | None = None

    @abstractmethod
    def side_panels(self, box: Box) -> Iterable[Widget]:
        """The right-hand column, above the tools."""

    @abstractmethod
    def onward_buttons(self, boxes: list[Box]) -> Iterable[Button]:
        """Two ways on after a win. The primary one gets the focus."""

    @abstractmethod
    def restart(self) -> Outcome:
        """Another puzzle."""

    @property
    def restart_name(self) -> str:
        return "Restart"

    @property
    def attempt(self) -> Attempt:
        return self.sitting.attempt

    @property
    def caption(self) -> str:
        round_, best = self.attempt.round, self.attempt.best
        score = f"{round_.score}/{'none' if best is None else best}"
        return f"{round_.puzzle.code} - {score}{' - won' if round_.won else ''}"

    @property
    def animating(self) -> bool:
        return super().animating or bool(self.celebration and not self.celebration.over)

    @property
    def finished(self) -> bool:
        """The round is over, and the dot has been seen to land."""
        return self.attempt.round.over and not self.view.flight.moving

    def widgets(self) -> Iterator[Widget]:
        return round_panels.widgets(self)

    @property
    def drawn_over(self) -> list[Box]:
        return super().drawn_over + ([self.map_box] if self.map_box else [])

    def draw(self, p: Painter, ahead: float) -> None:
        if self.map_box:
            draw_map_window(p, self.map_box, self.view)
        super().draw(p, ahead)

    def begin(self, puzzle: Puzzle) -> None:
        store, attempt = self.context.store, Attempt.begin(puzzle)
        store.profile = progress.begun(store.profile, attempt, self.sitting.mode)
        self.sitting, self.coach = SavedRound(attempt, self.sitting.mode), Coach()
        self.effects.clear()
        self.context.audio.play("deal")
        self._show()
        self.zone = Zone.BOARD

    def make_move(self, move: int) -> None:
        if self.attempt.round.over:
            self.context.audio.play("denied")
            return
        try:
            self._change(self.attempt.play(move))
        except InputError as error:
            self.refusal = f"That is the limit: {error}. Undo, or try again."
            self.context.audio.play("denied")
        else:
            self.context.audio.note(move)
            if self.zone is Zone.PANELS:
                self.zone = Zone.BOARD

    def undo(self) -> None:
        self.context.audio.play("undo" if self.attempt.round.moves else "denied")
        self._change(self.attempt.undo())

    def redo(self) -> None:
        if self.attempt.undone and not self.attempt.round.over:
            zone = self.zone
            self.make_move(self.attempt.undone[0])
            self.zone = zone
        else:
            self.context.audio.play("denied")

    def retry(self) -> None:
        self.context.audio.play("undo")
        self.effects.clear()
        self._change(self.attempt.retry())
        self.zone = Zone.BOARD

    def ask_hint(self) -> None:
        if self.attempt.round.won:
            self.context.audio.play("denied")
            return
        self.context.audio.play("hint")
        self._keep(self.attempt.with_help())
        self.coach.ask(self.attempt.round)
        self._light()

    def show_me(self) -> Outcome:
        self._keep(self.attempt.with_help())
        return Push(doors.solution(self.context, self.attempt.round))

    def review(self) -> Outcome:
        """It shows a best way, so a win after it is a helped one."""
        self._keep(self.attempt.with_help())
        return Push(doors.review(self.context, self.attempt.round))

    def replay(self) -> Outcome:
        return Push(doors.replay(self.context, self.attempt.round))

    def copy_code(self) -> None:
        self.context.display.copy(self.attempt.puzzle.code, self.context.tell)

    def back(self) -> Outcome:
        return Push(doors.pause(self))

    def handle(self, event: Event) -> Outcome:
        if isinstance(event, Press | PointerDown) and self._guarded(event):
            return None
        if isinstance(event, Wheel) and self.move_list.box.holds(event.at):
            self.move_list.scroll(1 if event.notches > 0 else -1)
            return None
        return super().handle(event)

    def act(self, action: Action) -> Outcome:
        commands = {
            Action.UNDO: self.undo,
            Action.REDO: self.redo,
            Action.RETRY: self.retry,
            Action.HINT: self.ask_hint,
            Action.LENS: self.toggle_lens,
            Action.NAMES: self.toggle_names,
            Action.COPY: self.copy_code,
        }
        if action is Action.RESTART:
            return self.restart()
        if action is Action.PASTE:
            return Push(doors.code_entry(self.context, paste=True))
        if action in commands:
            commands[action]()
        return None

    def update(self) -> Outcome:
        if self.celebration and not self.celebration.over:
            stars = self.celebration.stars
            self.celebration.update()
            self.stale |= self.celebration.stars != stars
        return super().update()

    def landed(self, round_: Round) -> None:
        context, theme, view = self.context, self.context.style.theme, self.view
        if round_.previous and round_.remaining < round_.previous.remaining and not round_.won:
            context.audio.hit(len(round_.puzzle.targets - round_.remaining) - 1)
            self.effects.burst(view.dot, (theme.target, theme.target_rim), 14, 200)
        if round_ is not self.attempt.round:
            return
        if round_.won:
            self.celebration = Celebration(context, view, self.effects, self.attempt)
        elif round_.result is not Result.OUTSIDE:
            context.audio.play("trap" if round_.trapped else "border")
            context.controls.rumble(0.7 if round_.trapped else 0.25, 0.15)
            self.effects.ripple(view.dot, theme.warning)
        if round_.over:
            self.zone = Zone.PANELS
            self.group.focus = round_panels.ONWARD if round_.won else "Undo"

    def _guarded(self, event: Press | PointerDown) -> bool:
        """From the winning press until half a second after it lands, only pausing works."""
        if not self.attempt.round.won or (isinstance(event, Press) and event.action in _PAUSES):
            return False
        return self.celebration.guarding if self.celebration else self.view.flight.moving

    def _keep(self, attempt: Attempt) -> None:
        store, fresh = self.context.store, attempt.round is not self.attempt.round
        self.sitting = self.sitting._replace(attempt=attempt)
        if fresh:
            store.profile = progress.played(store.profile, self.sitting)
            self.sitting = self.sitting._replace(counted=self.sitting.counted or attempt.round.won)
        else:
            store.profile = store.profile._replace(sitting=self.sitting)

    def _change(self, attempt: Attempt) -> None:
        if attempt is self.attempt:
            return
        if self.attempt.round.over:
            self.zone = Zone.BOARD
        self._keep(attempt)
        self.coach.follow(attempt.round)
        self._show()

    def _show(self) -> None:
        round_ = self.attempt.round
        self.celebration, self.refusal, self.stale = None, "", True
        self.stuck = bool(round_.puzzle.traps) and solve(round_) is None
        self.move_list.show_newest()
        self.view.show(round_)
        self._light()

    def _light(self) -> None:
        self.view.lit = self.coach.lit
        self.view.suggested = self.coach.hint.move if self.coach.hint else None


_PAUSES = (Action.BACK, Action.PAUSE)
