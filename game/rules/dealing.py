"""Random classic puzzles."""

from game.geometry.board import Board
from game.geometry.dice import Dice
from game.geometry.targets import random_cell, random_start
from game.rules.puzzle import Puzzle


def deal(board: Board, depth: int, dice: Dice, after: Puzzle | None = None) -> Puzzle:
    """A random start and target. The target is never that of the puzzle it comes `after`."""
    same_cells = after is not None and (after.board, after.depth) == (board, depth)
    last = min(after.targets) if after and same_cells and after.is_plain else None
    target = random_cell(board, depth, dice, but=last)
    return Puzzle(board, depth, random_start(board, dice), frozenset({target}))
