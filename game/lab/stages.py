"""A fractal built in two ways: by copying its frame again and again, and by rolling the die."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.errors import InputError
from game.geometry.dice import Dice
from game.lab.fractal import Fractal
from game.lab.walker import Walker
from game.words import _

MOST_COPIES, MOST_STAGES, MOST_ROLLS = 10_000, 12, 50_000
#: Leaps that are made to find the frame, after some to settle; and the ways that it is measured.
_SAMPLE, _SETTLING, _WAYS = 6_000, 400, 48


class Stage(NamedTuple):
    #: A row of corners for each copy of the frame.
    copies: np.ndarray
    #: The map that each was made by last, from 0.
    moves: np.ndarray


class Rolls:
    """One dot that is already on the fractal, and where it has been since."""

    def __init__(self, fractal: Fractal, dice: Dice) -> None:
        self.fractal = fractal
        self._walker = Walker(fractal, fractal.maps[0].centre, dice)
        sample = [self._walker.leap().at for _leap in range(_SETTLING + _SAMPLE)][_SETTLING:]
        self.frame = _hull(sample + _corners(fractal))
        self.spots: list[complex] = []
        #: The maps picked, from 0, the latest last.
        self.moves: list[int] = []

    @property
    def at(self) -> complex:
        return self._walker.at

    def roll(self, count: int = 1) -> None:
        for _roll in range(min(count, self._room())):
            at, move, _early = self._walker.leap()
            self.spots.append(at)
            self.moves.append(move)

    def choose(self, move: int) -> None:
        """In place of the die. `InputError` says why it cannot be."""
        walker, maps = self._walker, self.fractal.maps
        if walker.last is not None and not self.fractal.chances[walker.last][move]:
            message = _("The die could not pick {move} after {last}.")
            raise InputError(message.format(move=move + 1, last=walker.last + 1))
        self._room()
        walker.at, walker.last = maps[move].apply(walker.at), move
        self.spots.append(walker.at)
        self.moves.append(move)

    def clear(self) -> None:
        self.spots, self.moves = [], []

    def address(self, depth: int) -> tuple[int, ...]:
        """The last rolls, the latest first."""
        return tuple(self.moves[: -depth - 1 : -1])

    def cell(self, address: Sequence[int]) -> list[complex]:
        corners = list(self.frame)
        for move in reversed(address):
            corners = list(map(self.fractal.maps[move].apply, corners))
        return corners

    def _room(self) -> int:
        if len(self.moves) >= MOST_ROLLS:
            raise InputError(_("That is all the rolls that fit here. Clear them to go on."))
        return MOST_ROLLS - len(self.moves)


def last_stage(fractal: Fractal) -> int:
    count = len(fractal.maps)
    return max(n for n in range(1, MOST_STAGES + 1) if count**n <= MOST_COPIES)


def stage(fractal: Fractal, frame: Sequence[complex], depth: int) -> Stage:
    """Only the copies that the die's rule allows."""
    copies, moves = np.array([frame], complex), np.zeros(1, int)
    allowed, reachable = np.array(fractal.chances) > 0, fractal.reachable
    for done in range(depth):
        made = [
            (each, copies[allowed[moves, index]] if done else copies, index)
            for index, each in enumerate(fractal.maps)
            if index in reachable and each.weight
        ]
        copies = np.concatenate(
            [m.apply(0j) + m.a * old + m.b * old.conj() for m, old, _index in made]
        )
        moves = np.concatenate([np.full(len(old), index) for _map, old, index in made])
    return Stage(copies, moves)


def _corners(fractal: Fractal) -> list[complex]:
    """Points that a dot seldom comes near: those that a map keeps, and their images."""
    if not all(map(all, fractal.chances)):
        return []
    kept = [each.centre for each in fractal.maps if each.ratio < 1 and not each.drift]
    return kept + [each.apply(z) for each in fractal.maps for z in kept]


def _hull(points: list[complex]) -> tuple[complex, ...]:
    """The points that lie furthest out, each way round."""
    spots, ways = np.array(points), np.exp(2j * np.pi * (np.arange(_WAYS) + 0.5) / _WAYS)
    return tuple(dict.fromkeys(spots[(spots / ways[:, None]).real.argmax(axis=1)].tolist()))
