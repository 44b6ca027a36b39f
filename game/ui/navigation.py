"""How a scene, or one of its buttons, says where to go."""

from typing import NamedTuple, TypeAlias, dataclass_transform


@dataclass_transform(eq_default=False)
class Route:
    """A place to go, as a frozen value. `scenes/routes.py` lists them."""

    def __init__(self, *values: object, **named: object) -> None:
        # As a dataclass would, but making a class of each route would delay the first frame.
        fields = type(self).__annotations__
        named |= zip(fields, values, strict=False)
        for field in fields:
            vars(self)[field] = named[field] if field in named else getattr(self, field)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a route's {name} cannot be changed")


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
