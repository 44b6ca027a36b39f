"""How a scene, or one of its buttons, says where to go."""

from dataclasses import dataclass, is_dataclass
from typing import NamedTuple, Self, TypeAlias, dataclass_transform


@dataclass_transform(eq_default=False)
class Route:
    """A place to go, as a frozen value. `scenes/routes.py` lists them."""

    def __new__(cls, *args: object, **fields: object) -> Self:
        if not is_dataclass(cls):  # Made when first used: all of them would delay the first frame.
            dataclass(frozen=True, repr=False, eq=False)(cls)
        return super().__new__(cls)


class Push(NamedTuple):
    route: Route


class Replace(NamedTuple):
    route: Route


class Pop(NamedTuple):
    #: Then put this in the place of the scene that comes to the top.
    replace: Route | None = None


class Home(NamedTuple):
    """Back to the title menu, and from there perhaps on."""

    then: Route | None = None


class Quit:
    pass


Outcome: TypeAlias = Push | Replace | Pop | Home | Quit | None
