"""The effects and the music. All of it is in C major pentatonic, so any moves make a tune."""

from collections.abc import Callable, Sequence

import numpy as np

from game.ui.sound.synth import glide, mixed, pluck, swell

#: No effect is louder than this, so that a full set of channels and the music cannot clip.
EFFECT_PEAK = 0.17
EFFECT_CHANNELS = 5

_SCALE = (0, 2, 4, 7, 9)
#: Each move's step on the scale. The first three are a major chord.
_MOVE_STEPS = (0, 2, 3, 4, 5, 6, 7, 8)
HIGHEST_LIFT = 7

#: Beats a minute: the calm music, then the arcade's as it quickens.
TEMPOS = (60, 108, 118, 128, 140, 152, 168)
_CHORDS = ((-12, -5, 4), (-15, -8, 0), (-19, -12, -3), (-17, -10, 2))
#: The calm music's tune: a step of the scale for each beat, or 0 for a rest.
_MELODY = ("7080", "5004", "5079", "6000", "8705", "4070", "9075", "3060")


def _step(step: int) -> int:
    return 12 * (step // 5) + _SCALE[step % 5]


def move_note(move: int, lift: int = 0) -> np.ndarray:
    """`lift` raises it by steps of the scale, as a combo grows."""
    return pluck(_step(_MOVE_STEPS[move - 1] + lift), 0.42, EFFECT_PEAK)


def hit(lift: int) -> np.ndarray:
    return _run((5 + lift, 7 + lift), 0.06, 0.3)


def _run(steps: Sequence[int], apart: float, ring: float, share: float = 1) -> np.ndarray:
    wave = mixed((i * apart, pluck(_step(step), ring, 1)) for i, step in enumerate(steps))
    wave *= share * EFFECT_PEAK / np.abs(wave).max()
    return wave


EFFECTS: dict[str, Callable[[], np.ndarray]] = {
    "tick": lambda: pluck(19, 0.06, 0.05, bright=0),
    "select": lambda: _run((5, 8), 0.04, 0.12, 0.5),
    "back": lambda: _run((5, 3), 0.04, 0.12, 0.5),
    "denied": lambda: glide(-8, -11, 0.12, 0.13),
    "undo": lambda: glide(7, -2, 0.14, 0.11),
    "deal": lambda: glide(-5, 12, 0.16, 0.1),
    "hint": lambda: _run((9, 11), 0.09, 0.4, 0.6),
    "border": lambda: mixed([(0, pluck(-2, 0.16, 0.11)), (0.12, pluck(-3, 0.3, 0.13))]),
    "trap": lambda: mixed([(0, glide(2, -22, 0.5, 0.11)), (0, glide(1, -23, 0.5, 0.06))]),
    "win": lambda: _run((3, 5, 7), 0.09, 0.6),
    "perfect": lambda: _run((0, 2, 3, 5, 7, 8, 10, 12), 0.065, 0.9),
    "count": lambda: pluck(7, 0.2, 0.15),
    "go": lambda: pluck(19, 0.6, 0.15),
    "warning": lambda: pluck(14, 0.12, 0.15, bright=0.8),
    "shortcut": lambda: _run((8, 10, 12, 13), 0.045, 0.3),
    "wave": lambda: _run((0, 3, 5, 8, 10), 0.07, 0.5),
    "inside": lambda: _run((10, 13), 0.05, 0.5, 0.6),
    "dive": lambda: glide(-17, 19, 0.8, 0.12),
    "star": lambda: _run((5, 10), 0.01, 0.3),
    "flourish": lambda: _run((0, 3, 5, 7, 8, 10, 12, 13, 15), 0.08, 1.0),
    "crack": lambda: glide(2, -22, 0.5, 0.14),
    "shatter": lambda: _run((16, 13, 14, 11, 9), 0.03, 0.2),
    "record": lambda: _run((3, 3, 5, 7, 8, 10), 0.12, 0.9),
    "over": lambda: _run((8, 7, 5, 3, 0), 0.16, 0.8),
}


def bar_count(pace: int) -> int:
    return len(_CHORDS) if pace else len(_MELODY)


def bar(pace: int, number: int) -> np.ndarray:
    """Four beats at `TEMPOS[pace]`. Any bar can follow any other."""
    beat = 60 / TEMPOS[pace]
    chord = _CHORDS[number % len(_CHORDS)]
    if pace == 0:
        parts = [(0.0, swell(chord, 4 * beat, 0.075))]
        for i, step in enumerate(map(int, _MELODY[number])):
            if step:
                parts.append((i * beat, pluck(_step(step), min(2, 4 - i) * beat, 0.05, 0.1)))
    else:
        parts = [(i * beat, glide(-14, -36, beat * 0.35, 0.055)) for i in range(4)]
        for i in range(8):
            parts.append((i * beat / 2, pluck(chord[0] + 12 * (i % 2), beat * 0.45, 0.045, 0.8)))
            high = chord[(0, 1, 2, 1, 2, 1, 0, 2)[i]] + 24
            parts.append((i * beat / 2, pluck(high, beat * 0.45, 0.03)))
    return mixed(parts, 4 * beat)
