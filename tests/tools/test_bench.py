import pytest

from tools.benchmarks.figures import FULL_HD, ULTRA_HD, Figure, report
from tools.benchmarks.frames import Timing, heaviest


@pytest.mark.parametrize(
    ("values", "target", "printed"),
    [
        ((9, 1, 6), {"at_most": 5}, "6.00 x at most 5 MISS 1.00 to 9.00"),
        ((90, 5, 1), {"at_most": 5}, "5.00 x at most 5 ok 1.00 to 90.00"),
        ((4, 90, 1), {"at_least": 5}, "4.00 x at least 5 MISS 1.00 to 90.00"),
        ((1, 5, 6), {"at_least": 5}, "5.00 x at least 5 ok 1.00 to 6.00"),
        ((4, 8), {"at_most": 5}, "6.00 x at most 5 MISS 4.00 to 8.00"),
        ((7,), {}, "7.00 x"),
    ],
)
def test_the_median_of_the_passes_is_judged(values, target, printed, capsys):
    met = report([Figure("Frame", value, "x", **target) for value in values])
    assert met == ("MISS" not in printed)
    assert capsys.readouterr().out.split() == ["Frame", *printed.split()]


@pytest.mark.parametrize(("size", "target"), [(FULL_HD, 16), (ULTRA_HD, 7)])
def test_each_stretch_is_set_against_its_own_blit(size, target):
    slow_machine, heavy_frames = Timing(5, 20, 30, blit=4), Timing(2, 12, 14, blit=1)
    blit, time, ratio = heaviest([slow_machine, heavy_frames], "Zoom", size)
    assert (blit.value, time.value, ratio.value, ratio.at_most) == (1, 12, 12, target)
