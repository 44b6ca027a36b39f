"""Fades one picture into whatever is drawn next."""

import pygame

from game.ui.draw.painter import opaque


class Fade:
    def __init__(self) -> None:
        self._picture: pygame.Surface | None = None
        self._seconds = self._left = 0.0

    @property
    def moving(self) -> bool:
        return self._picture is not None

    def begin(self, screen: pygame.Surface, seconds: float) -> None:
        """With no time at all, that is a cut."""
        self._picture, self._seconds, self._left = None, seconds, seconds
        if seconds:
            self._picture = opaque(screen.size)
            self._picture.blit(screen)

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self._picture = None

    def draw(self, screen: pygame.Surface) -> None:
        if self._picture and self._picture.size == screen.size:
            self._picture.set_alpha(round(255 * self._left / self._seconds))
            screen.blit(self._picture)
