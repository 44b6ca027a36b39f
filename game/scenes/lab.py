"""The Chaos Lab: a die picks the moves, and the player changes what the moves are."""

from cmath import rect
from collections.abc import Callable, Iterator
from dataclasses import replace
from time import perf_counter

from game.errors import InputError
from game.lab.experiment import Experiment
from game.lab.fractal import Fractal
from game.lab.presets import PRESETS
from game.rules.clock import TICK
from game.scenes import lab_panels
from game.scenes.base import Scene
from game.scenes.context import Context
from game.scenes.lab_canvas import WATCHABLE, LabCanvas
from game.storage.fractals import Shelf, is_draft
from game.ui.draw.painter import Painter
from game.ui.input.events import (
    DIRECTIONS,
    Action,
    Event,
    Interrupted,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Wheel,
)
from game.ui.navigation import Outcome
from game.ui.widgets.kinds import Widget

#: Seconds of each frame for plotting and drawing together, and the least that plotting gets.
_PICTURE_TIME = 0.011
_LEAST_PLOTTING = 0.004
#: Layout units a second, and doublings a second, at full tilt.
_PAN_SPEED = 520
_CARRY_SPEED = 260
_ZOOM_SPEED = 3


class LabScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.experiment = Experiment(PRESETS[0], (64, 64), context.dice)
        self.canvas = LabCanvas(self.experiment)
        self.shelf = Shelf(context.store.folder)
        #: The fractal as it was last opened or saved.
        self.saved = self.experiment.fractal
        #: For each fractal's name, the draft that its changes are kept in.
        self._drafts: dict[str, str] = {}
        #: Why the last change was refused.
        self.refusal = ""
        #: The arrows and the stick move the chosen point, and not the focus.
        self.carrying = False
        self._chosen = 0
        self._unplotted = self._drawing_time = 0.0
        self._grip: tuple[int | None, complex] | None = None
        self._dragged_to: complex | None = None
        self._moved = False
        self.group.focus = "Roll"
        self.refresh()
        self.experiment.fit()
        self.experiment.clear()

    @property
    def caption(self) -> str:
        return f"Chaos Lab - {self.experiment.fractal.name[:40]}"

    @property
    def animating(self) -> bool:
        return self.experiment.busy or self.canvas.sliding or self._steering

    @property
    def chosen(self) -> int:
        """The index of the point that the panel edits."""
        return min(self._chosen, len(self.experiment.fractal.maps) - 1)

    @property
    def _steering(self) -> bool:
        controls = self.context.controls
        return bool(controls.pan or controls.zoom or (self.carrying and controls.aim))

    def widgets(self) -> Iterator[Widget]:
        return lab_panels.widgets(self)

    def leave(self) -> None:
        """Edits are not lost by walking out, or by quitting."""
        super().leave()
        self._grip = self._dragged_to = None
        fractal = self.experiment.fractal
        if fractal != self.saved and fractal not in PRESETS:
            draft = fractal.name if is_draft(fractal.name) else self.shelf.new_draft()
            try:
                self.shelf.save(replace(fractal, name=self._drafts.setdefault(fractal.name, draft)))
            except InputError as error:
                self.context.tell(str(error))

    def save_as(self, name: str) -> None:
        """With a name of its own, it needs no draft."""
        old = self.experiment.fractal
        self.shelf.save(replace(old, name=name))
        self.experiment.rename(name)
        self.saved = self.experiment.fractal
        if self._drafts.get(old.name, name).casefold() != name.casefold():
            self.shelf.remove(self._drafts.pop(old.name), self.context.tell)

    def roll(self) -> None:
        self.context.audio.note(self.experiment.step().move % 8 + 1)
        self._set_off()

    def open(self, fractal: Fractal) -> None:
        self.experiment.change(fractal)
        self.experiment.fit()
        self.saved, self.refusal, self._chosen = fractal, "", 0
        self._drafts.pop(fractal.name, None)

    def edit(self, change: Callable[[Fractal], Fractal], undoable: bool = True) -> None:
        try:
            self.experiment.change(change(self.experiment.fractal), undoable)
        except InputError as error:
            self.refusal = str(error)
            self.context.audio.play("denied")

    def choose(self, step: int) -> None:
        self._chosen = (self.chosen + step) % len(self.experiment.fractal.maps)

    def add_point(self) -> None:
        count = len(self.experiment.fractal.maps)
        spot = self.canvas.box.centre + rect(14 * count, 2.4 * count)  # Never on the last one.
        self.edit(lambda fractal: fractal.with_point(self.canvas.on_plane(spot), self.chosen))
        if not self.refusal:
            self._chosen = count

    def toggle_carrying(self) -> None:
        self.carrying, self._moved = not self.carrying, False

    def zoom(self, factor: float, at: complex | None = None) -> None:
        """About a point of the fractal near `at` or the middle, so as not to dive into a hole."""
        canvas, spot = self.canvas, self.canvas.box.centre if at is None else at
        about = self.experiment.plot.nearest(canvas.in_pixels(spot)) if factor > 1 else None
        if about is None or (at is not None and abs(canvas.on_screen(about) - at) > 60):
            about = canvas.on_plane(spot)
        self.experiment.zoom_by(factor, about)

    def handle(self, event: Event) -> Outcome:
        if isinstance(event, Press | PointerDown):
            self.refusal = ""
        if isinstance(event, Press) and self._press(event):
            return None
        if isinstance(event, PointerDown | PointerMove | PointerUp) and self._point(event):
            return None
        if isinstance(event, Wheel) and self.canvas.box.holds(event.at):
            self.zoom(1.4 ** min(max(event.notches, -8), 8), event.at)
        elif isinstance(event, Interrupted):
            self._grip = None
        return super().handle(event)

    def update(self) -> Outcome:
        self._unplotted += TICK
        self.canvas.since_leap += TICK * self.context.settings().speed / 100
        return None

    def prepare(self) -> None:
        experiment, controls = self.experiment, self.context.controls
        seconds, self._unplotted = min(self._unplotted, 0.25), 0
        started = perf_counter()
        self._follow_drag()
        if controls.zoom:
            self.zoom(2 ** (controls.zoom * _ZOOM_SPEED * seconds))
        if controls.pan:
            self._pan(-controls.pan * _PAN_SPEED * seconds)
        if self.carrying and controls.aim:
            self._carry(controls.aim * abs(controls.aim) * _CARRY_SPEED * seconds)
        if experiment.busy:
            came_from = experiment.came_from
            budget = max(_LEAST_PLOTTING, _PICTURE_TIME - self._drawing_time)
            experiment.advance(seconds, budget - (perf_counter() - started))
            if experiment.came_from != came_from and experiment.speed <= WATCHABLE:
                self.context.audio.note((experiment.walker.last or 0) % 8 + 1)
                self._set_off()
            self.stale = True
        self.stale |= self._steering

    def draw(self, p: Painter, ahead: float) -> None:
        dragging = self._grip is not None and self._grip[0] is not None
        started = perf_counter()
        self.canvas.draw(p, self.chosen, self.carrying or dragging)
        self._drawing_time = perf_counter() - started

    def _set_off(self) -> None:
        self.canvas.since_leap = 1 if self.context.settings().reduced_motion else 1 / 60

    def _press(self, press: Press) -> bool:
        action = press.action
        if self.carrying and action in DIRECTIONS:
            if not press.stick:
                self._carry(DIRECTIONS[action] * (12 if press.repeat else 5))
        elif self.carrying and action in (Action.CONFIRM, Action.BACK, Action.CYCLE):
            self.carrying = False
        elif action in (Action.ZOOM_IN, Action.ZOOM_OUT):
            self.zoom((1.4 if press.repeat else 2) ** (1 if action is Action.ZOOM_IN else -1))
        elif action in (Action.UNDO, Action.REDO):
            self._moved = False
            (self.experiment.undo if action is Action.UNDO else self.experiment.redo)()
        elif action is Action.RETRY:
            self.experiment.clear()
        elif action is Action.FIND:
            self.experiment.fit()
        else:
            return False
        return True

    def _point(self, event: PointerDown | PointerMove | PointerUp) -> bool:
        canvas = self.canvas
        if isinstance(event, PointerDown):
            self.carrying &= self.group.under(event.at) is self.group.buttons.get("Move")
            if canvas.box.holds(event.at):
                handle = canvas.handle_at(event.at)
                self._grip, self._moved = (handle, event.at), False
                self._chosen = self._chosen if handle is None else handle
        elif self._grip:
            self._dragged_to = event.at  # However many arrive, the picture follows once a frame.
            if isinstance(event, PointerUp):
                self._follow_drag()
                self._grip = None
        else:
            return False
        return self._grip is not None

    def _follow_drag(self) -> None:
        if self._grip and self._dragged_to is not None:
            (handle, before), at = self._grip, self._dragged_to
            if handle is not None:
                at = self._within_view(at)
            if at != before:
                (self._pan if handle is None else self._carry)(at - before)
            self._grip, self.stale = (handle, at), True
        self._dragged_to = None

    def _pan(self, by: complex) -> None:
        canvas, view = self.canvas, self.experiment.view
        shift = canvas.on_plane(canvas.box.centre - by) - canvas.on_plane(canvas.box.centre)
        self.experiment.look(view._replace(centre=view.centre + shift))

    def _carry(self, by: complex) -> None:
        canvas, index = self.canvas, self.chosen
        point = self.experiment.fractal.maps[index]
        spot = canvas.on_screen(point.centre)
        spot = self._within_view(spot + by) if canvas.box.holds(spot) else spot + by
        moved = point._replace(centre=canvas.on_plane(spot))
        self.edit(lambda fractal: fractal.with_map(index, moved), undoable=not self._moved)
        self._moved = True

    def _within_view(self, at: complex) -> complex:
        box = self.canvas.box.inset(6)
        return complex(min(max(at.real, box.x), box.right), min(max(at.imag, box.y), box.bottom))
