"""The title menu, with a fractal growing behind it and, when left alone, the Arcade playing."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

from game import __version__
from game.geometry.catalogue import BOARDS
from game.rules.clock import ticks
from game.rules.progress import CLASSIC, RULES, RULES_OFFERED
from game.scenes import routes
from game.scenes.common.context import Context
from game.scenes.common.labels import player_title
from game.scenes.common.scene import Scene, menu_prompts
from game.ui.board.plane import plane_of
from game.ui.board.raster import fill_board
from game.ui.draw import icons
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.draw.theme import mix
from game.ui.input.events import Event, Interrupted
from game.ui.navigation import Outcome, Push, Quit
from game.ui.widgets.kinds import Art, Button, Label, Panel, Picture, Widget, goes
from game.words import _

ATTRACT_AFTER = ticks(20)
_DEEPEST = 6
#: Each depth fades in over this many steps, and then rests for as many more.
_STEPS = 8
_STEP = ticks(0.05)
_GROWN = _DEEPEST * 2 * _STEPS * _STEP


class Demo(Protocol):
    """What plays by itself behind an idle menu."""

    @property
    def over(self) -> bool: ...

    def update(self) -> None: ...

    def widgets(self, box: Box) -> Iterator[Widget]: ...

    def draw(self, p: Painter, ahead: float) -> None: ...


class TitleScene(Scene):
    def __init__(self, context: Context, demo: Callable[[Context], Demo]) -> None:
        super().__init__(context)
        self.attract: Demo | None = None
        self._demo = demo
        self._age = self._idle = 0

    @property
    def animating(self) -> bool:
        return self.attract is not None or self._growth != (_DEEPEST, 1)

    @property
    def frame_limit(self) -> int | None:
        return 30 if self.attract else None

    def enter(self) -> None:
        self.attract, self._idle = None, 0

    def back(self) -> Outcome:
        self.group.focus = "quit"
        return None

    def handle(self, event: Event) -> Outcome:
        if not isinstance(event, Interrupted):
            self.attract, self._idle = None, 0
        return super().handle(event)

    def update(self) -> Outcome:
        self._age = min(self._age + 1, _GROWN)
        self._idle += 1
        resting = self.context.settings().reduced_motion or not self.context.controls.focused
        if resting or self._idle < ATTRACT_AFTER:
            self.attract = None
        elif self.attract is None or self.attract.over:
            self.attract = self._demo(self.context)
        else:
            self.attract.update()
        return None

    def draw(self, p: Painter, ahead: float) -> None:
        super().draw(p, ahead)
        if self.attract:
            self.attract.draw(p, ahead)

    def widgets(self) -> Iterator[Widget]:
        context = self.context
        foot, page = context.style.page.cut_bottom(22, 6)
        menu, picture = page.inset(28, 0).cut_left(420, 36)
        player, picture = picture.cut_top(44, 8)
        if context.store.progress.is_new:
            offer, picture = picture.cut_bottom(84, 14)
        else:
            offer = None
        if self.attract:
            yield from self.attract.widgets(picture)
        else:
            yield Picture(picture.inset(10), Art(_paint_growth, self._growth))
        yield from self._menu(menu.centred(menu.w, 610))
        name, players = player_title(context.store.profile.name), goes(Push(routes.Players()))
        yield Button(player.cut_right(230)[0], "players", name, players, icon=icons.PERSON)
        if offer:
            yield from self._offer(offer.centred(600, offer.h))
        yield menu_prompts(foot, context.seat, back=False)
        yield Label(foot.cut_right(120)[0], __version__, 14, "muted", align="right")

    @property
    def _growth(self) -> tuple[int, float]:
        """A depth, and how far the cells of the depth before have faded from around it."""
        age = _GROWN if self.context.settings().reduced_motion else self._age
        depth, step = divmod(min(age, _GROWN - 1) // _STEP, 2 * _STEPS)
        return depth + 1, min(1, step / _STEPS)

    def _menu(self, box: Box) -> Iterator[Widget]:
        name, rest = box.cut_top(84, 0)
        motto, rest = rest.cut_top(34, 30)
        play, rest = rest.cut_top(68)
        yield Label(name, "Leap Fractal", 70, bold=True, align="left")
        words = _("Leap halfway. Land inside. Find the secret.")
        yield Label(motto, words, 20, "muted", align="left")
        progress = self.context.store.progress
        board, depth = progress.last_level
        words, note = _("Continue") if progress.unfinished else _("Play"), board.level_name(depth)
        if progress.unfinished and progress.unfinished.mode != CLASSIC:
            note = _("Journey")
        resume = goes(Push(routes.Resume()))
        yield Button(play, "play", words, resume, icon=icons.PLAY, note=note, size=26, primary=True)
        *rows, pairs, last = rest.rows(7, 10)
        modes = (
            ("levels", _("Choose a level"), _("six boards"), routes.LevelSelect()),
            ("learn", _("Learn"), _("two short lessons"), routes.Learn()),
            ("journey", _("Journey"), _("tours and traps"), routes.JourneyMap()),
            ("arcade", _("Arcade"), _("against the clock"), routes.ArcadeMenu()),
            ("lab", _("Chaos Lab"), _("draw with a die"), routes.Lab()),
        )
        for row, (key, words, note, route) in zip(rows, modes, strict=True):
            yield Button(row, key, words, goes(Push(route)), note=note, size=22)
        left, right = pairs.columns(2, 10)
        yield Button(left, "how_to_play", _("How to play"), goes(Push(routes.HowToPlay())))
        yield Button(right, "classroom", _("Classroom"), goes(Push(routes.Classroom())))
        left, right = last.columns(2, 10)
        yield Button(left, "settings", _("Settings"), goes(Push(routes.Settings())))
        yield Button(right, "quit", _("Quit"), Quit)

    def _offer(self, box: Box) -> Iterator[Widget]:
        no, rest = box.inset(16, 18).cut_right(104, 10)
        yes, words = rest.cut_right(170)
        yield Panel(box)
        yield Label(words, _("New here? It takes a minute."), 20, align="left")
        yield Button(yes, "yes", _("Learn the rules"), partial(self._answer, True), selected=True)
        yield Button(no, "no", _("Not now"), partial(self._answer, False))

    def _answer(self, yes: bool) -> Outcome:
        store = self.context.store
        store.progress = store.progress.having_seen(RULES_OFFERED)
        self.group.focus = "play"
        return Push(routes.Lesson(RULES)) if yes else None


def _paint_growth(p: Painter, box: Box, depth: int, faded: float) -> None:
    plane, theme = plane_of(BOARDS["triangle"]), p.theme
    whole = plane.fitted(box).times(p.scale)
    for move in plane.board.numbers:
        part, colour = whole.of(plane.part((move,))), theme.move(move)
        if faded < 1 and depth > 1:
            fill_board(p.surface, plane, part, depth - 2, mix(colour, theme.ground, faded))
        fill_board(p.surface, plane, part, depth - 1, colour)
