"""The rules of Duel: a deal and its code, a match, and the search that the computer plays by."""
