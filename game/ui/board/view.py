"""One board on the screen, following a round. Every mode shows its rounds through this."""

from collections.abc import Callable
from math import inf

import pygame

from game.geometry.board import Address
from game.rules.round import Round
from game.settings import Settings
from game.ui.board import live, names
from game.ui.board.camera import Camera
from game.ui.board.flight import Flight, Leap, path
from game.ui.board.picture import (
    BoardPicture,
    Lit,
    ground_of,
    paint_dot,
    paint_ground,
    paint_markers,
)
from game.ui.board.placement import Placement, place
from game.ui.board.plane import Frame, Plane, plane_of
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.draw.sprites import Placed
from game.ui.widgets.kinds import Art, Underlay, Widget

DOT_RADIUS = 8
#: With the lens on there is more to watch, so a leap takes longer.
_LENS_SPEED = 0.4
_PULSE = 0.18


class BoardView:
    def __init__(self, round_: Round, settings: Callable[[], Settings]) -> None:
        self.round = round_
        self.flight = Flight(round_)
        self.camera = Camera(self.plane, round_.puzzle.depth)
        self.box = Box(0, 0, 600, 500)
        self.button_size = 54.0
        self.lens = False
        self.lit: tuple[Lit, ...] = ()
        self.tinted = False
        self.show_targets = True
        self.previews = True
        #: The player is dragging or steering the view.
        self.steered = False
        self.upcoming: frozenset[int] = frozenset()
        #: The move that is pointed or aimed at, and the one that a hint points to.
        self.aimed: int | None = None
        self.suggested: int | None = None
        #: The cell whose address is shown.
        self.named: Address = ()
        self._settings = settings
        self._pulse = (0, 0.0)
        self._found = 0
        self._marks_for: object = None
        self._marks: list[Placed] = []

    @property
    def plane(self) -> Plane:
        return plane_of(self.round.puzzle.board)

    @property
    def placement(self) -> Placement:
        return place(self.round.puzzle.board, self.box, self.button_size)

    @property
    def frame(self) -> Frame:
        """From the plane to layout units."""
        return self.placement.frame.of(self.camera.view)

    @property
    def moving(self) -> bool:
        return self.flight.moving or self.camera.moving or self._pulse[1] > 0

    @property
    def in_motion(self) -> bool:
        """The view is zooming or panning, so its cells are drawn afresh in every frame."""
        return self.camera.moving or self.steered

    @property
    def zoom_step(self) -> float:
        return 1 / self.plane.shrink

    @property
    def dot_radius(self) -> float:
        return DOT_RADIUS * self._settings().dot_size / 100

    @property
    def dot(self) -> complex:
        """Where the dot has last landed, on the screen."""
        return self.frame.to(self.plane.point(self.flight.shown.position))

    @property
    def picture(self) -> BoardPicture:
        puzzle, shown = self.round.puzzle, self.flight.shown
        remaining = shown.remaining if shown.puzzle is puzzle else self.round.remaining
        if len(puzzle.targets) == 1:
            remaining = puzzle.targets
        return BoardPicture(
            puzzle.board,
            puzzle.depth,
            remaining if self.show_targets else frozenset(),
            puzzle.traps,
            puzzle.targets - remaining,
            self.upcoming if self.show_targets else frozenset(),
            puzzle.depth <= puzzle.board.levels[1] or self._settings().always_show_centres,
            self.lit,
            any(lit.address for lit in self.lit),
            self.tinted,
        )

    def show(self, round_: Round, carry_on: bool = False) -> None:
        """With `carry_on`, a new puzzle on the same board lets the dot finish its leaps."""
        old, new = self.round.puzzle, round_.puzzle
        if round_.previous is self.round:
            self._pulse = (round_.moves[-1], _PULSE)
        self.round = round_
        self.flight.follow(round_, wait_for_leaps=carry_on and old.board is new.board)
        if new is not old:
            self.camera, self.named = Camera(self.plane, new.depth), ()
            if new.board is not old.board:
                self.aimed, self._pulse = None, (0, 0.0)

    def update(self, seconds: float) -> list[Round]:
        """Returns the rounds whose leaps have just landed."""
        settings = self._settings()
        if self.camera.moving:
            self.camera.update(seconds, settings.reduced_motion)
        self._pulse = (self._pulse[0], max(0.0, self._pulse[1] - seconds))
        if not self.flight.moving:
            return []
        speed = settings.speed / 100 * (_LENS_SPEED if self.lens else 1)
        return self.flight.update(seconds, inf if settings.reduced_motion else speed)

    def button_at(self, at: complex) -> int | None:
        _, buttons, size = self.placement
        return next((n for n, spot in enumerate(buttons, 1) if abs(at - spot) < size * 0.68), None)

    def zoom(self, factor: float, at: complex | None = None) -> None:
        """About a point of the screen; or else about a target in view, or the middle."""
        frame = self.frame
        if at is None:
            targets = map(self.round.puzzle.address, sorted(self.picture.targets))
            spots = (frame.of(self.plane.part(each)).to(self.plane.middle) for each in targets)
            at = next(filter(self.box.holds, spots), self.box.centre)
        self.camera.zoom(factor, frame.back(at))

    def pan(self, by: complex) -> None:
        self.camera.pan(by / self.placement.frame.scale)

    def find_target(self) -> None:
        """Dives through a target's nested parts. Asked again: to the next, or out to the whole."""
        puzzle, camera = self.round.puzzle, self.camera
        targets = sorted(self.picture.targets or puzzle.targets)
        self._found = self._found + 1 if camera.zoomed else 0
        if self._found >= len(targets) and camera.goal.scale >= camera.closest:
            camera.show_whole()
            return
        address = puzzle.address(targets[self._found % len(targets)])
        depths = range(0 if camera.zoomed else 1, len(address) + 1)
        camera.dive(self.plane.part(address[:depth]) for depth in depths)

    def widget(self, box: Box) -> Widget:
        self.box = box
        if self.in_motion:
            return Widget(box)
        return Underlay(box, Art(paint_ground, (ground_of(self.picture), self.frame, False)))

    def draw(self, p: Painter, ahead: float) -> None:
        plane, frame, flight, puzzle = self.plane, self.frame, self.flight, self.round.puzzle
        trail, dot = flight.trail, plane.point(flight.shown.position)
        leap, done, backwards = flight.under_way(ahead) or (None, 1, False)
        if backwards:
            trail = trail[:-1]
        picture = self.picture
        if self.in_motion:
            paint_ground(p, self.box, picture, frame, quick=self.camera.moving)
        with p.within(self.box.inset(0 if self.camera.zoomed else -4)):
            if self.lens and (carried := leap or (trail[-1] if trail else None)):
                live.draw_ghost(p, plane, frame, puzzle.depth, carried.move, done)
            paint_markers(p, self.box, picture, frame)
            if self.camera.zoomed:
                pygame.draw.rect(p.surface, p.theme.border, p.rect(self.box), p.px(1.3))
            lines = trail[-1:] if self.lit or self.lens else trail
            live.draw_trail(p, plane, frame, lines, bold=1 if leap else 2)
            if leap:
                live.draw_leap(p, plane, frame, leap, done, bold=True)
                dot = path(plane, leap, done, steps=1)[-1]
            elif self.aimed and self.previews and self._settings().preview and not self.round.over:
                preview = Leap(dot, self.aimed)
                live.draw_preview(p, self.box, plane, frame, preview, picture.centres)
            self._draw_marks(p, frame, [*trail, leap] if leap else trail)
            if self.box.inset(-30).holds(frame.to(dot)):
                paint_dot(p, frame.to(dot), self.dot_radius)
            self._draw_buttons(p)
            if self.named:
                names.draw_name(p, self.box, puzzle, frame, self.named)

    def _draw_marks(self, p: Painter, frame: Frame, leaps: list[Leap]) -> None:
        radius = max(1.5, self.dot_radius * 0.5)
        key = (len(leaps), id(self.flight.shown), leaps[-1:], frame, p.style, radius)
        if key != self._marks_for:
            spots = [frame.to(leap.start) for leap in leaps]
            self._marks_for, self._marks = key, live.mark_sprites(p, self.box, spots, radius)
        p.surface.fblits(self._marks)

    def _draw_buttons(self, p: Painter) -> None:
        _, buttons, size = self.placement
        pulsing, left = self._pulse
        for move, spot in enumerate(buttons, 1):
            if self.camera.zoomed:
                p.disc(spot, size * 0.64, p.theme.panel)
            if move == self.suggested:
                p.disc(spot, size * 0.66, p.theme.accent, 4)
            elif move == self.aimed:
                p.disc(spot, size * 0.64, p.theme.focus, 2)
            squeezed = move == pulsing and left > _PULSE / 3
            p.badge(move, spot, size * (0.88 if squeezed else 1))
