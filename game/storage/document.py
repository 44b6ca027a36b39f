"""One saved value and its file: loading, recovering, and merging with other copies of the game."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, Protocol, Self, TypeVar

from game.storage.backups import Backups
from game.storage.disk import Damaged, locked, read_limited, reason, write_atomically
from game.storage.fields import Fields, TooNew, encoded
from game.storage.folders import set_aside
from game.words import _

VERSION = 1


class Saveable(Protocol):
    @classmethod
    def read(cls, fields: Fields) -> Self: ...

    def written(self) -> dict[str, Any]: ...

    def merged(self, base: Self, theirs: Self) -> Self:
        """This value, and what another copy of the game has made of `base` meanwhile."""


T = TypeVar("T", bound=Saveable)


class SaveFolder:
    """What the documents of one folder share: a lock, the backups, and what to tell the player."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.folder = folder
        self.tell = tell
        self.backups = Backups(self.cannot_save)
        self._told = False

    def cannot_save(self, error: OSError) -> None:
        if not self._told:
            self._told = True
            message = _("Progress cannot be saved ({reason}). You can still play.")
            self.tell(message.format(reason=reason(error)))


class Document(Generic[T]):
    """`value` is always usable, whatever state the disk is in."""

    def __init__(self, saves: SaveFolder, path: Path, blank: T) -> None:
        self.path = path
        self.value = blank
        self._saves = saves
        self._base = blank
        self._seen: bytes | None = None
        self._changed = self._hands_off = False
        self._sync(write=False)

    @property
    def backup(self) -> Path:
        return self.path.with_suffix(".bak")

    def change(self, value: T) -> None:
        if value != self.value:
            self.value, self._changed = value, True

    def save(self) -> None:
        self._changed = False
        self._sync(write=True)

    def flush(self, again: bool = False) -> None:
        """Saves a change. `again` also tries once more what could not be written before."""
        if self._changed or (again and self.value != self._base):
            self.save()

    def _sync(self, write: bool) -> None:
        if self._hands_off:
            return
        try:
            # A sound file is read without the lock, which a read-only folder cannot give.
            if not write and self._load_if_sound():
                return
            with locked(self._saves.folder):
                self._load_or_recover()
                self._write()
        except TooNew:
            self._hands_off = True
            message = _(
                "{file} is from a newer Leap Fractal, so it is left as it is. "
                "You can play, but nothing is saved to it."
            )
            self._saves.tell(message.format(file=self.path.name))
        except OSError as error:
            if self._seen is None:
                self._load_backup()
            self._saves.cannot_save(error)

    def _load_if_sound(self) -> bool:
        try:
            self._take(read_limited(self.path))
        except (FileNotFoundError, NotADirectoryError):
            return not self.backup.exists()
        except Damaged:
            return False
        return True

    def _load_or_recover(self) -> None:
        try:
            self._take(read_limited(self.path))
        except FileNotFoundError:
            if self._seen is None:
                self._recover()
        except Damaged as damage:
            aside = set_aside(self.path, ".damaged")
            if self._seen is not None or self._recover():
                message = _(
                    "A save could not be read: {reason}. The last good copy is in use. "
                    "The file is kept as {file}."
                )
            else:
                message = _(
                    "A save could not be read: {reason}. Starting afresh. "
                    "The file is kept as {file}."
                )
            self._saves.tell(message.format(reason=damage, file=aside.name))

    def _recover(self) -> bool:
        try:
            self._take(read_limited(self.backup))
        except FileNotFoundError:
            return False
        except Damaged:
            set_aside(self.backup, ".damaged")
            return False
        return True

    def _load_backup(self) -> None:
        """For a folder that cannot be changed: the last good copy, with nothing moved."""
        try:
            self._take(read_limited(self.backup))
        except (OSError, Damaged, TooNew):
            return  # The caller tells the player that this folder is of no use.

    def _take(self, data: bytes) -> None:
        if data != self._seen:
            theirs = type(self.value).read(Fields.of_file(data, VERSION))
            mine = self.value
            self.value = theirs if mine is self._base else mine.merged(self._base, theirs)
            self._base, self._seen = theirs, data

    def _write(self) -> None:
        data = encoded(self.value.written(), VERSION)
        write_atomically(self.path, data, durable=False)
        self._base, self._seen = self.value, data
        self._saves.backups.keep(self.backup, data)


def newer(mine: Any, base: Any, theirs: Any) -> Any:
    """Whichever side changed a value; this side if both did."""
    return theirs if mine == base else mine
