"""Fades one picture into whatever is drawn next."""

import pygame

from game.ui.draw.painter import opaque


class Fade:
    def __init__(self) -> None:
        self._picture = opaque((1, 1))
        self._seconds = self._left = 0.0

    @property
    def moving(self) -> bool:
        return self._left > 0

    def begin(self, screen: pygame.Surface, seconds: float) -> None:
        """With no time at all, that is a cut."""
        self._seconds = self._left = seconds
        if seconds:
            if self._picture.size != screen.size:
                self._picture = opaque(screen.size)
            self._picture.blit(screen)

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def draw(self, screen: pygame.Surface) -> None:
        if self.moving and self._picture.size == screen.size:
            self._picture.set_alpha(round(235 * self._left / self._seconds))
            screen.blit(self._picture)
