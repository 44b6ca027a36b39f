from fractions import Fraction
from random import Random

import pytest

from game.geometry.affine import IDENTITY, Affine, Point
from game.geometry.catalogue import BOARDS
from game.geometry.shapes import Place, Polygon
from tests.geometry.boards import SQUARE, points


@pytest.mark.parametrize("seed", range(20))
def test_maps_apply_compose_and_invert_exactly(seed):
    dice = Random(seed)
    numbers = [Fraction(dice.randint(-99, 99), dice.randint(1, 30)) for _ in range(14)]
    (a, b, c, d, e, f), (x, y) = numbers[:6], numbers[12:]
    outer, inner = Affine.of_matrix(*numbers[:6]), Affine.of_matrix(*numbers[6:12])
    point = Point(x, y)
    assert outer.apply(point) == (a * x + b * y + e, c * x + d * y + f)
    assert outer.matrix == (a, b, c, d)
    assert outer.of(inner).apply(point) == outer.apply(inner.apply(point))
    assert outer.of(outer.inverse()) == outer.inverse().of(outer) == IDENTITY
    assert outer.apply(outer.fixed_point()) == outer.fixed_point()
    assert Affine.of_matrix(a, b, c, d, 0, 0).about(point).fixed_point() == point


def test_maps_with_no_inverse_or_fixed_point_say_so():
    with pytest.raises(ValueError, match="no inverse"):
        Affine.of_matrix(1, 2, 2, 4, 0, 0).inverse()
    with pytest.raises(ValueError, match="no single fixed point"):
        Affine.of_matrix(1, 0, 0, 1, 1, 0).fixed_point()


def test_a_flipped_polygon_keeps_its_inside():
    middle, *others = points("1/2,1/2 1,1/3 2,1/2")
    flipped = Polygon(points(SQUARE)).moved(Affine.twist(middle, 1, flipped=True))
    assert flipped.clockwise
    places = [flipped.place(point) for point in (middle, *others)]
    assert places == [Place.INSIDE, Place.BORDER, Place.OUTSIDE]


def test_a_move_tells_its_centre_and_ratio_and_whether_it_turns():
    blue, _, red = BOARDS["trapezoid"].moves
    assert (blue.centre, blue.ratio, blue.turns) == ((0, 0), Fraction(1, 2), False)
    assert (red.centre, red.ratio, red.turns) == (*points("1/2,2/3"), Fraction(-1, 2), True)
