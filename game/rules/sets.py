"""A set: puzzles that a teacher has put in order."""

from typing import NamedTuple

from game.rules.decode.riddle import Riddle
from game.rules.puzzle import Puzzle

MOST_PUZZLES = 200


class PuzzleSet(NamedTuple):
    title: str
    puzzles: tuple[Puzzle | Riddle, ...]
