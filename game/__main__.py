"""`python -m game`, and the executable's way in."""

import os
import sys

from game.cli import main


def _find_a_console() -> bool:
    """A windowed executable starts with no output. Run from a terminal, it borrows that."""
    target = os.devnull
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(-1):
            target = "CONOUT$"
    stream = open(target, "w", encoding="utf-8", buffering=1)  # noqa: PTH123, SIM115 - kept open.
    sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream
    return target != os.devnull


def _show(trouble: str) -> None:
    """Or a shortcut that names a missing set would seem to do nothing."""
    import pygame

    from game.ui.system import NAME

    pygame.display.message_box(NAME, trouble, message_type="error")


if __name__ == "__main__":
    unheard = sys.stderr is None
    if sys.stdout is None or unheard:
        unheard &= not _find_a_console()
    sys.exit(main(not_played=_show if unheard else None))
