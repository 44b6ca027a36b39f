"""Random choices that a seed repeats."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Rolls alike on every system and Python version for the same seed.

    Python promises that only of `Random.random`, so everything here is made from it.
    """

    def __init__(self, seed: int | None = None) -> None:
        self.fraction = Random(seed).random

    def below(self, count: int) -> int:
        return int(self.fraction() * count)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def take(self, options: list[T]) -> T:
        """A choice that is then removed from the list."""
        return options.pop(self.below(len(options)))
