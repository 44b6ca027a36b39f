"""Where a typed code leads."""

from game.rules.codes import parse_any
from game.rules.decode.riddle import Riddle
from game.rules.puzzle import Puzzle
from game.scenes import routes
from game.ui.navigation import Route


def route_for(code: str) -> Route:
    found = parse_any(code)
    if isinstance(found, Riddle):
        return routes.Decode(found)
    return routes.Play(found) if isinstance(found, Puzzle) else routes.Duel(found)
