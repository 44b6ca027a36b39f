"""The fractals that players have saved from the Chaos Lab, one file each."""

import os
import re
from collections.abc import Callable
from itertools import count
from pathlib import Path

from game.errors import InputError, quoted
from game.lab.fractal import Fractal, Map, Rule
from game.storage.disk import Damaged, read_limited, reason, write_atomically
from game.storage.fields import Fields, TooNew, encoded
from game.storage.folders import set_aside
from game.storage.names import file_stem
from game.words import _

VERSION = 1
_DRAFT = re.compile(r"Unsaved (\d{1,9})")


class Shelf:
    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "fractals"
        #: Where each name was found. A file that was copied in may be called anything.
        self._found: dict[str, Path] = {}

    def load(self, tell: Callable[[str], None]) -> list[Fractal]:
        """A file that cannot be used is named, and left where it is."""
        fractals = []
        try:
            paths = sorted(self.folder.glob("*.json"))
        except OSError as error:
            tell(_("The saved fractals cannot be listed ({reason}).").format(reason=reason(error)))
            return []
        for path in paths:
            try:
                fractals.append(read_fractal(path))
                self._found[fractals[-1].name] = path
            except (Damaged, InputError) as error:
                message = _("{file} cannot be opened: {reason}.")
                tell(message.format(file=path.name, reason=str(error).rstrip(".")))
            except TooNew:
                tell(_("{file} is from a newer Leap Fractal.").format(file=path.name))
            except OSError as error:
                message = _("{file} cannot be opened ({reason}).")
                tell(message.format(file=path.name, reason=reason(error)))
        return sorted(fractals, key=_place)

    def has(self, name: str) -> bool:
        return os.path.lexists(self._path(name))

    def new_draft(self) -> str:
        """A name for work that its maker has not named."""
        return next(name for number in count(1) if not self.has(name := f"Unsaved {number}"))

    def remove(self, name: str, tell: Callable[[str], None]) -> None:
        """The file stays, under another name."""
        try:
            if self.has(name):
                set_aside(self._path(name), ".removed")
        except OSError as error:
            message = _("{name} could not be removed ({reason}).")
            tell(message.format(name=shown_name(name), reason=reason(error)))

    def save(self, fractal: Fractal) -> None:
        """What it replaces is kept beside it. `InputError` says why a save has failed."""
        maps = [
            {"centre": _pair(m.centre), "a": _pair(m.a), "b": _pair(m.b), "weight": m.weight}
            for m in fractal.maps
        ]
        path = self._path(fractal.name)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._keep(path)
            values = {"name": fractal.name, "rule": fractal.rule, "maps": maps}
            write_atomically(path, encoded(values, VERSION))
        except TooNew as error:
            message = _("That name is taken by a file from a newer Leap Fractal.")
            raise InputError(message) from error
        except OSError as error:
            message = _("The fractal cannot be saved ({reason}).")
            raise InputError(message.format(reason=reason(error))) from error

    def _path(self, name: str) -> Path:
        return self._found.get(name) or self.folder / f"{file_stem('fractal', name)}.json"

    def _keep(self, path: Path) -> None:
        try:
            read_fractal(path)
        except FileNotFoundError:
            return
        except (Damaged, InputError):
            set_aside(path, ".damaged")
        else:
            write_atomically(path.with_suffix(".bak"), path.read_bytes())


def is_draft(name: str) -> bool:
    return bool(_DRAFT.fullmatch(name))


def shown_name(name: str) -> str:
    """A draft is saved under its English name, so that it is still a draft in any language."""
    draft = _DRAFT.fullmatch(name)
    return _("Unsaved {number}").format(number=draft[1]) if draft else name


def _place(fractal: Fractal) -> tuple[bool, int, str]:
    """By name, and then the drafts, highest number first."""
    draft = _DRAFT.fullmatch(fractal.name)
    return bool(draft), -int(draft[1]) if draft else 0, fractal.name.casefold()


def read_fractal(path: Path) -> Fractal:
    fields = Fields.of_file(read_limited(path), VERSION)
    rule = fields.get("rule", str(Rule.ANY))
    if rule not in list(Rule):
        raise Damaged(_("there is no rule called {name}").format(name=quoted(rule)))
    maps = tuple(
        Map(_point(row, "centre"), _point(row, "a"), _point(row, "b"), row.get("weight", 10.0))
        for row in map(Fields, fields.each("maps", dict))
    )
    return Fractal(fields.get("name", "") or path.stem, maps, Rule(rule))


def _pair(z: complex) -> list[float]:
    return [z.real, z.imag]


def _point(fields: Fields, key: str) -> complex:
    pair = fields.each(key, float)
    if len(pair) != 2 and (pair or key != "b"):
        raise Damaged(_("{key} is not a pair of numbers").format(key=quoted(key)))
    return complex(*pair)
