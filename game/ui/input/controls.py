"""Turns SDL's events into the device-neutral events of `events`."""

from collections.abc import Callable, Iterator

import pygame

from game.settings import Settings
from game.ui.input import bindings, pads
from game.ui.input.events import (
    DIRECTIONS,
    Action,
    Captured,
    Device,
    Event,
    Interrupted,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Steered,
    Typed,
    Wheel,
)
from game.ui.input.keyboard import key_action, key_name

_REPEAT_AFTER = 0.4
_REPEAT_EVERY = 0.08
#: Moves are not among these. Directions are, but a board ignores their repeats.
_REPEATING = {*DIRECTIONS, Action.ZOOM_IN, Action.ZOOM_OUT, Action.ERASE, Action.DELETE}
#: When focus returns, X11 sends the keys that are still held as new presses, within this time.
_RESENT_WITHIN = 0.1
_TRIGGER_REST = 0.1


class Controls:
    def __init__(self, settings: Callable[[], Settings], tell: Callable[[str], None]) -> None:
        self.device = Device.KEYBOARD
        self.pointer = -1 - 1j
        self.focused = True
        #: The next key or button of this device arrives as `Captured`.
        self.capturing: Device | None = None
        self.pads = pads.Pads(tell)
        self._settings = settings
        self._pad: pads.Pad | None = None
        self._typing = False
        self._keys: set[str] = set()
        self._just_released: set[str] = set()
        self._held_at_blur: set[str] = set()
        self._since_focus = _RESENT_WITHIN
        self._pan_keys: dict[str, complex] = {}
        self._leaning: Action | None = None
        self._held: tuple[str, Press] | None = None
        self._repeat_in = 0.0

    @property
    def aim(self) -> complex:
        """The left stick, y down; zero inside the dead zone."""
        return self._stick(pads.LEFT_X)

    @property
    def pan(self) -> complex:
        return self._stick(pads.RIGHT_X) + sum(self._pan_keys.values())

    @property
    def zoom(self) -> float:
        """The triggers, from -1 for out to 1 for in."""
        if not self._pad:
            return 0
        pull = self._pad.axes[pads.RIGHT_TRIGGER] - self._pad.axes[pads.LEFT_TRIGGER]
        return pull if abs(pull) > _TRIGGER_REST else 0

    def set_typing(self, on: bool) -> None:
        """While on, letters are text and not actions."""
        self._typing = on
        if on:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def label(self, action: Action, device: Device) -> str:
        """What is printed on an action's key or button; empty if it has none."""
        name = bindings.bound(self._settings(), device).get(action, "")
        if device is Device.PAD:
            return bindings.button_label(name, self._pad.make if self._pad else "xbox")
        return bindings.key_label(name, action)

    def prompt(self, action: Action) -> str:
        """The label on the device last used."""
        return self.label(action, Device.PAD if self.device is Device.PAD else Device.KEYBOARD)

    def rumble(self, strength: float, seconds: float) -> None:
        if self._pad and self.device is Device.PAD and self._settings().rumble:
            self._pad.joystick.rumble(strength, strength, round(seconds * 1000))

    def forget_held(self) -> None:
        """What was held down in one scene does not repeat into the next."""
        self._held = None

    def update(self, seconds: float) -> Press | None:
        """A held direction presses again."""
        self._since_focus += seconds
        self._just_released.clear()
        if self._held:
            self._repeat_in -= seconds
            if self._repeat_in <= 0:
                self._repeat_in = _REPEAT_EVERY
                return self._held[1]._replace(repeat=True)
        return None

    def translate(self, event: pygame.Event, scale: float) -> Iterator[Event]:
        """`scale` is how far the mouse goes to one layout unit."""
        kind = event.type
        if kind in pads.EVENTS:
            yield from self._from_pad(event)
        elif kind == pygame.KEYDOWN:
            yield from self._key_down(event)
        elif kind == pygame.KEYUP:
            yield from self._key_up(event)
        elif kind == pygame.TEXTINPUT and self._typing:
            yield Typed(event.text)
        elif kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            yield from self._from_mouse(event, complex(*event.pos) / scale)
        elif kind == pygame.MOUSEWHEEL:
            yield Wheel(self.pointer, getattr(event, "precise_y", event.y))
        elif kind == pygame.WINDOWLEAVE:
            self.pointer = -1 - 1j
            yield Steered()
        elif kind == pygame.WINDOWFOCUSGAINED:
            self.focused, self._since_focus = True, 0
        elif kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._held_at_blur = self._keys | self._just_released
            self.focused, self._keys, self._pan_keys, self._held = False, set(), {}, None
            yield Interrupted()

    def _from_mouse(self, event: pygame.Event, at: complex) -> Iterator[Event]:
        moved, self.pointer = at != self.pointer, at
        if event.type == pygame.MOUSEMOTION:
            if moved and getattr(event, "rel", None) != (0, 0):
                self._use(Device.MOUSE)
                yield PointerMove(at)
        elif event.button == pygame.BUTTON_LEFT:
            self._use(Device.MOUSE)
            yield PointerDown(at) if event.type == pygame.MOUSEBUTTONDOWN else PointerUp(at)

    def _key_down(self, event: pygame.Event) -> Iterator[Event]:
        name, source = key_name(event), _key_source(event)
        resent = source in self._held_at_blur and self._since_focus < _RESENT_WITHIN
        self._keys.add(source)
        if not name or resent:
            return
        self._use(Device.KEYBOARD)
        action = key_action(event, self._settings(), self._typing)
        if self.capturing is Device.KEYBOARD and action is not Action.BACK:
            yield Captured(Device.KEYBOARD, name)
        elif action in DIRECTIONS and getattr(event, "mod", 0) & pygame.KMOD_SHIFT:
            self._pan_keys[source] = DIRECTIONS[action]
            yield Steered()
        elif action:
            yield self._hold(source, Press(action))

    def _key_up(self, event: pygame.Event) -> Iterator[Event]:
        source = _key_source(event)
        self._keys.discard(source)
        self._just_released.add(source)
        if self.focused:
            self._held_at_blur.discard(source)
        self._release(source)
        if self._pan_keys.pop(source, None):
            yield Steered()

    def _from_pad(self, event: pygame.Event) -> Iterator[Event]:
        if event.type == pygame.JOYDEVICEADDED:
            self.pads.plug()
        elif event.type == pygame.JOYDEVICEREMOVED:
            if gone := self.pads.unplug(event.instance_id):
                if gone is self._pad:
                    self._pad = self._held = self._leaning = None
                    self._use(Device.KEYBOARD)
                yield Interrupted()
        elif pad := self.pads.plugged.get(event.instance_id):
            before = self.aim, self.pan, self.zoom
            for name, down in pad.changes(event):
                yield from self._pad_button(pad, name, down)
            if pad is not self._pad and max(map(abs, pad.axes)) > self._dead_zone:
                self._pad = pad
            if before != (self.aim, self.pan, self.zoom):
                self._use(Device.PAD)
                yield Steered()
                yield from self._lean()

    def _pad_button(self, pad: pads.Pad, name: str, down: bool) -> Iterator[Event]:
        if not down:
            self._release(name)
            return
        self._pad = pad
        self._use(Device.PAD)
        chosen = bindings.bound(self._settings(), Device.PAD)
        actions = {button: action for action, button in chosen.items()} | bindings.D_PAD
        if self.capturing is Device.PAD:
            yield Captured(Device.PAD, name)
        elif name in actions:
            yield self._hold(name, Press(actions[name]))

    def _lean(self) -> Iterator[Event]:
        """The stick as a direction. It must come well back before it counts again."""
        aim = self.aim
        if self._leaning and (aim / DIRECTIONS[self._leaning]).real < 0.35:
            self._leaning = None
            self._release("stick")
        if self._leaning is None and abs(aim) > 0.6:
            self._leaning = max(DIRECTIONS, key=lambda action: (aim / DIRECTIONS[action]).real)
            yield self._hold("stick", Press(self._leaning, stick=True))

    def _hold(self, source: str, press: Press) -> Press:
        self._held = (source, press) if press.action in _REPEATING else None
        self._repeat_in = _REPEAT_AFTER
        return press

    def _release(self, source: str) -> None:
        if self._held and self._held[0] == source:
            self._held = None

    def _use(self, device: Device) -> None:
        if (device is Device.PAD) != (self.device is Device.PAD):
            pygame.mouse.set_visible(device is not Device.PAD)
        self.device = device

    @property
    def _dead_zone(self) -> float:
        return self._settings().dead_zone / 100

    def _stick(self, x_axis: int) -> complex:
        push = self._pad.stick(x_axis) if self._pad else 0j
        return push if abs(push) > self._dead_zone else 0j


def _key_source(event: pygame.Event) -> str:
    return f"key {getattr(event, 'scancode', 0) or event.key}"
