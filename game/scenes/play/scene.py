"""One puzzle being played. The rules are its playthrough's; its mode says what comes next."""

from collections.abc import Callable, Iterator

from game.errors import InputError
from game.rules.playthrough import Playthrough
from game.rules.puzzle import Puzzle
from game.rules.round import Result, Round
from game.scenes import routes
from game.scenes.common.board_controller import BoardController, Zone
from game.scenes.common.board_parts import columns, menu_button
from game.scenes.common.context import Context
from game.scenes.common.lighting import lit_by
from game.scenes.common.scene import Scene, Shortcuts
from game.scenes.play import messages, panels
from game.scenes.play.celebration import Celebration
from game.scenes.play.mode import PlayMode
from game.scenes.play.move_list import MoveList
from game.ui.board.insets import draw_map_window
from game.ui.draw.layout import BUTTON_HEIGHT, Box
from game.ui.draw.painter import Painter
from game.ui.input.events import Action, Event, PointerDown, Press, Wheel
from game.ui.navigation import Outcome, Pop, Push
from game.ui.widgets.kinds import Command, Widget, goes
from game.words import _

_PAUSES = (Action.BACK, Action.PAUSE)


class PlayScene(Scene):
    badges_focus = True

    def __init__(
        self,
        context: Context,
        play: Playthrough,
        mode_for: Callable[[Context, Playthrough], PlayMode],
    ) -> None:
        super().__init__(context)
        self.play, self.mode, self._mode_for = play, mode_for(context, play), mode_for
        self.board = BoardController(context, context.seat, self.group, play.round, self._move)
        self.celebration: Celebration | None = None
        #: Where the minimap is, while there is one.
        self.map_box: Box | None = None
        self._move_list = MoveList()
        #: Why the last move was refused.
        self._refusal = ""

    @property
    def caption(self) -> str:
        round_, best = self.play.round, self.play.attempt.best
        score = f"{round_.score}/{'none' if best is None else best}"
        return f"{round_.puzzle.code} - {score}{' - won' if round_.won else ''}"

    @property
    def animating(self) -> bool:
        return self.board.moving or bool(self.celebration and not self.celebration.over)

    def shortcuts(self) -> Shortcuts:
        return {
            Action.UNDO: self._undo,
            Action.REDO: self._redo,
            Action.RETRY: self._retry,
            Action.RESTART: self._restart,
            Action.HINT: self._hint,
            Action.LENS: self.board.toggle_lens,
            Action.NAMES: self.board.toggle_names,
            Action.FIND: self.board.view.find_target,
            Action.COPY: self._copy_code,
            Action.PASTE: goes(Push(routes.CodeEntry(paste=True))),
        }

    def leave(self) -> None:
        super().leave()
        self.board.let_go()

    def back(self) -> Outcome:
        choices = (
            Command("restart", self.mode.restart_name, lambda: self._restart() or Pop()),
            *self.mode.pause_choices(),
            Command("code", _("Enter a puzzle code"), goes(Push(routes.CodeEntry()))),
        )
        return Push(routes.Pause(self.caption, choices))

    def handle(self, event: Event) -> Outcome:
        action = event.action if isinstance(event, Press) else None
        if action in (Action.CYCLE, Action.CYCLE_BACK) and not self.play.round.over:
            self.group.focus = self.mode.first_button
        if isinstance(event, Press | PointerDown) and action not in _PAUSES and self._guarding:
            return None
        if isinstance(event, Wheel) and self._move_list.box.holds(event.at):
            self._move_list.scroll(event.notches)
        elif (
            action is Action.BACK and self.board.zone is not Zone.BOARD and not self.play.round.over
        ):
            self.board.zone = Zone.BOARD
        elif not self.board.handle(event):
            return super().handle(event)
        return None

    def update(self) -> Outcome:
        if self.celebration and not self.celebration.over:
            self.celebration.update()
        for round_ in self.board.update():
            self._landed(round_)
        return None

    def prepare(self, seconds: float) -> None:
        self.board.prepare(seconds)

    def widgets(self) -> Iterator[Widget]:
        play, seat, view = self.play, self.context.seat, self.board.view
        left, middle, right = columns(self.context.style.page)
        viewport, strip, bar = panels.middle_rows(middle)
        tools, right = right.cut_bottom(panels.TOOLS_HEIGHT)
        header, right = right.cut_top(self.mode.header_height)
        score, right = right.cut_top(146)
        menu, left = left.cut_top(BUTTON_HEIGHT)
        earned = self.celebration.stars if self.celebration else play.attempt.stars * self._finished
        yield view.widget(viewport)
        yield from self._foot(strip, bar)
        yield from self.mode.header(header, self._begin)
        yield from panels.scores(score, play.round.score, play.attempt.best, earned)
        yield from self.mode.body(right, self._begin)
        yield from panels.tools(tools, seat, self.board, self._copy_code)
        yield menu_button(menu, seat, self.back)
        insets, self.map_box, left = panels.insets(left, view)
        yield from insets
        yield from self._move_list.widgets(left, play.round, play.attempt.best)

    def draw(self, p: Painter, ahead: float) -> None:
        super().draw(p, ahead)
        if self.map_box:
            draw_map_window(p, self.map_box, self.board.view)
        self.board.draw(p, ahead)

    @property
    def _finished(self) -> bool:
        """The round is over, and the dot has been seen to land."""
        return self.play.round.over and not self.board.view.flight.moving

    @property
    def _guarding(self) -> bool:
        """From the winning press until half a second after it lands, only pausing works."""
        if self.celebration:
            return self.celebration.guarding
        return self.play.round.won and self.board.view.flight.moving

    def _foot(self, strip: Box, bar: Box) -> Iterator[Widget]:
        play, seat = self.play, self.context.seat
        undo = Command("undo", _("Undo"), self._undo, Action.UNDO, play.can_undo)
        retry = Command("retry", _("Retry"), self._retry, Action.RETRY)
        offers = []
        if self._finished and play.attempt.best is not None:
            offers = [Command("replay", _("Replay"), goes(Push(routes.Replay(play.round))))]
            offers += [Command("review", _("Review"), self._review)] * (not play.attempt.perfect)
        elif play.hint and not play.stuck:
            offers = [Command("show_me", _("Show me"), self._show_me)]
        if self._finished and play.round.won:
            onward = Command("onward", _("Next puzzle"), self._onward)
            yield from panels.result(strip, *messages.verdict(play.attempt), offers)
            yield from panels.won_bar(
                bar, seat, (undo, retry, self.mode.other_way(self._begin)), onward
            )
            return
        message = messages.message(play, seat, self.board, self._refusal, self.group.lit)
        yield from panels.message(strip, message, bool(play.hint) or self._finished, offers)
        redo = Command("redo", _("Redo"), self._redo, Action.REDO, play.can_redo)
        restart = Command("restart", self.mode.restart_name, self._restart, Action.RESTART)
        hint = Command("hint", _("Hint"), self._hint, Action.HINT)
        yield from panels.bar(bar, seat, (undo, redo, retry, restart, hint))

    def _move(self, move: int) -> None:
        audio = self.context.audio
        if self.play.round.over:
            audio.play("denied")
            return
        try:
            self.play.move(move)
        except InputError as error:
            self._refusal = _("That is the limit: {limit}. Undo, or try again.").format(limit=error)
            audio.play("denied")
        else:
            audio.note(move)
            self._show()
            if self.board.zone is Zone.PANELS:
                self.board.zone = Zone.BOARD

    def _undo(self) -> None:
        self.context.audio.play("undo" if self.play.can_undo else "denied")
        self._step(self.play.undo)

    def _redo(self) -> None:
        if self.play.can_redo:
            self._step(self.play.redo)
            self.context.audio.note((self.play.round.moves or (1,))[-1])
        else:
            self.context.audio.play("denied")

    def _step(self, step: Callable[[], None]) -> None:
        """Undo and redo can cross to another round, which may be of another mode."""
        puzzle = self.play.puzzle
        step()
        if self.play.puzzle is not puzzle:
            self.mode = self._mode_for(self.context, self.play)
        self._show()

    def _retry(self) -> None:
        self.play.retry()
        self._show_afresh("undo")

    def _restart(self) -> Outcome:
        return self.mode.restart(self._begin)

    def _begin(self, puzzle: Puzzle) -> None:
        self.play.begin(puzzle, self.mode.saved_as)
        self._show_afresh("deal")

    def _onward(self) -> Outcome:
        offer = self.play.offer_secret()
        return self._restart() or (Push(messages.secret_offer()) if offer else None)

    def _hint(self) -> None:
        self.context.audio.play("denied" if self.play.round.won else "hint")
        if not self.play.round.won:
            self.play.ask_hint()
            self._show()

    def _show_me(self) -> Outcome:
        self.play.take_help()
        return Push(routes.Solution(self.play.round))

    def _review(self) -> Outcome:
        """It shows a best way, so a win after it is a helped one."""
        self.play.take_help()
        return Push(routes.Review(self.play.round))

    def _copy_code(self) -> None:
        self.context.display.copy(self.play.puzzle.code, self.context.tell)

    def _show_afresh(self, sound: str) -> None:
        self.context.audio.play(sound)
        self.board.effects.clear()
        self._show()
        self.board.zone = Zone.BOARD

    def _show(self) -> None:
        """Brings the picture up to the playthrough."""
        play, view = self.play, self.board.view
        if play.round is not view.round:
            if view.round.over:
                self.board.zone = Zone.BOARD
            self.celebration, self._refusal = None, ""
            self._move_list.show_newest()
            view.show(play.round)
        view.lit = lit_by(play.hint, play.stage)
        view.suggested = play.hint.move if play.hint else None

    def _landed(self, round_: Round) -> None:
        context, theme = self.context, self.context.style.theme
        view, effects = self.board.view, self.board.effects
        if round_.previous and round_.remaining < round_.previous.remaining and not round_.won:
            context.audio.hit(len(round_.puzzle.targets - round_.remaining) - 1)
            effects.burst(view.dot, (theme.target, theme.target_rim), 14, 200)
        if round_ is not self.play.round:
            return
        if round_.won:
            self.celebration = Celebration(context, view, effects, self.play.attempt)
        elif round_.result is not Result.OUTSIDE:
            context.audio.play("trap" if round_.trapped else "border")
            context.seat.rumble(0.7 if round_.trapped else 0.25, 0.15)
            effects.ripple(view.dot, theme.warning)
        if round_.over:
            self.board.zone, self.group.focus = Zone.PANELS, "onward" if round_.won else "undo"
