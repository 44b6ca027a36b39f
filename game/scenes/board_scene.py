"""A scene with a board on it: making moves, aiming, zooming and naming cells, by any device."""

from abc import abstractmethod
from collections.abc import Iterator
from enum import Enum, auto

from game.rules.clock import TICK
from game.rules.notation import has_colour_names
from game.rules.round import Round
from game.scenes.base import Scene
from game.scenes.context import Context
from game.settings import stepped
from game.ui.board import names
from game.ui.board.placement import aimed_move
from game.ui.board.plane import Frame
from game.ui.board.view import BoardView
from game.ui.draw import icons
from game.ui.draw.effects import Effects
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.input.events import (
    DIRECTIONS,
    MOVE_ACTIONS,
    Action,
    Device,
    Event,
    Interrupted,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Wheel,
)
from game.ui.navigation import Outcome
from game.ui.widgets.kinds import Button, Widget

_ARROW_MOVES = {Action.LEFT: 1, Action.RIGHT: 2, Action.UP: 3}
#: Layout units a second, and doublings a second, at full tilt.
_PAN_SPEED = 620
_ZOOM_SPEED = 3.5


class Zone(Enum):
    """What the arrows and the D-pad work on."""

    BOARD = auto()
    PANELS = auto()
    CURSOR = auto()


class BoardScene(Scene):
    def __init__(self, context: Context, round_: Round) -> None:
        super().__init__(context)
        self.view = BoardView(round_, context.settings)
        self.effects = Effects(context.settings)
        self.naming = False
        self.can_zoom = True
        self._zone = Zone.BOARD
        self.group.active = False
        self._dragged_from: complex | None = None

    @abstractmethod
    def make_move(self, move: int) -> None:
        """The player has picked one of this board's moves."""

    def landed(self, round_: Round) -> None:
        """The dot has come down."""
        return

    def act(self, action: Action) -> Outcome:
        """An action that the board itself has no use for."""
        return None

    @property
    def zone(self) -> Zone:
        return self._zone

    @zone.setter
    def zone(self, zone: Zone) -> None:
        if Zone.CURSOR in (zone, self._zone):
            puzzle = self.view.round.puzzle
            target = min(self.view.round.remaining or puzzle.targets)
            self.view.named = puzzle.address(target) if zone is Zone.CURSOR else ()
        self._zone = zone
        self.group.active = zone is Zone.PANELS

    @property
    def animating(self) -> bool:
        return self.view.moving or self.effects.moving or self._steering

    @property
    def drawn_over(self) -> list[Box]:
        return self.view.reach + self.effects.reach

    @property
    def _steering(self) -> bool:
        controls = self.context.controls
        return self.can_zoom and bool(controls.pan or controls.zoom)

    def leave(self) -> None:
        super().leave()
        self._dragged_from = None

    def handle(self, event: Event) -> Outcome:
        outcome = None
        if isinstance(event, Press):
            outcome = self._press(event)
        elif isinstance(event, PointerDown | PointerMove | PointerUp):
            outcome = self._point(event)
        elif isinstance(event, Wheel) and self.can_zoom and self.view.box.holds(event.at):
            self.view.zoom(1.35 ** min(max(event.notches, -8), 8), event.at)
        elif isinstance(event, Interrupted):
            self._dragged_from = None
            self.group.let_go()
        return outcome

    def update(self) -> Outcome:
        view, controls = self.view, self.context.controls
        before = self._picture_state()
        if self._steering:
            if controls.zoom:
                view.zoom(2 ** (controls.zoom * _ZOOM_SPEED * TICK))
            view.pan(-controls.pan * _PAN_SPEED * TICK)
        for round_ in view.update(TICK):
            self.landed(round_)
        self.stale |= self._picture_state() != before
        self.effects.update(TICK)
        return None

    def prepare(self) -> None:
        view, controls = self.view, self.context.controls
        steered = self._steering or (self._dragged_from is not None and view.camera.zoomed)
        self.stale |= steered != view.steered
        view.aimed, view.steered = None, steered
        if controls.device is Device.MOUSE:
            view.aimed = view.button_at(controls.pointer)
        elif controls.device is Device.PAD and self.zone is Zone.BOARD:
            view.aimed = aimed_move(view.round.puzzle.board, controls.aim)
        if self.zone is not Zone.CURSOR:
            view.named = ()
            pointing = controls.device is Device.MOUSE and view.box.holds(controls.pointer)
            if self.naming and pointing and not view.aimed:
                view.named = names.cell_under(view.round.puzzle, view.frame, controls.pointer)

    def draw(self, p: Painter, ahead: float) -> None:
        self.view.draw(p, ahead)
        self.effects.draw(p, ahead)

    def how_to_move(self, verb: str = "leap") -> str:
        """A prompt for the device last used."""
        controls, board = self.context.controls, self.view.round.puzzle.board
        if controls.device is Device.MOUSE:
            return f"Click a {'colour' if has_colour_names(board) else 'number'} to {verb}."
        if controls.device is Device.KEYBOARD:
            keys = [controls.prompt(action) for action in MOVE_ACTIONS][: len(board.moves)]
            return f"Press {', '.join(keys[:-1])} or {keys[-1]} to {verb}, or click."
        aim = f"the stick and press {controls.prompt(Action.CONFIRM)}"
        if has_colour_names(board):
            return f"D-pad left, right or up to {verb}, or aim {aim}."
        middle = aimed_move(board, 0j)
        return f"Aim {aim}." + (f" At rest it picks {middle}." if middle else "")

    def menu_button(self, box: Box) -> Button:
        prompt = self.context.controls.prompt(Action.BACK)
        return Button(box, "Menu", self.back, icon=icons.LEFT, prompt=prompt)

    def zoom_buttons(self, box: Box) -> Iterator[Widget]:
        view, boxes = self.view, box.columns(3, 8)
        zoomed = view.camera.goal.scale > 1
        room = view.camera.goal.scale < view.camera.closest
        for spot, name, icon, press, enabled in (
            (boxes[0], "Zoom out", icons.MINUS, lambda: view.zoom(0.5), zoomed),
            (boxes[1], "Zoom in", icons.PLUS, lambda: view.zoom(2), room),
            (boxes[2], "Whole board", icons.WHOLE, view.camera.show_whole, zoomed),
        ):
            yield Button(spot, "", press, name=name, icon=icon, enabled=enabled)

    def toggle_lens(self) -> None:
        self.view.lens = not self.view.lens

    def toggle_names(self) -> None:
        self.naming = not self.naming
        if self.naming and self.context.controls.device is not Device.MOUSE:
            self.zone = Zone.CURSOR
        elif self.zone is Zone.CURSOR:
            self.zone = Zone.BOARD

    def cycle_zone(self, step: int) -> None:
        zones = list(Zone) if self.can_zoom else [Zone.BOARD, Zone.PANELS]
        self.zone = zones[(zones.index(self.zone) + step) % len(zones)]

    def _picture_state(self) -> tuple[int, bool, bool, Frame | None]:
        view = self.view
        still = None if view.in_motion else view.camera.view
        return id(view.flight.shown), view.in_motion, view.camera.zoomed, still

    def _press(self, press: Press) -> Outcome:
        action, view = press.action, self.view
        if action in MOVE_ACTIONS:
            self._try_move(MOVE_ACTIONS[action])
        elif action in (Action.CYCLE, Action.CYCLE_BACK):
            self.context.audio.play("tick")
            self.cycle_zone(1 if action is Action.CYCLE else -1)
        elif action in DIRECTIONS or action is Action.CONFIRM:
            return self._steer(press)
        elif action is Action.BACK and self.zone is not Zone.BOARD and not view.round.over:
            self.zone = Zone.BOARD
        elif action in (Action.BACK, Action.PAUSE):
            return super().handle(press)
        elif action in (Action.DOT_BIGGER, Action.DOT_SMALLER):
            step = 1 if action is Action.DOT_BIGGER else -1
            self.context.set_settings(stepped(self.context.settings(), "dot_size", step))
        elif action in (Action.ZOOM_IN, Action.ZOOM_OUT) and self.can_zoom:
            factor = 1.25 if press.repeat else 1 / view.plane.shrink
            view.zoom(factor if action is Action.ZOOM_IN else 1 / factor)
        elif action is Action.FIND and self.can_zoom:
            view.find_target()
        elif not press.repeat:
            return self.act(action)
        return None

    def _steer(self, press: Press) -> Outcome:
        view, action, controls = self.view, press.action, self.context.controls
        puzzle = view.round.puzzle
        if self.zone is Zone.PANELS:
            return self.group.handle(press)
        if self.zone is Zone.CURSOR:
            if action is Action.CONFIRM:
                self.zone = Zone.BOARD
            else:
                way = DIRECTIONS[action]
                view.named = names.next_cell(puzzle, view.frame, view.box, view.named, way)
        elif action is Action.CONFIRM:
            if controls.device is Device.PAD:
                self._try_move(aimed_move(puzzle.board, controls.aim))
        elif has_colour_names(puzzle.board) and not (press.repeat or press.stick):
            self._try_move(_ARROW_MOVES.get(action))
        return None

    def _point(self, event: PointerDown | PointerMove | PointerUp) -> Outcome:
        view = self.view
        if isinstance(event, PointerDown) and not self.group.under(event.at):
            if move := view.button_at(event.at):
                self._try_move(move)
            elif self.can_zoom and view.box.holds(event.at):
                self._dragged_from = event.at
        elif isinstance(event, PointerUp):
            self._dragged_from = None
        elif self._dragged_from is not None:
            view.pan(event.at - self._dragged_from)
            self._dragged_from = event.at
            return None
        if self.zone is Zone.CURSOR and isinstance(event, PointerMove):
            self.zone = Zone.BOARD
        return self.group.handle(event)

    def _try_move(self, move: int | None) -> None:
        if move is not None and move in self.view.round.puzzle.board.numbers:
            self.make_move(move)
        else:
            self.context.audio.play("denied")
