"""Which puzzles go on a worksheet, and which cannot."""

from collections.abc import Sequence

from game.errors import InputError
from game.geometry.board import Board
from game.geometry.dice import Dice
from game.rules.puzzle import Puzzle, check_depth
from game.rules.solver import solve

MAX_PUZZLES = 200
MAX_TITLE = 120
#: The width of a board on paper, in millimetres: when there are two to a row, and at the most.
SMALL_BOARD = 50
_LARGEST_BOARD = 100
#: The least width of a cell that a pupil can still read, and that a school printer keeps.
_SMALLEST_CELL = 3.1


def board_width(board: Board, depth: int) -> float:
    return max(SMALL_BOARD, _SMALLEST_CELL / float(abs(board.moves[0].ratio)) ** depth)


def deepest(board: Board) -> int:
    return max(d for d in range(1, board.max_depth + 1) if board_width(board, d) <= _LARGEST_BOARD)


def puzzle_count(board: Board, depth: int) -> int:
    return board.cell_count(depth) * len(board.starts)


def random_puzzles(board: Board, depth: int, count: int, seed: int) -> list[Puzzle]:
    """All different, and no target comes again until every cell has had its turn."""
    check_depth(board, depth)
    _check_size(board, depth)
    _check_count(count)
    if count > (exist := puzzle_count(board, depth)):
        raise InputError(f"the {board.name} has {exist} puzzles at depth {depth}, not {count}")
    dice, cells = Dice(seed), range(1, board.cell_count(depth) + 1)
    starts = {cell: list(board.starts) for cell in cells}
    puzzles: list[Puzzle] = []
    waiting: list[int] = []
    while len(puzzles) < count:
        waiting = waiting or list(cells)
        cell = waiting.pop(dice.below(len(waiting)))
        start = starts[cell].pop(dice.below(len(starts[cell])))
        puzzles.append(Puzzle(board, depth, start, frozenset({cell})))
    return puzzles


def check_puzzles(puzzles: Sequence[Puzzle]) -> None:
    _check_count(len(puzzles))
    for index, puzzle in enumerate(puzzles):
        _check_size(puzzle.board, puzzle.depth)
        if puzzle in puzzles[:index]:
            raise InputError(f"{puzzle.code[:60]} is given twice; a sheet has each puzzle once")
        if solve(puzzle) is None:
            raise InputError(f"{puzzle.code[:60]} is unsolvable, so it has no answer for the key")


def check_title(title: str) -> None:
    if len(title) > MAX_TITLE:
        raise InputError(f"a title has at most {MAX_TITLE} characters, not {len(title)}")


def _check_count(count: int) -> None:
    if not 1 <= count <= MAX_PUZZLES:
        raise InputError(f"a worksheet has 1 to {MAX_PUZZLES} puzzles, not {count}")


def _check_size(board: Board, depth: int) -> None:
    if depth > deepest(board):
        raise InputError(
            f"at depth {depth} the {board.name}'s cells are too small to print; "
            f"the most is depth {deepest(board)}"
        )
