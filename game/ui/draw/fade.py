"""Fades one picture into whatever is drawn next."""

import numpy as np
import pygame


class Fade:
    def __init__(self) -> None:
        self._picture = pygame.Surface((1, 1), pygame.SRCALPHA)
        self._seconds = self._left = 0.0

    @property
    def moving(self) -> bool:
        return self._left > 0

    def make_room(self, size: tuple[int, int]) -> None:
        """Fresh memory is slow, so this may be done ahead, when no frame waits for it."""
        if self._picture.size != size:
            self._picture = pygame.Surface(size, pygame.SRCALPHA)  # It blends the quicker.

    def begin(self, screen: pygame.Surface, seconds: float) -> None:
        """With no time at all, that is a cut."""
        self._seconds = self._left = seconds
        if seconds:
            self.make_room(screen.size)
            pixels = pygame.surfarray.pixels2d
            np.bitwise_or(pixels(screen).T, np.uint32(0xFF << 24), out=pixels(self._picture).T)

    def end(self) -> None:
        self._left = 0

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def draw(self, screen: pygame.Surface) -> None:
        if self.moving and self._picture.size == screen.size:
            self._picture.set_alpha(round(235 * self._left / self._seconds))
            screen.blit(self._picture)
