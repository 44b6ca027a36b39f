import io

import numpy as np
import pygame

from tools.gif import animated_gif


def test_sdl_reads_back_every_frame_and_a_still_one_lasts_longer():
    random = np.random.default_rng(1)
    colours = random.integers(0, 1 << 24, 200)
    first = colours[random.integers(0, 200, (90, 120))]
    second = first.copy()
    second[10:30, 50:55] = colours[0]
    data = animated_gif([first, second, second, first], 4)
    read = pygame.image.load_animation(io.BytesIO(data), "film.gif")
    assert [delay for _, delay in read] == [40, 80, 40]
    for (surface, _), frame in zip(read, [first, second, first], strict=True):
        red, green, blue = pygame.surfarray.array3d(surface).astype(int).T
        assert ((red << 16 | green << 8 | blue) == frame).all()
