"""The top ten: entering a run in it, and its table."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from string import ascii_uppercase, digits

from game.rules.arcade.run import Mode, Run
from game.storage.machine import TABLE_SIZE, Score
from game.storage.names import initials_of
from game.storage.store import Store
from game.ui.draw.layout import Box
from game.ui.draw.theme import Tone
from game.ui.widgets.kinds import Label, Panel, Widget, heading
from game.words import _

LETTERS = ascii_uppercase + digits + "-"


def record(store: Store, run: Run, now: datetime, earlier: Collection[Score]) -> Score:
    """In place of the run's `earlier` scores, under the player's initials or else the last ones."""
    named = initials_of(store.profile.name)
    latest = max(store.machine.top_ten, key=lambda score: score.when, default=None)
    initials = (named or (latest.initials if latest else "AAA")).ljust(3, "-")[:3]
    score = Score(initials, run.points, run.wave_number, now.isoformat(), run.mode is Mode.DAILY)
    if run.may_rank:
        others = tuple(each for each in store.machine.top_ten if each not in earlier)
        store.machine = store.machine._replace(top_ten=others).with_score(score)
    return score


def top_ten(box: Box, scores: Sequence[Score], lit: Score | None = None) -> Iterator[Widget]:
    top, rest = box.inset(24, 18).cut_top(26, 8)
    yield Panel(box)
    yield heading(top, _("Top ten"), "centre")
    for index, row in enumerate(rest.rows(TABLE_SIZE, 0)):
        place, row = row.cut_left(34, 20)
        yield Label(place, str(index + 1), 20, "muted", align="right")
        if index >= len(scores):
            yield Label(row, "· · ·", 20, "muted", align="left")
            continue
        score = scores[index]
        tone: Tone = "accent" if score == lit else "text"
        name, row = row.cut_left(90)
        points, about = row.cut_right(130)
        yield Label(name, score.initials, 24, tone, True, "left")
        wave = _("wave {number} · daily") if score.daily else _("wave {number}")
        yield Label(about, wave.format(number=score.wave), 17, "muted", align="left")
        yield Label(points, f"{score.points:,}", 24, tone, True, "right")
