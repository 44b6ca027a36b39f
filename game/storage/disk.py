"""Reading, writing and locking single files safely."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.words import _

MAX_BYTES = 10_000_000
#: Another copy of the game holds a lock for a millisecond or so; longer means that it hangs.
LOCK_PATIENCE = 1.0


class Damaged(ValueError):
    """A file's contents cannot be used. The message says why."""


def read_limited(path: Path) -> bytes:
    found = path.stat()
    if not stat.S_ISREG(found.st_mode):
        raise Damaged(_("it is not a file"))
    if found.st_size > MAX_BYTES:
        raise Damaged(_("it is over 10 MB"))
    return path.read_bytes()


def write_atomically(path: Path, data: bytes, durable: bool = True) -> None:
    """Whoever reads `path` gets all of the old contents or all of the new.

    A durable write also waits for the disk, which is too slow to do between two frames.
    """
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _replace(draft, path)
    except OSError:
        if os.path.lexists(draft):
            draft.unlink()
        raise


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while a virus scanner has either file open, which is not for long."""
    for pause in (0.002, 0.01, 0.04) if sys.platform == "win32" else ():
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other copies of the game out of a folder. The system lets go if this one is killed."""
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
    handle = os.open(folder / ".lock", os.O_RDWR | os.O_CREAT, 0o666)
    try:
        deadline = time.monotonic() + LOCK_PATIENCE
        while not _try_lock(handle):
            if time.monotonic() > deadline:
                raise TimeoutError(
                    errno.ETIMEDOUT, _("another copy of the game is holding the files")
                )
            time.sleep(0.0005)
        yield
    finally:
        os.close(handle)


def _try_lock(handle: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Some network drives have no locks. Saving there unlocked is better than not saving.
        if error.errno in (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP):
            return True
        if error.errno not in (errno.EACCES, errno.EAGAIN):
            raise
        return False
    return True


def reason(error: OSError) -> str:
    """An error's cause, to stand in brackets in a sentence."""
    words = error.strerror or str(error)
    return words[:1].lower() + words[1:]
