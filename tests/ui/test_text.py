import weakref

from game.ui.draw import text

WHITE = (255, 255, 255)


def test_a_long_streak_leaves_few_pictures_behind_and_a_label_in_use_stays():
    label, pictures = text.rendered("Undo", 27, True, WHITE), []
    for streak in range(1000):
        pictures.append(weakref.ref(text.rendered(f"Streak {streak}", 22, True, WHITE)))
        assert text.rendered("Undo", 27, True, WHITE) is label
    held = [picture for each in pictures if (picture := each())]
    assert sum(picture.get_pitch() * picture.height for picture in held) < 3e6
