"""Random classic puzzles."""

from game.geometry.board import Board
from game.geometry.dice import Dice
from game.rules.puzzle import Puzzle


def deal(board: Board, depth: int, dice: Dice, after: Puzzle | None = None) -> Puzzle:
    """A random start and target. The target is never that of the puzzle it comes `after`."""
    same_cells = after is not None and (after.board, after.depth) == (board, depth)
    last = after.targets if after and same_cells and after.is_plain else frozenset()
    target = 1 + dice.below(board.cell_count(depth) - len(last))
    if last and target >= min(last):
        target += 1
    return Puzzle(board, depth, dice.choice(list(board.starts)), frozenset({target}))
