"""Files that come from outside: their text, and the fractals in it."""

import re
from pathlib import Path

from game.errors import InputError
from game.lab.ifs import MAX_BYTES, Entry, read_entries
from game.storage.disk import Damaged, reason
from game.storage.fields import Fields, TooNew
from game.storage.fractals import VERSION, fractal_from
from game.words import _

_JSON = re.compile(r'\s*\{\s*"')


def read_text(path: Path) -> str:
    """A byte that is not UTF-8 spoils only itself, so in a comment it costs nothing."""
    try:
        if path.is_dir():
            raise InputError(_("it is a folder"))
        if path.exists() and not path.is_file():
            raise InputError(_("it is not a file"))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(reason(error)) from error
    check_size(len(data))
    return data.decode("utf-8-sig", errors="replace")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(_("it is over 1 MB"))


def fractals_in(text: str, name: str) -> list[Entry]:
    """The entries of an `.ifs` file, or the one of a saved fractal, whatever the file's ending."""
    if not _JSON.match(text):
        return read_entries(text, name)
    try:
        fractal = fractal_from(Fields.of_file(text.encode(errors="replace"), VERSION), name)
    except TooNew as error:
        raise InputError(_("it is from a newer Leap Fractal")) from error
    except Damaged as error:
        raise InputError(str(error)) from error
    return [Entry(fractal.name, 1, lambda: fractal)]
