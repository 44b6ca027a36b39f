"""The Arcade's play screen: a countdown, then the clock."""

from collections.abc import Iterator
from math import ceil

from game.rules.arcade.run import MOST_TIME, Kind, Mode, PressOutcome, Run
from game.rules.arcade.waves import DEALS_A_WAVE
from game.rules.clock import TICKS_A_SECOND, ticks
from game.scenes import routes
from game.scenes.arcade import stage
from game.scenes.arcade.top_ten import record
from game.scenes.common.board_controller import BoardController, Zone
from game.scenes.common.board_parts import columns, how_to_leap, menu_button
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.storage.machine import Score
from game.ui.board.picture import BoardPicture, paint_small_puzzle
from game.ui.draw.layout import BUTTON_HEIGHT, Box
from game.ui.draw.painter import Painter
from game.ui.input.events import Event, Interrupted
from game.ui.navigation import Outcome, Pop, Push, Replace
from game.ui.sound.audio import CALM
from game.ui.sound.score import TEMPOS
from game.ui.widgets.kinds import Art, Command, Label, Panel, Picture, Widget, goes, heading
from game.words import N_, _

_BEAT = ticks(0.6)
COUNTDOWN = 3 * _BEAT
LAST_SECONDS = 10
_ENDING = ticks(1.2)
_SOUNDS = {
    Kind.SHORTCUT: "shortcut",
    Kind.SURPLUS: "denied",
    Kind.TRAP: "trap",
    Kind.DEAD_END: "trap",
    Kind.WAVE: "wave",
}
_WAVE_HEADINGS = {
    Mode.USUAL: N_("Wave"),
    Mode.DAILY: N_("Daily · wave"),
    Mode.PRACTICE: N_("Practice · wave"),
}


class ArcadeScene(Scene):
    def __init__(self, context: Context, mode: Mode, again: bool) -> None:
        super().__init__(context)
        self.run = Run.dealt(mode, context.now(), context.dice)
        self.board = BoardController(
            context, context.seat, self.group, self.run.round, self._move, (Zone.BOARD,)
        )
        #: Ticks until the clock starts. The targets are hidden until then.
        self.countdown = _BEAT if again else COUNTDOWN
        self._ended = 0
        self._results: routes.ArcadeResults | None = None
        #: Each hit is recorded at once, so that no way of leaving loses the run.
        self._scores: set[Score] = set()
        self._to_beat = max((score.points for score in context.store.machine.top_ten), default=0)
        self._clock_box = Box(0, 0, 0, 0)
        self._time_pop_up = 0j
        stage.show_deal(self.board.view, self.run)

    @property
    def caption(self) -> str:
        return f"Arcade - {self.run.round.puzzle.code} - {self.run.points} points"

    @property
    def animating(self) -> bool:
        return True

    @property
    def _seconds(self) -> int:
        return ceil(self.run.time_left / TICKS_A_SECOND)

    def enter(self) -> None:
        self.countdown = self.countdown or _BEAT

    def leave(self) -> None:
        super().leave()
        self.context.audio.pace = CALM

    def handle(self, event: Event) -> Outcome:
        if isinstance(event, Interrupted):
            return self.back()
        return None if self.board.handle(event) else super().handle(event)

    def back(self) -> Outcome:
        if self.run.over:
            return None
        choices = (
            Command("again", _("Start again"), goes(Pop(routes.Arcade(self.run.mode, again=True)))),
            Command("end", _("End this run"), lambda: Pop(self._record())),
        )
        return Push(routes.Pause(self.caption, choices, hide=True))

    def prepare(self, seconds: float) -> None:
        self.board.prepare(seconds)

    def _move(self, move: int) -> None:
        context, run = self.context, self.run
        if self.countdown or run.over:
            return
        context.audio.note(move, run.combo // 2)
        for outcome in stage.press(
            self.board.view, self.board.effects, context.style.theme, run, move
        ):
            self._announce(outcome)
            if outcome.points:
                self._record()

    def update(self) -> Outcome:
        self.board.update()
        run, audio = self.run, self.context.audio
        if self.countdown:
            if self.countdown % _BEAT == 0:
                audio.play("count")
            self.countdown -= 1
            if not self.countdown:
                audio.play("go")
        elif run.over:
            return self._end()
        else:
            seconds = self._seconds
            run.wait()
            if 0 < self._seconds < seconds and self._seconds <= LAST_SECONDS:
                audio.play("warning")
        hurry = 2 if self._seconds <= LAST_SECONDS else 0
        audio.pace = None if run.over else min(1 + run.wave_number // 2 + hurry, len(TEMPOS) - 1)
        return None

    def widgets(self) -> Iterator[Widget]:
        left, middle, right = columns(self.context.style.page)
        self._clock_box, rest = middle.cut_top(14, 8)
        words, viewport = rest.cut_bottom(30, 4)
        self.board.view.show_targets = not self.countdown
        yield self.board.view.widget(viewport)
        if self._seconds <= LAST_SECONDS and not self.run.over:
            yield Label(
                words, _("Hurry! {seconds}").format(seconds=self._seconds), 24, "warning", True
            )
        else:
            yield Label(
                words, how_to_leap(self.context.seat, self.run.round.puzzle.board), 18, "muted"
            )
        yield from self._left_column(left)
        yield from self._right_column(right)

    def draw(self, p: Painter, ahead: float) -> None:
        super().draw(p, ahead)
        box, theme = self._clock_box, p.theme
        p.panel(box, theme.panel, theme.border, radius=7)
        if self.run.time_left:
            bar = box.inset(3)
            bar = bar._replace(w=max(8, bar.w * self.run.time_left / MOST_TIME))
            p.panel(bar, theme.warning if self._seconds <= LAST_SECONDS else theme.accent, radius=4)
        self.board.draw(p, ahead)
        if self.countdown or self.run.over:
            words = _("Time!") if self.run.over else str(ceil(self.countdown / _BEAT))
            sign = self.board.view.box.centred(300 if self.run.over else 150, 150)
            p.panel(sign, theme.panel, theme.accent, 4, 75)
            p.text(words, sign.inset(16), 88, theme.accent, True)

    def _left_column(self, box: Box) -> Iterator[Widget]:
        run = self.run
        menu, rest = box.cut_top(BUTTON_HEIGHT)
        clock, rest = rest.cut_top(130)
        wave, rest = rest.cut_top(130)
        self._time_pop_up = clock.centre + clock.w / 2 + 64 + 10j
        yield menu_button(menu, self.context.seat, self.back)
        yield from _gauge(
            clock, _("Seconds"), str(self._seconds), "", self._seconds <= LAST_SECONDS
        )
        done = _("{deal} of {count}").format(deal=run.deal % DEALS_A_WAVE + 1, count=DEALS_A_WAVE)
        yield from _gauge(wave, _(_WAVE_HEADINGS[run.mode]), str(run.wave_number), done)

    def _right_column(self, box: Box) -> Iterator[Widget]:
        run, upcoming = self.run, self.run.upcoming
        score, rest = box.cut_top(130)
        combo, rest = rest.cut_top(130)
        preview = rest.cut_top(250)[0]
        best = _("Top score {points:,}").format(points=self._to_beat) if self._to_beat else ""
        yield from _gauge(score, _("Score"), f"{run.points:,}", best)
        times = _("Points × {multiplier}").format(multiplier=run.multiplier)
        yield from _gauge(combo, _("Combo"), str(run.combo), times)
        top, picture = preview.inset(14, 12).cut_top(22, 6)
        targets = frozenset() if self.countdown else upcoming.targets
        yield Panel(preview)
        yield heading(top, _("Next"), "centre")
        yield Picture(
            picture,
            Art(paint_small_puzzle, (BoardPicture(upcoming.board, upcoming.depth, targets),)),
        )

    def _announce(self, outcome: PressOutcome) -> None:
        context, run = self.context, self.run
        if outcome.kind in _SOUNDS:
            context.audio.play(_SOUNDS[outcome.kind])
        else:
            context.audio.hit(run.combo // 2)
        if outcome.kind is Kind.WAVE:
            corner = complex(self.board.view.box.right - 130, self.board.view.box.y + 84)
            self.board.effects.say(corner, _(run.wave.news), "text", 28)
        else:
            words = (
                _("{seconds:+.1f} s")
                .format(seconds=outcome.time / TICKS_A_SECOND)
                .replace("-", "−")
            )
            self.board.effects.say(
                self._time_pop_up, words, "accent" if outcome.time > 0 else "warning"
            )
            context.seat.rumble(0.3 if outcome.kind in stage.HITS else 0.6, 0.08)

    def _end(self) -> Outcome:
        if self._results is None:
            self.context.audio.pace = None
            self.context.audio.play("over")
            self._results = self._record()
        self._ended += 1
        return Replace(self._results) if self._ended > _ENDING else None

    def _record(self) -> routes.ArcadeResults:
        score = record(self.context.store, self.run, self.context.now(), self._scores)
        self._scores.add(score)
        return routes.ArcadeResults(self.run, score)


def _gauge(box: Box, name: str, value: str, note: str, alarm: bool = False) -> Iterator[Widget]:
    top, rest = box.inset(12, 10).cut_top(22, 0)
    yield Panel(box)
    yield heading(top, name, "centre")
    if note:
        foot, rest = rest.cut_bottom(22, 0)
        yield Label(foot, note, 17, "muted")
    yield Label(rest, value, 50 if note else 62, "warning" if alarm else "accent", True)
