"""Shows an Arcade run on a board: the dot, the next target, sparks and score pop-ups."""

from game.rules.arcade.run import MOST_MULTIPLIER, Kind, PressOutcome, Run
from game.ui.board.view import BoardView
from game.ui.draw.effects import Effects
from game.ui.draw.theme import Theme
from game.words import N_, _

HITS = (Kind.HIT, Kind.CLEAN_HIT, Kind.SHORTCUT)
_MISHAPS = {Kind.TRAP: N_("Trap!"), Kind.DEAD_END: N_("Dead end!")}
#: Each wave takes the next of these worlds' colours, whatever its board.
_WORLDS = ("triangle", "cross", "trapezoid", "carpet", "hexagon")
_DIVE = 0.6


def world_of(run: Run) -> str:
    return _WORLDS[(run.wave_number - 1) % len(_WORLDS)]


def show_deal(view: BoardView, run: Run) -> None:
    view.show(run.round, carry_on=True)
    view.world, view.light = world_of(run), (run.multiplier - 1) / (MOST_MULTIPLIER - 1)
    puzzle, upcoming = run.round.puzzle, run.upcoming
    alike = (upcoming.board, upcoming.depth) == (puzzle.board, puzzle.depth)
    view.upcoming = upcoming.targets - puzzle.traps if alike else frozenset()


def press(
    view: BoardView, effects: Effects, theme: Theme, run: Run, move: int
) -> list[PressOutcome]:
    """Makes the move. The reward shows at once where the dot is about to land."""
    combo, lit = run.combo, view.afterglow
    outcomes, before = run.press(move), view.round
    view.show(run.landing)
    spot = view.frame.to(view.plane.point(run.landing.position))
    view.afterglow |= before.remaining - run.landing.remaining
    if combo >= 2 and not run.combo:
        _shatter(view, effects, theme, lit)
    if any(outcome.kind is Kind.WAVE for outcome in outcomes):
        view.afterglow = frozenset()
        view.dive_to(run.round, world=world_of(run), seconds=_DIVE)
    show_deal(view, run)
    above = _clear_spot(view, spot)
    for outcome in outcomes:
        if outcome.kind in HITS:
            colours = (theme.target, theme.target_rim, theme.accent, *theme.moves[:3])
            effects.burst(spot, colours[: 2 + run.combo], min(14 + 3 * run.combo, 35), 300)
            effects.ripple(spot, theme.target_rim)
            words = _("Shortcut! +{points:,}") if outcome.kind is Kind.SHORTCUT else "+{points:,}"
            effects.say(above, words.format(points=outcome.points), size=19)
        elif outcome.kind in _MISHAPS:
            effects.say(above, _(_MISHAPS[outcome.kind]), "warning", 19)
            effects.burst(spot, (theme.trap_pattern,), 24, 220)
    return outcomes


def _shatter(view: BoardView, effects: Effects, theme: Theme, lit: frozenset[int]) -> None:
    """The combo has broken: the lit cells fly apart, and the sky's light falls in shards."""
    cells = view.plane.cells(view.frame, view.round.puzzle.depth, lit)
    view.afterglow = frozenset()
    for middle in cells.to(view.plane.middle).tolist():
        effects.burst(middle, (theme.accent,), 10, 260)
    world = theme.world(view.world)
    effects.shower(view.box, (world.cell_low, world.cell_top, theme.warning), 70)


def _clear_spot(view: BoardView, near: complex) -> complex:
    """Beside the dot, where a pop-up is furthest from hiding the new targets and traps."""
    puzzle, inner = view.round.puzzle, view.box.inset(90, 40)
    cells = view.plane.cells(view.frame, puzzle.depth, puzzle.targets | puzzle.traps)
    middles = cells.to(view.plane.middle)
    spots = [near + step for step in (-42j, 70j, 96, -96) if inner.holds(near + step)]
    return max(spots, key=lambda spot: min(150, abs(middles - spot).min()), default=near)
