"""Whether the dot settles: how much of a distance a leap keeps, on average over a long run.

No single map need shrink, and shrinking may show only over many leaps, as with a shear.
"""

from functools import lru_cache

import numpy as np

from game.lab.odds import Odds
from game.lab.pieces import picks

#: Closer to 1 than this, the dot would need over 100,000 leaps to settle.
MOST_KEPT = 0.9999
#: The average is of this power of the distance. That is nearly a geometric mean, but it also counts
#: against a dot that strays so far between its returns that no view could hold it.
_POWER = 0.1
_RUNS = 1024
_DOUBLINGS = 18


@lru_cache(maxsize=4)  # Dragging a point changes none of these.
def kept(a_parts: tuple[complex, ...], b_parts: tuple[complex, ...], odds: Odds) -> float:
    """An upper bound, which is made tighter only until it is within `MOST_KEPT`.

    Runs of leaps are joined in pairs, so that each round doubles their length. Each run is scaled
    to a ratio of 1, and what it kept goes into its weight.
    """
    first = last = np.flatnonzero(odds.shares)
    a, b = np.array(a_parts, complex)[first], np.array(b_parts, complex)[first]
    weights, log_kept = odds.shares[first], 0.0
    for doubling in range(_DOUBLINGS):
        ratios = abs(a) + abs(b)
        weights = weights * ratios**_POWER
        total = weights.sum()  # Where a sample has all gone flat, a rarer run may not have.
        log_kept += np.log(total or 1 / _RUNS) / _POWER / 2**doubling
        if log_kept <= np.log(MOST_KEPT) + 1e-12:
            return min(float(np.exp(log_kept)), MOST_KEPT)
        if not total:
            break
        live = np.flatnonzero(weights)
        a, b, first, last = a[live] / ratios[live], b[live] / ratios[live], first[live], last[live]
        early, late, weights = _pairs(weights[live] / total, first, last, odds)
        a, b = (
            a[late] * a[early] + b[late] * b[early].conj(),
            a[late] * b[early] + b[late] * a[early].conj(),
        )
        first, last = first[early], last[late]
    return float(np.exp(log_kept))


def _pairs(
    weights: np.ndarray, first: np.ndarray, last: np.ndarray, odds: Odds
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Every pair of runs, or else a fixed sample; and how likely the die is to join each."""
    if len(weights) ** 2 <= _RUNS:
        early, late = np.divmod(np.arange(len(weights) ** 2), len(weights))
        likely = weights[early] * weights[late]
    else:
        early = picks(weights, _RUNS, 0.5)
        late, likely = early[_shuffle()], np.ones(_RUNS)
    likely *= odds.after[last[early], first[late]] / odds.shares[first[late]]
    count = len(odds.shares)
    starts = np.bincount(first, weights / odds.shares[first], count)
    in_all = np.bincount(last, weights, count) @ odds.after @ starts
    return early, late, likely * (in_all / (likely.sum() or 1))


@lru_cache(maxsize=1)
def _shuffle() -> np.ndarray:
    """Steps of about the golden ratio, which pair every part of a list with every other."""
    return (np.arange(_RUNS) * (int(_RUNS * 0.618) | 1) + _RUNS // 3) % _RUNS
