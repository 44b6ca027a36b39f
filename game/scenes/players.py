"""Who is playing. Classes share machines, so each name has its own stars and settings."""

from collections.abc import Iterator
from functools import partial

from game.scenes.base import BUTTON_HEIGHT, Page
from game.scenes.context import Context
from game.scenes.pages import Pages
from game.scenes.pause import ask_to_remove
from game.scenes.text_entry import TextEntryScene
from game.storage.names import tidy_name
from game.storage.profile import GUEST
from game.ui.draw import icons
from game.ui.draw.layout import Box
from game.ui.navigation import Home, Outcome, Push
from game.ui.widgets.kinds import Button, Label, Widget


class PlayersScene(Page):
    title = "Who is playing?"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pages = Pages(4, 6)
        self._names: list[str] = []

    def enter(self) -> None:
        super().enter()
        store = self.context.store
        self._names = ["", *store.players()]
        self.group.focus = f"player {store.profile.name}"
        if store.profile.name in self._names:
            self._pages.turn_to(self._names.index(store.profile.name))

    def body(self, box: Box) -> Iterator[Widget]:
        now = self.context.store.profile.name
        words, rest = box.centred(1120, 580).cut_top(30, 18)
        bar, grid = rest.cut_bottom(BUTTON_HEIGHT, 22)
        yield Label(words, "Each player keeps their own stars and settings.", 20, "muted")
        for spot, name in self._pages.spots(grid, self._names):
            press, key = partial(self._switch, name), f"player {name}"
            yield Button(
                spot, name or GUEST, press, name=key, icon=icons.PERSON, selected=name == now
            )
        new, turner, remove = bar.columns(3, 60)
        yield Button(new, "New player", self._ask_name, icon=icons.PLUS)
        yield from self._pages.turner(turner)
        yield Button(remove, "Remove this player", self._ask_to_remove, enabled=bool(now))

    def _switch(self, name: str) -> Outcome:
        self.context.store.switch(name)
        return Home()

    def _ask_name(self) -> Outcome:
        def accept(text: str) -> Outcome:
            name = tidy_name(text)
            return self._switch("" if name.casefold() == GUEST.casefold() else name)

        return Push(TextEntryScene(self.context, "New player", accept, example="Your name"))

    def _ask_to_remove(self) -> Outcome:
        store = self.context.store
        words = f"{store.profile.name}\nwill leave the list, with all their stars."
        remove = partial(store.remove, store.profile.name)
        return ask_to_remove(self.context, "player", words, remove)
