"""Quarter turns and flips, in the rules, on paper and in the Lab."""

import re
from itertools import product

import pytest

from game.geometry.twist_boards import twist_board
from game.lab.presets import of_board
from game.rules import Puzzle, Round, solve
from game.worksheet.drawing import board_svg
from tests import oracle
from tests.geometry.boards import TWISTED


@pytest.mark.parametrize("digits", TWISTED)
def test_cells_are_where_the_oracle_puts_them(digits):
    board = twist_board(digits)
    for number, corners in oracle.twist_cells(digits, 3).items():
        assert list(board.cell(board.address(number, 3)).corners) == corners


@pytest.mark.parametrize("digits", [*TWISTED, "013"])
@pytest.mark.parametrize("depth", [1, 2])
def test_the_solver_equals_brute_force(digits, depth):
    board = twist_board(digits)
    for start, point in board.starts.items():
        for cell, best in oracle.twist_fewest_to_each_cell(digits, depth, tuple(point)).items():
            puzzle = Puzzle(board, depth, start, frozenset({cell}))
            moves = solve(puzzle)
            end = Round.begin(puzzle).play_all(moves)
            assert (len(moves), end.won) == (best, True)
            assert oracle.twist_cell_at(digits, depth, end.position) == cell


@pytest.mark.parametrize(
    ("digits", "depth", "start", "targets", "traps", "solution"),
    [
        ("000", 2, "a", {6}, (), "2332"),
        ("001", 2, "a", {8}, (), "323"),
        ("051", 3, "b", {16}, (), "13132"),
        ("123", 3, "c", {20}, (), "3213"),
        ("444", 2, "d", {5}, (), "122"),
        ("765", 4, "a", {50}, (), "22232"),
        ("306", 2, "b", {1, 5}, {9}, "311122"),
        ("013", 2, "a", {4}, (), "22112"),
    ],
)
def test_worked_cases(digits, depth, start, targets, traps, solution):
    puzzle = Puzzle(twist_board(digits), depth, start, frozenset(targets), frozenset(traps))
    assert len(solve(puzzle)) == len(solution)
    for moves in (solve(puzzle), map(int, solution)):
        assert Round.begin(puzzle).play_all(moves).won


def test_all_512_pass_the_checks_and_draw_456_pictures():
    boards = (twist_board(f"{number:03o}") for number in range(512))
    addresses = list(product((1, 2, 3), repeat=3))
    assert len({frozenset(min(b.cell(a).corners) for a in addresses) for b in boards}) == 456


@pytest.mark.parametrize("digits", TWISTED)
def test_the_lab_gets_the_same_maps(digits):
    for move, each in enumerate(of_board(twist_board(digits)).maps, 1):
        assert bool(each.b) == (digits[move - 1] >= "4")
        for corner in oracle.SQUARE:
            landing = complex(*oracle.twist_leap(digits, corner, move))
            assert each.apply(complex(*corner)) == pytest.approx(landing)


def test_paper_has_the_target_and_marks_the_middles_of_twisted_quarters():
    svg = board_svg(Puzzle(twist_board("051"), 2, "a", frozenset({6})), 80)
    corners = "L".join(f"{80 * x} {-80 * y}" for x, y in oracle.twist_cells("051", 2)[6])
    assert f'class="target" d="M{corners}Z"' in svg
    assert re.findall(r'class="centre" d="M(.*?)m', svg) == ["60 -20", "20 -60"]
