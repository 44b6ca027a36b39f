"""The questions that saving asks in the Chaos Lab: a name for a fractal, a size for a picture."""

from collections.abc import Callable
from functools import partial

from game.errors import InputError
from game.lab.export import SIZES
from game.lab.fractal import Fractal
from game.lab.pieces import View
from game.lab.presets import PRESETS
from game.scenes import routes
from game.storage.fractals import Shelf, is_draft, shown_name
from game.storage.names import tidy_name
from game.ui.navigation import Outcome, Pop, Push, Replace
from game.ui.widgets.kinds import Command, goes
from game.words import _


def fractal_title(name: str) -> str:
    """A name that a player typed is never translated."""
    return _(name) if _is_preset(name) else shown_name(name)


def ask_name(
    now: str, shelf: Shelf, save_as: Callable[[str], None], tell: Callable[[str], None]
) -> Outcome:
    def entry(text: str) -> routes.TextEntry:
        return routes.TextEntry(_("Save this fractal"), accept, text, _("A name for it"))

    def save(name: str) -> Outcome:
        save_as(name)
        tell(_("Saved as {name}").format(name=name))
        return Pop()

    def overwrite(name: str) -> Outcome:
        try:
            return save(name)
        except InputError as error:
            tell(str(error))
            return Pop()

    def accept(text: str) -> Outcome:
        name = tidy_name(text)
        if not shelf.has(name):
            return save(name)
        choices = (
            Command("rename", _("Choose another name"), goes(Replace(entry(text)))),
            Command("replace", _("Replace it"), partial(overwrite, name)),
        )
        words = _("{name}\nis saved already.").format(name=name)
        return Replace(routes.Question(_("Replace it?"), choices, words))

    return Push(entry("" if is_draft(now) or _is_preset(now) else now))


def ask_size(fractal: Fractal, view: View) -> Outcome:
    choices = [
        Command(
            f"size_{w}",
            f"{_(name)}: {w} × {h}",
            goes(Replace(routes.Export(fractal, view, (w, h)))),
        )
        for name, (w, h) in SIZES.items()
    ]
    return Push(routes.Question(_("Picture size"), [*choices, Command("cancel", _("Cancel"), Pop)]))


def _is_preset(name: str) -> bool:
    return any(name == each.name for each in PRESETS)
