"""Every word that a player sees passes through here, so that it can be translated.

A message is a whole sentence or label, with named fields: `_("Depth {depth}").format(depth=3)`.
One that depends on a count uses `ngettext`. Codes, ids and the window's title are not messages.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""  # The empty one is a catalogue's header.


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    """For a word that has two meanings in English."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message in a table. It is passed to `_` when it is shown."""
    return message
