from datetime import date
from statistics import median

import pytest

from game.rules import solve
from game.rules.arcade.bots import SKILLS, play_out
from game.rules.arcade.run import MISHAP_COST, SURPLUS_COST, Kind, Run, daily_seed
from game.rules.clock import ticks
from game.rules.hints import next_target
from game.rules.solver import way_inside
from tests import oracle


def play(run, moves):
    return [news for move in moves for news in run.press(move)]


def plain_method(run):
    round_ = run.round
    address, _ = next_target(round_, solve(round_))
    return way_inside(round_.puzzle.board, round_.position) + address[::-1]


def run_at(deal, seed=1):
    run = Run(seed)
    while run.deal < deal:
        play(run, solve(run.round))
    return run


@pytest.mark.parametrize("seed", range(4))
def test_every_deal_is_fair_and_many_offer_a_shortcut(seed):
    run, shortcuts, boards = Run(seed), 0, set()
    for _ in range(110):
        round_, upcoming = run.round, run.upcoming
        puzzle, name = round_.puzzle, round_.puzzle.board.name
        under = oracle.cell_at(name, puzzle.depth, tuple(round_.position))
        assert under not in puzzle.targets | puzzle.traps
        assert round_.result == "outside"
        moves = solve(round_)
        assert oracle.wins(
            name, puzzle.depth, tuple(round_.position), puzzle.targets, puzzle.traps, moves
        )
        shortcuts += Kind.SHORTCUT in [news.kind for news in play(run, moves)]
        assert run.round.puzzle == upcoming
        stays = upcoming.board is puzzle.board
        start = upcoming.board.starts[upcoming.start]
        assert run.round.position == (run.landing.position if stays else start)
        boards.add(name)
    assert shortcuts >= 110 / 4
    assert len(boards) == 6
    assert run.combo == run.hits


def test_missing_a_shortcut_costs_nothing_and_taking_it_pays():
    deal = next(n for n in range(5, 10) if len(solve(run_at(n).round)) < 3)
    taken, missed = run_at(deal), run_at(deal)
    (quick,), (plain,) = play(taken, solve(taken.round))[:1], play(missed, plain_method(missed))[:1]
    assert (quick.kind, plain.kind) == (Kind.SHORTCUT, Kind.CLEAN_HIT)
    assert quick.points > plain.points > 0
    assert taken.combo == missed.combo == deal + 1


def test_surplus_moves_reset_the_combo_and_cost_time():
    run = run_at(6)
    wrong = next(
        m
        for m in (1, 2, 3)
        if run.round.puzzle.address(min(run.round.remaining)) != (m,) * 3
        and not run.round.play_all([m] * 4).won
    )
    before = run.time_left
    assert play(run, [wrong] * 3) == []
    assert [news.kind for news in run.press(wrong)] == [Kind.SURPLUS]
    assert (run.combo, run.time_left) == (0, before - SURPLUS_COST)


def test_a_trap_costs_time_and_brings_a_new_deal():
    run = run_at(26)
    before, puzzle = run.time_left, run.round.puzzle
    for move in puzzle.address(min(puzzle.traps))[::-1]:
        if news := run.press(move):
            break
    assert news[0].kind is Kind.TRAP
    assert (run.deal, run.combo, run.time_left) == (27, 0, before - MISHAP_COST)
    assert solve(run.round)


def test_the_daily_run_is_the_same_everywhere():
    run = run_at(0, daily_seed(date(2027, 1, 31)))
    codes = [play(run, solve(run.round)) and run.round.puzzle.code for _ in range(30)]
    assert codes[2::9] == [
        "triangle-2-a-2",
        "trapezoid-2-c-7",
        "triangle-3-a-10.24",
        "hexagon-2-d-8",
    ]


def test_a_recording_replays_to_the_same_score():
    run = play_out(3, SKILLS["skilled"])
    assert Run.replayed(3, run.recording).points == run.points > 0


def test_the_bots_last_as_long_as_they_should():
    runs = {name: [play_out(seed, skill) for seed in range(5)] for name, skill in SKILLS.items()}
    assert max(run.tick for run in runs["masher"]) < ticks(60)
    assert max(r.points for r in runs["masher"]) < 0.05 * min(r.points for r in runs["skilled"])
    assert ticks(120) < median(run.tick for run in runs["careful"]) < ticks(180)
    assert max(run.tick for run in runs["flawless"]) < ticks(600)
