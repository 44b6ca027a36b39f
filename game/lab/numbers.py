"""Numbers as people type them."""

import re
import unicodedata
from math import isfinite

from game.errors import InputError, quoted
from game.words import _

_DECIMAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?"
_NUMBER = re.compile(rf"([-+]?{_DECIMAL})(?: ?/ ?({_DECIMAL}))?")
_LOOK_ALIKES = str.maketrans({"−": "-", "–": "-", "⁄": "/", ",": "."})


def parse_number(text: str) -> float:
    """0.5, 0,5 and 1/2 are all a half."""
    plain = unicodedata.normalize("NFKC", text) if len(text.strip(" -+−")) == 1 else text
    if found := _NUMBER.fullmatch(plain.strip().lower().translate(_LOOK_ALIKES)):
        over, under = float(found[1]), float(found[2] or 1)
        if under and isfinite(over / under):
            return over / under
    message = _("{typed} is not a number, such as 0.5 or 1/2")
    raise InputError(message.format(typed=quoted(text.strip())))
