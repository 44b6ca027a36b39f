"""Fingers on a screen. One is a pointer, and two that move are a pinch."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from game.ui.input.events import Event, Pinch, PointerDown, PointerMove, PointerUp

EVENTS = frozenset({pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP})
#: A finger that stays within this many layout units of where it came down is only tapping.
_SLOP = 10
#: A second tap, this soon and this near, is the second half of a double one.
_DOUBLE_WITHIN, _DOUBLE_NEAR = 0.3, 30
#: SDL's id for fingers that are really the mouse, or a Mac's trackpad.
_NOT_A_SCREEN = -1


class _Finger(NamedTuple):
    at: complex
    moved: bool = False


class Touch:
    """The finger that came down last is the pointer, so a resting hand blocks nothing."""

    def __init__(self) -> None:
        self._fingers: dict[tuple[int, int], _Finger] = {}
        self._pointer: tuple[int, int] | None = None
        self._tap, self._since_tap = 0j, _DOUBLE_WITHIN

    def update(self, seconds: float) -> None:
        self._since_tap += seconds

    def forget(self) -> None:
        self._fingers, self._pointer = {}, None

    def translate(self, event: pygame.Event, screen: complex) -> Iterator[Event]:
        """`screen` is the window's width and height, in layout units."""
        key = getattr(event, "touch_id", 0), event.finger_id
        at = complex(event.x * screen.real, event.y * screen.imag)
        if key[0] == _NOT_A_SCREEN:
            return
        if event.type == pygame.FINGERDOWN:
            double = self._since_tap < _DOUBLE_WITHIN and abs(at - self._tap) < _DOUBLE_NEAR
            self._fingers[key], self._pointer = _Finger(at), key
            self._tap, self._since_tap = at, _DOUBLE_WITHIN if double else 0
            yield from (PointerMove(at), PointerDown(at, double))
        elif event.type == pygame.FINGERUP:
            if (finger := self._fingers.pop(key, None)) and key == self._pointer:
                self._pointer = None
                yield PointerUp(at if finger.moved else finger.at)
        elif (finger := self._fingers.get(key)) and (finger.moved or abs(at - finger.at) > _SLOP):
            self._fingers[key] = _Finger(at, True)
            yield from self._moved(key, finger.at, at)

    def _moved(self, key: tuple[int, int], before: complex, at: complex) -> Iterator[Event]:
        pair = list(self._fingers)[-2:]
        if len(pair) == 2 and key in pair:
            other, self._pointer = self._fingers[pair[pair[0] == key]].at, None
            factor = max(abs(at - other), _SLOP) / max(abs(before - other), _SLOP)
            yield Pinch((at + other) / 2, factor, (at - before) / 2)
        elif key == self._pointer:
            yield PointerMove(at)
