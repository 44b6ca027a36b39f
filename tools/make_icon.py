"""Draws assets/icon.png with the game's own board painter."""

import os
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parent.parent)

from tools.bootstrap import ROOT, ensure_game_packages

SIZE = 512


def main() -> None:
    ensure_game_packages()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    import pygame

    from game.geometry.catalogue import BOARDS
    from game.ui.board.plane import plane_of
    from game.ui.board.raster import fill_board
    from game.ui.draw import sprites
    from game.ui.draw.layout import Box
    from game.ui.draw.theme import load_theme

    theme, plane = load_theme("night"), plane_of(BOARDS["triangle"])
    icon = pygame.Surface((SIZE, SIZE), pygame.SRCALPHA)
    icon.fill((*theme.ground, 0))
    sprites.rounded(icon, icon.get_rect().inflate(-16, -16), 104, theme.ground)
    frame = plane.fitted(Box(0, -14, SIZE, SIZE).inset(52))
    for move in plane.board.numbers:
        fill_board(icon, plane, frame.of(plane.part((move,))), 1, theme.move(move))
    sprites.disc(icon, frame.to(plane.middle), 34, theme.dot_rim)
    pygame.image.save(icon, ROOT / "assets" / "icon.png")


if __name__ == "__main__":
    main()
