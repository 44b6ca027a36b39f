"""Memory over 10,000 rounds, each dealt, won, drawn and saved."""

from collections.abc import Iterator

from game.rules import solve
from tools.benchmarks.figures import Figure, megabytes
from tools.driver import driven

ROUNDS = 10_000
_CHANGES = ("game_2", "level_3", "game_3", "level_1", "level_2", "game_1", "level_4")


def measure() -> Iterator[Figure]:
    sizes = []
    with driven("triangle-5-a-100") as game:
        for count in range(ROUNDS):
            game.key(*solve(game.view.round) or ())
            game.frame()
            while game.view.flight.moving:
                game.frame(0.25)
            if not game.view.round.won:
                raise SystemExit(f"Round {count} was not won.")
            game.frame(0.25)
            game.frame(0.25)
            if count % 20 == 19:
                game.click(_CHANGES[count // 20 % len(_CHANGES)])
            else:
                game.key("return")
                game.frame()
            if count % 500 == 499:
                sizes.append(megabytes())
    yield Figure("Most memory in 10,000 rounds", max(sizes), "MB", at_most=150)
    yield Figure("Growth from round 1,000 to 10,000", sizes[-1] - sizes[1], "MB", at_most=3)
