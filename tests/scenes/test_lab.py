import pygame
import pytest

from game.lab.presets import PRESETS
from game.storage.fractals import Shelf
from tests.harness import Hands


@pytest.fixture
def lab(game):
    game.click("Chaos Lab")
    return game.scene


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_each_device_rolls_runs_edits_and_undoes(game, device):
    hands = Hands(game, device)
    hands.choose("Chaos Lab", "roll", "roll")
    experiment = game.scene.experiment
    assert experiment.total == 2
    hands.choose("run")
    totals = [game.wait(1) or experiment.total for _ in range(10)]
    assert totals[0] < 20
    assert totals[-1] > 300_000
    hands.choose("run", "Add", "Ratio", "Turn", "Chance", "rule")
    added = experiment.fractal.maps[3]
    assert (added.ratio, added.angle, experiment.fractal.share(3)) == pytest.approx((0.51, 5, 0.26))
    hands.choose("Remove", *["Undo"] * 6)
    assert experiment.fractal == PRESETS[0]


def test_a_drag_moves_a_point_while_the_picture_follows_and_is_one_undo(game, lab):
    start = lab.canvas.on_screen(PRESETS[0].maps[2].centre)
    game.point(start)
    game.mouse(start, True)
    for step in (40, 80, 120):
        game.point(start + step + 60j)
        assert lab.experiment.plot.total > 10_000
    game.mouse(start + 120 + 60j, False)
    game.frame()
    moved = lab.canvas.on_screen(lab.experiment.fractal.maps[2].centre)
    assert abs(moved - start - 120 - 60j) < 2
    game.key("z")
    assert lab.experiment.fractal == PRESETS[0]


def test_a_pad_moves_a_point(game, lab):
    hands = Hands(game, "pad")
    hands.choose("move")
    hands.pad.tilt(-1j)
    game.wait(0.5)
    hands.pad.tilt(0j)
    hands.pad.press("south")
    assert lab.experiment.fractal.maps[0].centre.imag > 0.1
    assert len(lab.experiment.earlier) == 1
    assert not lab.carrying


def test_limits_are_refused_with_the_reason(game, lab):
    game.click(*["Ratio"] * 52)
    assert "would not contract" in game.text
    assert lab.experiment.fractal.maps[0].ratio == pytest.approx(0.98)
    game.click(*["Add"] * 14)
    assert "2 to 16 points, not 17" in game.text


def test_the_first_points_can_be_hidden(game, lab):
    game.click(*["roll"] * 12)
    game.wait(0.5)
    before = pygame.image.tobytes(game.screen.subsurface(lab.canvas.box), "RGB")
    game.click("First points")
    assert pygame.image.tobytes(game.screen.subsurface(lab.canvas.box), "RGB") != before


def test_a_fractal_is_saved_and_opened_again(start):
    game = start()
    game.click("Chaos Lab", "open", "presets_11", "Turn", "Save")
    game.type("fern / папоротник")
    game.key("return")
    fractal = game.scene.experiment.fractal
    game.click("Turn", "Save", "OK")
    assert "is saved already" in game.text
    game = start()
    game.click("Chaos Lab", "open", "Saved")
    assert game.text.count("Unsaved") == 1
    game.click("saved_1")
    assert game.scene.experiment.fractal == fractal


def test_one_piece_of_unsaved_work_never_replaces_another(game, lab):
    game.click("Add")
    first = lab.experiment.fractal.maps
    game.click("open", "presets_7", "Ratio")
    second = lab.experiment.fractal.maps
    game.click("open", "Saved", "saved_2", "Back")
    kept = {each.name: each.maps for each in lab.editor.shelf.load(pytest.fail)}
    assert kept == {"Unsaved 1": first, "Unsaved 2": second}


def test_a_saved_fractal_leaves_the_gallery_and_its_file_stays(game, lab):
    lab.editor.shelf.save(PRESETS[7])
    (path,) = lab.editor.shelf.folder.iterdir()
    path.rename(path.with_name("from a friend.json"))
    game.click("open", "Saved", "Remove one", "saved_1", "Remove")
    assert "Nothing yet" in game.text
    assert [path.name for path in lab.editor.shelf.folder.iterdir()] == [
        "from a friend.json.removed"
    ]


def test_a_rule_that_leaves_no_choice_is_explained(game, lab):
    game.click("rule", "rule", "rule")
    assert "no choice" in game.text
    game.click("Add")
    assert "no choice" not in game.text


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("{", "cut short"),
        ('{"version": 9}', "newer"),
        ('{"version": 1, "maps": [{"centre": [0], "a": [0.5, 0]}]}', "not a pair"),
        (
            '{"version": 1, "maps": [M, M]}'.replace("M", '{"centre": [0, 0], "a": [2, 0]}'),
            "contract",
        ),
    ],
)
def test_a_bad_fractal_file_is_named_and_left_alone(tmp_path, text, why):
    shelf, notices = Shelf(tmp_path), []
    shelf.save(PRESETS[0])
    (shelf.folder / "bad.json").write_text(text)
    assert shelf.load(notices.append) == [PRESETS[0]]
    assert "bad.json" in notices[0]
    assert why in notices[0]
    assert (shelf.folder / "bad.json").read_text() == text


def test_a_4k_picture_is_saved_with_progress_and_can_be_cancelled(game, lab, tmp_path):
    game.click("Save PNG", "Full HD", "Cancel")
    assert not list(tmp_path.rglob("*.png"))
    game.click("Save PNG", "4K")
    shown = set()
    while game.scene_name == "ExportScene":
        shown.add(game.text)
        game.frame()
    assert len(shown) > 10
    assert pygame.image.load(game.scene.path).size == (3840, 2160)
