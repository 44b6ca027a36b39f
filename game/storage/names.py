"""Names that players type. A name is only ever text: it never becomes part of a path as it is."""

import re
import unicodedata
import zlib

from game.errors import InputError
from game.words import _

MAX_NAME = 24


def tidy_name(text: str) -> str:
    kept = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    name = unicodedata.normalize("NFC", " ".join(kept.split()))
    if not any(letter.isprintable() and letter != " " for letter in name):
        raise InputError(_("type a name first"))
    if len(name) > MAX_NAME:
        message = _("a name has at most {most} characters, not {count}")
        raise InputError(message.format(most=MAX_NAME, count=len(name)))
    return name


def file_stem(kind: str, name: str) -> str:
    """Safe on every file system, the same for 'Zoë' and 'ZOË', and still a hint of whose it is."""
    folded = unicodedata.normalize("NFD", name.casefold())
    hint = re.sub("[^a-z0-9]", "", folded)[:12]
    data = folded.encode("utf-8", "surrogatepass")
    mark = f"{zlib.crc32(data):08x}{zlib.crc32(data[::-1]):08x}"
    return "-".join(filter(None, (kind, hint, mark)))
