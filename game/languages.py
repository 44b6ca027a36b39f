"""The languages that the game speaks, and which of them the system asks for."""

import os
import re
import sys
from collections.abc import Iterable
from typing import NamedTuple

ENGLISH = "en"
#: As a setting: whichever the system asks for.
SYSTEM = "system"
#: The first of these that is set decides, as in gettext.
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


class Language(NamedTuple):
    #: What it calls itself.
    name: str
    #: Blue, green and red, as typed moves.
    colours: tuple[str, str, str]
    #: What it needs on the screen's keyboard, beyond a to z.
    letters: str = ""
    thousands: str = ","
    point: str = "."


LANGUAGES = {
    ENGLISH: Language("English", ("blue", "green", "red")),
    "es": Language("Español", ("azul", "verde", "rojo"), "áéíñóúü", "\xa0", ","),
    "fr": Language("Français", ("bleu", "vert", "rouge"), "àâæçéèêëîïôœùûüÿ", "\xa0", ","),
}


def language_of(locale: str) -> str:
    """'es_MX.UTF-8' is 'es'."""
    return re.split("[-_.@]", locale.strip().lower())[0]


def system_language(preferred: Iterable[str] = ()) -> str:
    """The environment's, or else the first that is known of those that the desktop prefers."""
    if asked := next(filter(None, map(os.environ.get, VARIABLES)), ""):
        preferred = asked.split(":")
    elif sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        preferred = [windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return next((code for code in map(language_of, preferred) if code in LANGUAGES), ENGLISH)
