from fractions import Fraction

import pytest

from game.geometry.affine import Affine, Move
from tests.geometry.boards import HALF, made, points


def halfway(centres, ratio=HALF):
    return [Move.towards(centre, ratio) for centre in points(centres)]


THREE = halfway("0,0 1,0 0,1")
FLAT = Move.towards(*points("1,1"), HALF, Affine.of_matrix(1, 0, 0, 0, 0, 1))
#: They cross like a plus sign, so neither has a corner inside the other.
BARS = [
    Move.towards(*points("1/2,1/2"), Fraction(1), Affine.of_matrix(*terms))
    for terms in ((1, 0, 0, HALF, 0, HALF / 2), (HALF, 0, 0, 1, HALF / 2, 0))
]


@pytest.mark.parametrize(
    ("moves", "changes", "fault"),
    [
        (THREE, {"outline": "0,0 1,0 1/4,1/4 0,1"}, "its outline is not convex"),
        (THREE, {"outline": "0,0 1,1 1,0 0,1"}, "its outline is not convex"),
        (THREE, {"outline": "0,0 5,3 -1,3 4,0 2,5"}, "its outline is not convex"),
        (THREE, {"outline": "0,0 1/2,0 1,0 0,1"}, "its outline is not convex"),
        (THREE, {"outline": "0,0 1,0"}, "its outline is not convex"),
        (THREE, {"outline": "0,0 0,1 1,1 1,0"}, "its outline must run anticlockwise"),
        (THREE[:1], {}, "it needs at least two moves and one start"),
        (THREE, {"starts": ""}, "it needs at least two moves and one start"),
        ([*THREE, FLAT], {}, "move 4 flattens the outline"),
        (halfway("0,0 1,0 0,101/100"), {}, "part 3 is not inside the outline"),
        (halfway("0,0 1,0 0,99/100"), {}, "parts 1 and 3 overlap"),
        (halfway("0,0 1,0 1,0"), {}, "parts 2 and 3 overlap"),
        (BARS, {}, "parts 1 and 2 overlap"),
        (THREE, {"starts": "0,0 1/2,1/2"}, "start b is not on the outline"),
        (THREE, {"starts": "2,0"}, "start a is not on the outline"),
        (THREE[:2], {"starts": "1,1 1/3,0"}, "there is no way inside from start b"),
        (THREE[:2], {"starts": "1,1"}, "there is no way inside from corner 1"),
    ],
)
def test_an_unsound_board_is_refused_with_the_cause(moves, changes, fault):
    with pytest.raises(ValueError, match=f"^trial is not a board: {fault}$"):
        made(moves, **changes)


def test_parts_may_touch():
    assert made(halfway("0,0 1,0 1,1 0,1")).cell_count(2) == 16
