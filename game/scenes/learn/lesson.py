"""A lesson, played on the real board, a sentence or two at a time."""

from collections.abc import Iterator

from game.geometry.catalogue import GAMES
from game.rules.dealing import deal
from game.rules.lessons.run import Goal, LessonRun
from game.rules.lessons.texts import LESSONS
from game.rules.round import Result, Round
from game.scenes import routes
from game.scenes.common.board_controller import BoardController, Zone
from game.scenes.common.board_parts import how_to_answer, how_to_leap
from game.scenes.common.context import Context
from game.scenes.common.lighting import nested
from game.scenes.common.scene import Scene, Shortcuts
from game.ui.draw import icons
from game.ui.draw.layout import BUTTON_HEIGHT, Box
from game.ui.draw.painter import Painter
from game.ui.input.events import Action, Event
from game.ui.navigation import Home, Outcome
from game.ui.widgets.kinds import (
    Art,
    Button,
    Label,
    Panel,
    Picture,
    Widget,
    badges,
    heading,
)
from game.words import _

_ONWARD = "onward"


class LessonScene(Scene):
    badges_focus = True

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self.run = LessonRun(LESSONS[name])
        zones = (Zone.BOARD, Zone.PANELS)
        self.board = BoardController(
            context, context.seat, self.group, self.run.round, self._move, zones
        )
        self._name = name
        self._show()

    @property
    def caption(self) -> str:
        lesson = self.run.lesson
        return f"{lesson.title} - step {self.run.index + 1} of {len(lesson.steps)}"

    @property
    def animating(self) -> bool:
        return self.board.moving

    @property
    def _waiting(self) -> bool:
        """The step is over, one way or the other, and the dot has landed."""
        return (self.run.done or self.run.failed) and not self.board.view.flight.moving

    def widgets(self) -> Iterator[Widget]:
        run, prompt = self.run, self.context.seat.prompt
        side, viewport = self.context.style.page.cut_left(380, 24)
        leave, card = side.cut_top(BUTTON_HEIGHT)
        yield self.board.view.widget(viewport)
        skip = leave.cut_left(210)[0]
        yield Button(
            skip, "back", _("Skip lesson"), self.back, icon=icons.LEFT, prompt=prompt(Action.BACK)
        )
        card = card.cut_top(min(card.h, 620))[0]
        top, rest = card.inset(24, 20).cut_top(24, 14)
        button, rest = rest.cut_bottom(56, 16)
        address, rest = rest.cut_bottom(76, 6)
        words, nudge = rest.cut_top(rest.h * 0.62, 8)
        yield Panel(card)
        yield heading(top, _(run.lesson.title))
        yield Picture(top.cut_right(170)[0], Art(_paint_steps, (run.index, len(run.lesson.steps))))
        told = run.done and self._waiting
        step = run.step
        yield Label(
            words,
            _(step.tell if told else step.ask),
            27,
            "accent" if told else "text",
            align="left",
            top=True,
        )
        if run.nudge and not run.done and (self._waiting or not run.failed):
            yield Label(nudge, run.nudge, 21, "warning", align="left", top=True)
        if about := (step.told_about if told else step.asked_about):
            name, row = address.cut_top(22, 4)
            yield heading(name, _("Address, big to small"), "centre")
            yield Picture(row, Art(badges, (about, 42)))
        if self._waiting:
            onward = _("Try again") if run.failed else _("Play") if run.is_last else _("Next")
            yield Button(button, _ONWARD, onward, self._onward, primary=True, size=24)
        else:
            how = how_to_answer if step.goal is Goal.ANSWER else how_to_leap
            yield Label(button, how(self.context.seat, run.round.puzzle.board), 18, "muted")

    def shortcuts(self) -> Shortcuts:
        return {Action.RETRY: self._try_again, Action.UNDO: self._try_again}

    def handle(self, event: Event) -> Outcome:
        return None if self.board.handle(event) else super().handle(event)

    def update(self) -> Outcome:
        for round_ in self.board.update():
            self._landed(round_)
        return None

    def prepare(self, seconds: float) -> None:
        self.board.prepare(seconds)

    def draw(self, p: Painter, ahead: float) -> None:
        super().draw(p, ahead)
        self.board.draw(p, ahead)

    def _move(self, move: int) -> None:
        run = self.run
        if not run.press(move):
            self.context.audio.play("denied")
            return
        self.context.audio.note(move)
        self.board.view.show(run.round)
        if run.step.goal is Goal.ANSWER:
            self._finish_step()

    def _landed(self, round_: Round) -> None:
        if round_ is not self.run.round:
            return
        if round_.result is Result.BORDER and self.run.step.target:
            self.context.audio.play("border")
            self.board.effects.say(self.board.view.dot - 40j, _("On the edge"), "warning", 18)
        if self._waiting:
            self._finish_step()

    def _try_again(self) -> None:
        if not self.run.done:
            self.run.try_again()
            self._show()

    def _finish_step(self) -> None:
        run, theme = self.run, self.context.style.theme
        if run.done:
            self.board.view.lit = nested(run.step.told_about)
            if run.round.won or run.step.goal is Goal.ANSWER:
                self.context.audio.play("win")
            if run.round.won:
                self.board.effects.burst(
                    self.board.view.dot, (*theme.moves[:3], theme.accent), 50, 380
                )
            if run.is_last:
                store = self.context.store
                store.progress = store.progress.having_seen(self._name)
        self.board.view.previews = False
        self.board.zone, self.group.focus = Zone.PANELS, _ONWARD

    def _onward(self) -> Outcome:
        run = self.run
        if run.failed:
            run.try_again()
        elif run.is_last and run.lesson.leads_to_master:
            master = deal(GAMES[0][0], GAMES[0][0].levels[-1], self.context.dice)
            return Home(routes.Play(master))
        elif run.is_last:
            return Home(routes.Resume())
        else:
            run.advance()
        self._show()
        return None

    def _show(self) -> None:
        view, step = self.board.view, self.run.step
        view.show(self.run.round)
        if not view.flight.moving:
            trail, own = view.flight.trail, self.run.round.score - self.run.given
            del trail[: len(trail) - own]
        view.lit, view.tinted = nested(step.asked_about), step.tinted
        view.lens, view.show_targets = step.lens, step.target
        view.previews = step.goal is not Goal.ANSWER
        self.board.effects.clear()
        self.board.zone = Zone.BOARD


def _paint_steps(p: Painter, box: Box, index: int, count: int) -> None:
    for step in range(count):
        spot = complex(box.right - 18 * (count - step) + 9, box.centre.imag)
        colour = p.theme.accent if step <= index else p.theme.border
        p.disc(spot, 6, colour, 0 if step <= index else 1.6)
