"""Any code that can be opened, whatever game it is for."""

from game.rules.duel.deal import Deal, parse_duel
from game.rules.notation import DUEL, code_parts, parse_code
from game.rules.puzzle import Puzzle


def parse_any(text: str) -> Puzzle | Deal:
    return parse_duel(text) if code_parts(text)[0] == DUEL else parse_code(text)
