"""Games for two or more: the lobby, Duel and Race."""
