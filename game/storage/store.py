"""The data folder: the machine's file and one file for each player."""

from collections.abc import Callable
from pathlib import Path

from game.rules.progress import Progress
from game.storage.disk import Damaged, read_limited, reason
from game.storage.document import VERSION, Document, SaveFolder
from game.storage.fields import Fields, TooNew
from game.storage.folders import data_folder, output_folder, set_aside
from game.storage.machine import Machine
from game.storage.names import file_stem
from game.storage.profile import Profile
from game.words import _


class Store:
    """Assign to `profile`, `progress` or `machine`, and the next `flush` saves it.

    The loop flushes before every frame and every press: so a move is shown first and saved
    straight after. Trouble goes to `tell`, and play goes on.
    """

    def __init__(self, folder: Path | None, tell: Callable[[str], None]) -> None:
        self.folder = folder or data_folder()
        self.output_folder = folder or output_folder()
        self._saves = SaveFolder(self.folder, tell)
        self._machine = Document(self._saves, self.folder / "machine.json", Machine())
        #: Kept open, so that on a read-only disk nobody's stars are lost by taking turns.
        self._players: dict[Path, Document[Profile]] = {}
        self._player = self._open(self.machine.player)

    @property
    def profile(self) -> Profile:
        return self._player.value

    @profile.setter
    def profile(self, profile: Profile) -> None:
        self._player.change(profile)

    @property
    def progress(self) -> Progress:
        return self._player.value.progress

    @progress.setter
    def progress(self, progress: Progress) -> None:
        self.profile = self.profile._replace(progress=progress)

    @property
    def machine(self) -> Machine:
        return self._machine.value

    @machine.setter
    def machine(self, machine: Machine) -> None:
        self._machine.change(machine)

    def players(self) -> list[str]:
        """Everyone but the guest, by name."""
        names = {path: document.value.name for path, document in self._players.items()}
        try:
            for path in self.folder.glob("player-*.json"):
                names.setdefault(path, _name_in(path) or _name_in(path.with_suffix(".bak")))
        except OSError as error:
            self._saves.tell(
                _("The players cannot be listed ({reason}).").format(reason=reason(error))
            )
        return sorted(set(filter(None, names.values())), key=str.casefold)

    def switch(self, name: str) -> None:
        """A new player starts with the settings in use, since they may be needed to see at all."""
        path, settings = self._path(name), self.profile.settings
        is_new = name and path not in map(self._path, self.players())
        self._player = self._open(name)
        if is_new and self.profile == Profile(name):
            self.profile = self.profile._replace(settings=settings)
            self._player.save()
        self.machine = self.machine._replace(player=self.profile.name)

    def remove(self, name: str) -> None:
        """Takes a player off the list. The files stay, under another name."""
        path = self._path(name)
        if path == self._player.path:
            self.switch("")
        self._players.pop(path, None)
        self._saves.backups.finish()
        try:
            for file in filter(Path.exists, (path.with_suffix(".bak"), path)):
                set_aside(file, ".removed")
        except OSError as error:
            self._saves.tell(
                _("That player could not be removed ({reason}).").format(reason=reason(error))
            )

    def flush(self, again: bool = False) -> None:
        self._machine.flush(again)
        for document in self._players.values():
            document.flush(again)

    def close(self) -> None:
        self.flush(again=True)
        self._saves.backups.finish()

    def _path(self, name: str) -> Path:
        return self.folder / f"{file_stem('player', name) if name else 'guest'}.json"

    def _open(self, name: str) -> Document[Profile]:
        path = self._path(name)
        if path not in self._players:
            self._players[path] = Document(self._saves, path, Profile(name))
        return self._players[path]


def _name_in(path: Path) -> str:
    """Empty if the file cannot say. Its damage is dealt with when that player is opened."""
    try:
        return Fields.of_file(read_limited(path), VERSION).get("name", "")
    except (OSError, Damaged, TooNew):
        return ""
