"""The screen sleeps as the system sees fit, but the system does not count a pad as activity."""

import pygame

from game.ui.input.events import Device, Event, Press

_AWAKE_SECONDS = 300


class Screensaver:
    def __init__(self) -> None:
        self._held_for = 0.0

    def notice(self, event: Event) -> None:
        if isinstance(event, Press) and event.source.device is Device.PAD:
            if self._held_for <= 0:
                pygame.display.set_allow_screensaver(False)
            self._held_for = _AWAKE_SECONDS

    def update(self, seconds: float) -> None:
        if 0 < self._held_for <= seconds:
            pygame.display.set_allow_screensaver(True)
        self._held_for -= seconds
