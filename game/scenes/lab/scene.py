"""The Chaos Lab: a die picks the moves, and the player changes what the moves are."""

from cmath import rect
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter

from game.lab.experiment import KEPT, Experiment
from game.lab.fractal import Fractal
from game.rules.clock import TICK
from game.scenes import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene, Shortcuts
from game.scenes.lab import files, panels
from game.scenes.lab.canvas import WATCHABLE, LabCanvas
from game.scenes.lab.editor import Editor
from game.storage.lab_state import LabFile, LabState
from game.ui.draw import icons
from game.ui.draw.backdrop import Backdrop
from game.ui.draw.layout import BUTTON_HEIGHT
from game.ui.draw.painter import Painter
from game.ui.input.events import DIRECTIONS, Action, Event, PointerDown, Press
from game.ui.input.pan_zoom import PanZoom
from game.ui.navigation import Outcome, Push
from game.ui.widgets.ground import release_ground
from game.ui.widgets.kinds import Command, Label, RoundButton, Widget, goes
from game.words import _

#: Seconds of each frame for plotting and drawing together, and the least that plotting gets.
_PICTURE_TIME = 0.0125
_LEAST_PLOTTING = 0.004
#: What a triangle needs to fill the height. Beyond it, the picture stands off from the controls.
_PICTURE_WIDTH = 760
#: Layout units a second, at full tilt.
_CARRY_SPEED = 260
#: Seconds without input after which a view is saved.
_REST = 0.3


class LabScene(Scene):
    def __init__(self, context: Context, fractal: Fractal | None = None) -> None:
        super().__init__(context)
        self._file = LabFile(context.store.folder, context.tell)
        left = self._file.state
        self.experiment = Experiment(left.fractal, (64, 64), context.dice)
        self.experiment.top_speed = left.top_speed
        self.canvas = LabCanvas(self.experiment)
        self.canvas.show_early = left.first_points
        self.editor = Editor(context, self.experiment, left)
        #: The arrows and the stick move the chosen point, and not the focus.
        self.carrying = False
        self._pan_zoom = PanZoom(self.canvas, context.seat)
        self._drawing_time = 0.0
        self._laid_out = False
        self._moved = False
        #: Seconds until what has changed is saved, if anything may have.
        self._save_in: float | None = None
        self.group.focus = "roll"
        self.lay_out()
        self.experiment.fit()
        if left.view:
            self.experiment.frame(left.view, *self.experiment.view[2:])
        self.experiment.clear()
        if left.drawn:
            self.experiment.refill()
        if fractal:
            self.editor.open(fractal)
            self.experiment.fit()

    @property
    def caption(self) -> str:
        return f"Chaos Lab - {self.experiment.fractal.name[:40]}"

    @property
    def backdrop(self) -> Backdrop:
        """No neighbours, which would be taken for part of the picture."""
        return Backdrop()

    @property
    def animating(self) -> bool:
        return self.experiment.busy or self.canvas.sliding or self._steering

    @property
    def _steering(self) -> bool:
        return self._pan_zoom.steering or bool(self.carrying and self.context.seat.steering.aim)

    def enter(self) -> None:
        release_ground()
        self._save_in = 0

    def shortcuts(self) -> Shortcuts:
        return {
            Action.UNDO: partial(self._step_history, self.experiment.undo),
            Action.REDO: partial(self._step_history, self.experiment.redo),
            Action.RETRY: self.experiment.clear,
            Action.FIND: self.experiment.fit,
        }

    def leave(self) -> None:
        """Edits are not lost by walking out, or by quitting."""
        super().leave()
        self._pan_zoom.let_go()
        self.editor.keep_draft()
        self._save()

    def lay_out(self) -> None:
        """A drag presses no button, so once a frame is enough, however often the pointer moves."""
        if not (self._laid_out and self._pan_zoom.dragging):
            super().lay_out()
        self._laid_out = True

    def handle(self, event: Event) -> Outcome:
        self._save_in = _REST
        if isinstance(event, Press | PointerDown):
            self.editor.refusal = ""
        if isinstance(event, PointerDown):
            self.carrying &= self.group.under(event.at) is self.group.buttons.get("move")
            if (handle := self.canvas.handle_at(event.at)) is not None:
                self.editor.choose(handle)
                self._pan_zoom.grab(event.at, self._carry)
                self._moved = False
                return None
        if isinstance(event, Press) and self.carrying and self._steer_point(event):
            return None
        return None if self._pan_zoom.handle(event) else super().handle(event)

    def update(self) -> Outcome:
        self.canvas.since_leap += TICK * self.context.settings().speed / 100
        if self._pan_zoom.dragging or self._steering:
            self._save_in = _REST  # No write holds up a drag.
        elif self._save_in is not None:
            self._save_in -= TICK
            if self._save_in <= 0 or self.editor.fractal != self._file.state.fractal:
                self._save()
        return None

    def prepare(self, seconds: float) -> None:
        experiment, started = self.experiment, perf_counter()
        self._laid_out = False
        self._pan_zoom.follow(seconds)
        if self.carrying and (aim := self.context.seat.steering.aim):
            self._carry(aim * abs(aim) * _CARRY_SPEED * seconds)
        if experiment.busy:
            came_from = experiment.came_from
            budget = max(_LEAST_PLOTTING, _PICTURE_TIME - self._drawing_time)
            experiment.advance(seconds, budget - (perf_counter() - started))
            if experiment.came_from != came_from and experiment.speed <= WATCHABLE:
                self._set_off()

    def widgets(self) -> Iterator[Widget]:
        context, experiment, editor = self.context, self.experiment, self.editor
        left, rest = context.style.page.cut_left(184, 0)
        right, middle = rest.cut_right(244, 0)
        words, picture = middle.inset(0, -6).cut_bottom(48, 0)
        back, left = left.cut_top(BUTTON_HEIGHT)
        self.canvas.place(
            picture.centred(max(_PICTURE_WIDTH, picture.w - 60), picture.h), context.style.scale
        )
        tip = editor.refusal or panels.tip(
            experiment, context.seat, self.carrying, self.group.focus
        )
        yield Label(words.inset(12, 0), tip, 17, "warning" if editor.refusal else "muted")
        yield from panels.die(left, context.seat, experiment, self.canvas, self._roll)
        prompt = context.seat.prompt(Action.BACK)
        yield RoundButton(back, "back", _("Back"), self.back, icon=icons.LEFT, prompt=prompt)
        gallery, card, rule = panels.stack(right, (76, 22), (278, 26), (62, 0))
        title = files.fractal_title(editor.fractal.name)
        if editor.edited:
            title = _("{name}, edited").format(name=title)
        to_gallery = Push(routes.Gallery(editor.shelf, editor.open))
        yield panels.Name(gallery, "open", title, goes(to_gallery), note=_("change"), quiet=True)
        yield from panels.point(card, editor, self.carrying, self._toggle_carrying, self._add_point)
        yield from panels.rule(rule, editor)
        undo = Command("undo", _("Undo"), experiment.undo, Action.UNDO, bool(experiment.earlier))
        redo = Command("redo", _("Redo"), experiment.redo, Action.REDO, bool(experiment.undone))
        ask_name = partial(
            files.ask_name, editor.fractal.name, editor.shelf, editor.save_as, context.tell
        )
        ask_size = partial(files.ask_size, editor.fractal, experiment.view)
        save, export = Command("save", _("Save"), ask_name), Command("png", _("Save PNG"), ask_size)
        yield from panels.keeping(right, context.seat, undo, redo, save, export)

    def draw(self, p: Painter, ahead: float) -> None:
        started = perf_counter()
        super().draw(p, ahead)
        self.canvas.draw(p, self.editor.chosen, self.carrying or self._pan_zoom.carrying)
        self._drawing_time = perf_counter() - started

    def _save(self) -> None:
        experiment, editor = self.experiment, self.editor
        state = LabState(
            editor.fractal,
            editor.edited,
            editor.draft,
            experiment.framing,
            experiment.busy or experiment.total > KEPT,
            editor.chosen,
            experiment.top_speed,
            self.canvas.show_early,
        )
        self._file.save(state)
        self._save_in = None

    def _roll(self) -> None:
        self.experiment.step()
        self._set_off()

    def _set_off(self) -> None:
        self.context.audio.note((self.experiment.walker.last or 0) % 8 + 1)
        self.canvas.since_leap = 1 if self.context.settings().reduced_motion else 1 / 60

    def _add_point(self) -> None:
        count = len(self.experiment.fractal.maps)
        spot = self.canvas.box.centre + rect(14 * count, 2.4 * count)  # Never on the last one.
        self.editor.add_point(self.canvas.on_plane(spot))

    def _toggle_carrying(self) -> None:
        self.carrying, self._moved = not self.carrying, False

    def _step_history(self, step: Callable[[], None]) -> None:
        self._moved = False
        step()

    def _steer_point(self, press: Press) -> bool:
        if press.action in DIRECTIONS:
            if not press.stick:
                self._carry(DIRECTIONS[press.action] * (12 if press.repeat else 5))
            return True
        self.carrying = press.action not in (Action.CONFIRM, Action.BACK, Action.CYCLE)
        return not self.carrying

    def _carry(self, by: complex) -> None:
        canvas, index = self.canvas, self.editor.chosen
        point = self.experiment.fractal.maps[index]
        spot = canvas.on_screen(point.centre)
        spot = canvas.box.inset(6).nearest(spot + by) if canvas.box.holds(spot) else spot + by
        moved = point._replace(centre=canvas.on_plane(spot))
        self.editor.edit(lambda fractal: fractal.with_map(index, moved), undoable=not self._moved)
        self._moved = True
