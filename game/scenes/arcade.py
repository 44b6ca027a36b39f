"""The Arcade's play screen: a countdown, then the clock."""

from collections.abc import Iterator
from math import ceil

from game.rules.arcade.run import MOST_TIME, Kind, Mode, PressOutcome, Run, daily_seed
from game.rules.arcade.waves import DEALS_A_WAVE, WAVES
from game.rules.clock import TICKS_A_SECOND, ticks
from game.scenes import arcade_stage, round_panels
from game.scenes.arcade_results import ArcadeResultsScene
from game.scenes.base import BUTTON_HEIGHT
from game.scenes.board_scene import BoardScene, Zone
from game.scenes.context import Context
from game.scenes.pause import PauseScene
from game.ui.board.picture import BoardPicture, paint_small_puzzle
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.input.events import Event, Interrupted
from game.ui.navigation import Outcome, Pop, Push, Replace
from game.ui.sound.audio import CALM
from game.ui.sound.score import TEMPOS
from game.ui.widgets.kinds import Art, Label, Panel, Picture, Widget, heading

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


class ArcadeScene(BoardScene):
    def __init__(self, context: Context, mode: Mode, countdown: int = COUNTDOWN) -> None:
        daily = mode is Mode.DAILY
        self.run = Run(daily_seed(context.now()) if daily else context.dice.below(10**9))
        super().__init__(context, self.run.round)
        self.mode = mode
        self.can_zoom = False
        #: Ticks until the clock starts. The targets are hidden until then.
        self.countdown = countdown
        self._ticks = self._ended = 0
        self._finished: ArcadeResultsScene | None = None
        self._clock_box = self._preview_box = Box(0, 0, 0, 0)
        self._unseen = list(WAVES)
        self._time_pop_up = 0j
        arcade_stage.show_deal(self.view, self.run)

    @property
    def caption(self) -> str:
        return f"Arcade - {self.run.round.puzzle.code} - {self.run.points} points"

    @property
    def animating(self) -> bool:
        return True

    @property
    def drawn_over(self) -> list[Box]:
        sign = [self.view.box] if self.countdown or self.run.over else []
        return [*super().drawn_over, self._clock_box, *sign]

    @property
    def _seconds(self) -> int:
        return ceil(self.run.time_left / TICKS_A_SECOND)

    def enter(self) -> None:
        super().enter()
        self.countdown = self.countdown or _BEAT
        self.zone = Zone.BOARD

    def leave(self) -> None:
        super().leave()
        self.context.audio.pace = CALM

    def handle(self, event: Event) -> Outcome:
        return self.back() if isinstance(event, Interrupted) else super().handle(event)

    def back(self) -> Outcome:
        if self.run.over:
            return None
        choices = [
            ("Start again", lambda: Pop(self._again())),
            ("End this run", lambda: Pop(self._results())),
        ]
        return Push(PauseScene(self, choices))

    def cycle_zone(self, step: int) -> None:
        """Menu is the only button, and it has a key of its own."""

    def make_move(self, move: int) -> None:
        context, run = self.context, self.run
        if self.countdown or run.over:
            return
        context.audio.note(move, run.combo // 2)
        for news in arcade_stage.press(self.view, self.effects, context.style.theme, run, move):
            self._announce(news)

    def update(self) -> Outcome:
        super().update()
        run, audio = self.run, self.context.audio
        self._ticks += 1
        if self.countdown:
            if self.countdown % _BEAT == 0:
                audio.play("count")
            self.countdown -= 1
            if not self.countdown:
                audio.play("go")
            self.stale |= self.countdown % _BEAT == 0
        elif run.over:
            return self._end()
        elif self.mode is not Mode.PRACTICE or self._ticks % 2:
            seconds = self._seconds
            run.advance()
            if self._seconds != seconds:
                self.stale = True
                if 0 < self._seconds <= LAST_SECONDS:
                    audio.play("warning")
        hurry = 2 if self._seconds <= LAST_SECONDS else 0
        audio.pace = None if run.over else min(1 + run.wave_number // 2 + hurry, len(TEMPOS) - 1)
        return None

    def widgets(self) -> Iterator[Widget]:
        left, middle, right = round_panels.columns(self.context.style.page)
        self._clock_box, rest = middle.cut_top(14, 8)
        words, viewport = rest.cut_bottom(30, 4)
        self.view.show_targets = not self.countdown
        yield self.view.widget(viewport)
        if self._seconds <= LAST_SECONDS and not self.run.over:
            yield Label(words, f"Hurry! {self._seconds}", 24, "warning", True)
        else:
            yield Label(words, self.how_to_move(), 18, "muted")
        yield from self._left_column(left)
        yield from self._right_column(right)

    def draw(self, p: Painter, ahead: float) -> None:
        box, theme = self._clock_box, p.theme
        p.panel(box, theme.panel, theme.border, radius=7)
        if self.run.time_left:
            bar = box.inset(3)
            bar = bar._replace(w=max(8, bar.w * self.run.time_left / MOST_TIME))
            p.panel(bar, theme.warning if self._seconds <= LAST_SECONDS else theme.accent, radius=4)
        super().draw(p, ahead)
        if self.countdown and self._unseen:  # Made now, no wave's preview costs a frame of play.
            wave = self._unseen.pop()
            with p.within(Box(0, 0, 0, 0)):
                paint_small_puzzle(p, self._preview_box, BoardPicture(wave.board, wave.depth))
        if self.countdown or self.run.over:
            words = "Time!" if self.run.over else str(ceil(self.countdown / _BEAT))
            sign = self.view.box.centred(300 if self.run.over else 150, 150)
            p.panel(sign, theme.panel, theme.accent, 4, 75)
            p.text(words, sign.inset(16), 88, theme.accent, True)

    def _left_column(self, box: Box) -> Iterator[Widget]:
        run = self.run
        menu, rest = box.cut_top(BUTTON_HEIGHT)
        clock, rest = rest.cut_top(130)
        wave, rest = rest.cut_top(130)
        self._time_pop_up = clock.centre + clock.w / 2 + 64 + 10j
        yield self.menu_button(menu)
        yield from _gauge(clock, "Seconds", str(self._seconds), "", self._seconds <= LAST_SECONDS)
        done = f"{run.deal % DEALS_A_WAVE + 1} of {DEALS_A_WAVE}"
        name = "Wave" if self.mode is Mode.USUAL else f"{self.mode.name} · wave"
        yield from _gauge(wave, name, str(run.wave_number), done)

    def _right_column(self, box: Box) -> Iterator[Widget]:
        run, upcoming = self.run, self.run.upcoming
        score, rest = box.cut_top(130)
        combo, rest = rest.cut_top(130)
        preview = rest.cut_top(250)[0]
        top_ten = self.context.store.machine.top_ten
        record = f"Top score {top_ten[0].points:,}" if top_ten else ""
        yield from _gauge(score, "Score", f"{run.points:,}", record)
        yield from _gauge(combo, "Combo", str(run.combo), f"Points × {run.multiplier}")
        top, picture = preview.inset(14, 12).cut_top(22, 6)
        self._preview_box = picture
        targets = frozenset() if self.countdown else upcoming.targets
        yield Panel(preview)
        yield heading(top, "Next", "centre")
        yield Picture(
            picture,
            Art(paint_small_puzzle, (BoardPicture(upcoming.board, upcoming.depth, targets),)),
        )

    def _announce(self, news: PressOutcome) -> None:
        context, run = self.context, self.run
        if news.kind in _SOUNDS:
            context.audio.play(_SOUNDS[news.kind])
        else:
            context.audio.hit(run.combo // 2)
        if news.kind is Kind.WAVE:
            corner = complex(self.view.box.right - 130, self.view.box.y + 84)
            self.effects.say(corner, run.wave.news, "text", 28)
        else:
            words = f"{news.time / TICKS_A_SECOND:+.1f} s".replace("-", "−")
            self.effects.say(self._time_pop_up, words, "accent" if news.time > 0 else "warning")
            context.controls.rumble(0.3 if news.kind in arcade_stage.HITS else 0.6, 0.08)

    def _end(self) -> Outcome:
        if self._finished is None:
            self.context.audio.pace = None
            self.context.audio.play("over")
            self._finished = self._results()  # Saved now, in case the game is closed at once.
            self.stale = True
        self._ended += 1
        return Replace(self._finished) if self._ended > _ENDING else None

    def _results(self) -> ArcadeResultsScene:
        return ArcadeResultsScene(self.context, self.run, self.mode, self._again)

    def _again(self) -> "ArcadeScene":
        return ArcadeScene(self.context, self.mode, _BEAT)


def _gauge(box: Box, name: str, value: str, note: str, alarm: bool = False) -> Iterator[Widget]:
    top, rest = box.inset(12, 10).cut_top(22, 0)
    yield Panel(box)
    yield heading(top, name, "centre")
    if note:
        foot, rest = rest.cut_bottom(22, 0)
        yield Label(foot, note, 17, "muted")
    yield Label(rest, value, 50 if note else 62, "warning" if alarm else "accent", True)
