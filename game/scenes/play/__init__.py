"""Puzzles for one player: the classic games, the Journey, and looking back at a round."""
