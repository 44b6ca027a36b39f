"""Sets of puzzles: the list of them, and the card that each ends on."""
