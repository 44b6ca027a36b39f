"""The title menu, with a fractal growing behind it and, when left alone, the Arcade playing."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from game import __version__
from game.geometry.catalogue import BOARDS
from game.rules.clock import ticks
from game.scenes import doors
from game.scenes.base import Scene, menu_prompts
from game.scenes.context import Context
from game.storage.profile import CLASSIC, GUEST
from game.ui.board.plane import plane_of
from game.ui.board.raster import fill_board
from game.ui.draw import icons
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.draw.theme import mix
from game.ui.input.events import Event, Interrupted
from game.ui.navigation import Outcome, Push, Quit, Screen
from game.ui.widgets.kinds import Art, Button, Label, Panel, Picture, Widget

if TYPE_CHECKING:
    from game.scenes.attract import Attract

RULES_OFFERED = "rules offered"
ATTRACT_AFTER = ticks(20)
_DEEPEST = 6
#: Each depth fades in over this many steps, and then rests for as many more.
_STEPS = 8
_STEP = ticks(0.05)
_GROWN = _DEEPEST * 2 * _STEPS * _STEP


class TitleScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.attract: Attract | None = None
        self._age = 0
        self._idle = 0

    @property
    def animating(self) -> bool:
        return self.attract is not None and self.attract.moving

    @property
    def frame_limit(self) -> int:
        return 30

    @property
    def drawn_over(self) -> list[Box]:
        return [self.context.style.screen] if self.attract else []

    def enter(self) -> None:
        super().enter()
        self.attract, self._idle = None, 0

    def back(self) -> Outcome:
        self.group.focus = "Quit"
        return None

    def handle(self, event: Event) -> Outcome:
        if not isinstance(event, Interrupted):
            self.attract, self._idle = None, 0
        return super().handle(event)

    def update(self) -> Outcome:
        growth = self._growth
        self._age = min(self._age + 1, _GROWN)
        self._idle += 1
        self.stale |= self._growth != growth
        resting = self.context.settings().reduced_motion or not self.context.controls.focused
        if resting or self._idle < ATTRACT_AFTER:
            self.stale |= self.attract is not None
            self.attract = None
        elif self.attract is None or self.attract.over:
            self.attract, self.stale = doors.attract(self.context), True
        else:
            self.stale |= self.attract.update()
        return None

    def draw(self, p: Painter, ahead: float) -> None:
        if self.attract:
            self.attract.draw(p, ahead)

    def widgets(self) -> Iterator[Widget]:
        context = self.context
        foot, page = context.style.page.cut_bottom(22, 6)
        menu, picture = page.inset(28, 0).cut_left(420, 36)
        player, picture = picture.cut_top(44, 8)
        if not context.store.profile.seen & {RULES_OFFERED, "rules"}:
            offer, picture = picture.cut_bottom(84, 14)
        else:
            offer = None
        if self.attract:
            yield from self.attract.widgets(picture)
        else:
            yield Picture(picture.inset(10), Art(_paint_growth, self._growth))
        yield from self._menu(menu.centred(menu.w, 610))
        name = context.store.profile.name or GUEST
        players = partial(self._open, doors.players)
        yield Button(player.cut_right(230)[0], name, players, name="Players", icon=icons.PERSON)
        if offer:
            yield from self._offer(offer.centred(600, offer.h))
        yield Label(foot, menu_prompts(context, back=False), 15, "muted")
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
        yield Label(motto, "Leap halfway. Land inside. Find the secret.", 20, "muted", align="left")
        sitting = self.context.store.profile.sitting
        if sitting and not sitting.attempt.round.won:
            words, puzzle = "Continue", sitting.attempt.puzzle
            note = puzzle.board.level_name(puzzle.depth) if sitting.mode == CLASSIC else "Journey"
        else:
            board, depth = doors.last_level(self.context)
            words, note = "Play", board.level_name(depth)
        resume = partial(self._open, doors.resume)
        yield Button(
            play, words, resume, name="Play", icon=icons.PLAY, note=note, size=26, primary=True
        )
        *rows, pairs, last = rest.rows(7, 10)
        for row, (words, note, door) in zip(
            rows,
            (
                ("Choose a level", "six boards", doors.level_select),
                ("Learn", "two short lessons", doors.learn),
                ("Journey", "tours and traps", doors.journey),
                ("Arcade", "against the clock", doors.arcade),
                ("Chaos Lab", "draw with a die", doors.lab),
            ),
            strict=True,
        ):
            yield Button(row, words, partial(self._open, door), note=note, size=22)
        left, right = pairs.columns(2, 10)
        yield Button(left, "How to play", partial(self._open, doors.how_to_play))
        yield Button(right, "Classroom", partial(self._open, doors.classroom))
        left, right = last.columns(2, 10)
        yield Button(left, "Settings", partial(self._open, doors.settings))
        yield Button(right, "Quit", Quit)

    def _offer(self, box: Box) -> Iterator[Widget]:
        no, rest = box.inset(16, 18).cut_right(104, 10)
        yes, words = rest.cut_right(170)
        yield Panel(box)
        yield Label(words, "New here? It takes a minute.", 20, align="left")
        yield Button(yes, "Learn the rules", partial(self._answer, True), selected=True)
        yield Button(no, "Not now", partial(self._answer, False))

    def _answer(self, yes: bool) -> Outcome:
        store = self.context.store
        store.profile = store.profile.having_seen(RULES_OFFERED)
        self.group.focus = "Play"
        return Push(doors.lesson(self.context, "rules")) if yes else None

    def _open(self, door: Callable[[Context], Screen]) -> Outcome:
        return Push(door(self.context))


def _paint_growth(p: Painter, box: Box, depth: int, faded: float) -> None:
    plane, theme = plane_of(BOARDS["triangle"]), p.theme
    whole = plane.fitted(box).times(p.scale)
    for move in plane.board.numbers:
        part, colour = whole.of(plane.part((move,))), theme.move(move)
        if faded < 1 and depth > 1:
            fill_board(p.surface, plane, part, depth - 2, mix(colour, theme.ground, faded))
        fill_board(p.surface, plane, part, depth - 1, colour)
