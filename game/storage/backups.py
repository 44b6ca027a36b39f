"""Writes last good copies in the background, so that no frame waits for the disk."""

import threading
from collections.abc import Callable
from pathlib import Path

from game.storage.disk import write_atomically

#: Saves that come this close together, in seconds, share one copy.
_GATHER = 0.3


class Backups:
    def __init__(self, on_error: Callable[[OSError], None]) -> None:
        self._on_error = on_error
        self._waiting: dict[Path, bytes] = {}
        self._guard = threading.Lock()
        self._hurry = threading.Event()
        self._worker: threading.Thread | None = None

    def keep(self, path: Path, data: bytes) -> None:
        """Of several that wait for one path, only the newest is written."""
        with self._guard:
            self._waiting[path] = data
            if self._worker is None:
                self._worker = threading.Thread(target=self._work, name="backups")
                self._worker.start()

    def finish(self) -> None:
        if worker := self._worker:
            self._hurry.set()
            worker.join()
            self._hurry.clear()

    def _work(self) -> None:
        self._hurry.wait(_GATHER)
        while True:
            with self._guard:
                if not self._waiting:
                    self._worker = None
                    return
                path, data = self._waiting.popitem()
            try:
                if path.with_suffix(".json").exists():  # Or another copy has removed the player.
                    write_atomically(path, data)
            except OSError as error:
                self._on_error(error)
