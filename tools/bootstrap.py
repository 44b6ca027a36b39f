"""Restarts a program in the `.venv` beside main.py, which is first made or mended if need be.

This runs before anything is installed and on every start, so it uses the standard library alone
and imports the installer only when there is something to install.
"""

import os
import sys
from pathlib import Path
from typing import NoReturn

from tools.environment import (
    BUILD,
    DEVELOPMENT,
    GAME,
    PYTHON,
    ROOT,
    VENV,
    SetupError,
    has_a_home,
    in_venv,
    is_stamped,
    trouble,
)

__all__ = ["BUILD", "DEVELOPMENT", "ROOT", "ensure", "ensure_game_packages", "enter_venv"]

#: Tells a restarted program that set-up has had its one try, so that it can never loop.
_MENDED = "LEAP_FRACTAL_MENDED"


def ensure_game_packages() -> None:
    ensure(GAME)


def ensure(requirements: Path) -> None:
    """Returns only in a Python where these requirements work, which may be the present one."""
    _settle(requirements, trouble(requirements))


def enter_venv(requirements: Path) -> None:
    """Returns only in the `.venv`, with the very versions that these requirements name."""
    ready = in_venv() and is_stamped(requirements)
    _settle(requirements, trouble(requirements) if ready else f"{VENV} is not ready")


def _settle(requirements: Path, reason: str | None) -> None:
    # "no" is from a restart that took the `.venv` on trust. Programs that we start get neither.
    mended = os.environ.pop(_MENDED, None)
    if reason is None:
        return
    try:
        if mended == "yes":
            raise SetupError(reason)
        if mended is None and not in_venv() and is_stamped(requirements) and has_a_home():
            _try_as_it_is()
        from tools.installer import set_up

        set_up(requirements)
        sys.exit(_restart(mended="yes"))
    except KeyboardInterrupt:
        _fail("it was interrupted")
    except (SetupError, OSError) as error:
        _fail(str(error))


def _try_as_it_is() -> None:
    """Returns only if the `.venv`'s Python does not start."""
    try:
        status = _restart(mended="no")
    except OSError:
        return  # Set-up meets the same trouble, and mends or reports it.
    if status:
        from tools.installer import python_starts

        if not python_starts():
            return
    sys.exit(status)


def _restart(mended: str) -> int:
    command, env = [str(PYTHON), *sys.argv], os.environ | {_MENDED: mended}
    if sys.platform != "win32":  # There, exec would return to the shell at once.
        os.execve(command[0], command, env)
    import subprocess

    try:
        return subprocess.call(command, env=env)
    except KeyboardInterrupt:
        sys.exit(130)


def _fail(reason: str) -> NoReturn:
    print(f"Set-up failed: {reason}\nIt will be tried again at the next start.", file=sys.stderr)
    # A double-click's console would vanish. The launcher keeps it open by itself.
    by_hand = "LEAP_FRACTAL_LAUNCHER" not in os.environ and sys.stdin and sys.stdin.isatty()
    if sys.platform == "win32" and by_hand:
        print("Press Enter to close.", file=sys.stderr)
        sys.stdin.readline()
    sys.exit(1)
