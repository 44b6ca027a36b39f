"""Fonts, and fitting words into boxes. Sizes here are in pixels."""

import io
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.resources import asset
from game.ui.draw.theme import Colour

LINE_SPACING = 1.24
#: Text shrinks this far to fit its box before any of it is cut.
_SMALLEST_SHARE = 0.62
#: How many texts are remembered: the fullest screen has 50. Streaks and scores make new ones
#: without end, so spare room only fills with pictures of about 20 kB that never show again.
_KEPT = 128

#: The system's fonts that are tried, in order, for names in scripts that the game's font lacks.
_OTHER_FONTS = (
    "segoeui helveticaneue notosans dejavusans arial microsoftyahei yugothic malgungothic "
    "nirmalaui leelawadeeui ebrima pingfangsc hiraginosans applesdgothicneo arialunicodems "
    "notosanscjksc notosanscjkjp notosansarabic notosanshebrew notosansdevanagari notosansthai "
    "wenquanyimicrohei droidsansfallback freesans segoeuisymbol segoeuiemoji"
)
#: The scripts that are written from right to left, by Unicode's class for their letters.
_RIGHT_TO_LEFT = {"AL": "Arab", "R": "Hebr"}


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    cut: bool = False


@lru_cache(maxsize=_KEPT)
def rendered(text: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
    return font_for(text, size, bold).render(text, True, colour)


@lru_cache(maxsize=4 * _KEPT)
def width(text: str, size: int, bold: bool) -> int:
    return font_for(text, size, bold).size(text)[0]


def printable(text: str) -> str:
    """SDL cannot draw a null or half of a surrogate pair, and a file may hold either."""
    if text.isprintable():
        return text
    return "".join("?" if c != "\n" and unicodedata.category(c) in "Cc Cs" else c for c in text)


@lru_cache(maxsize=2 * _KEPT)
def fit(text: str, size: int, bold: bool, room: tuple[int, int]) -> Fitted:
    """The text wrapped at the largest size, up to `size`, at which it fits."""
    text = printable(text[:600])
    smallest = max(6, round(size * _SMALLEST_SHARE))
    for trial in range(max(size, smallest), smallest - 1, -1):
        lines = _wrapped(text, trial, bold, room[0])
        most = max(1, int(room[1] / trial / LINE_SPACING + 0.15))
        if len(lines) <= most and all(width(line, trial, bold) <= room[0] for line in lines):
            return Fitted(tuple(_balanced(text, lines, trial, bold, room[0])), trial)
    lines = [*lines[: most - 1], " ".join(lines[most - 1 :])] if len(lines) > most else lines
    return Fitted(
        tuple(_shortened(line, smallest, bold, room[0]) for line in lines), smallest, True
    )


def font_for(text: str, size: int, bold: bool) -> pygame.font.Font:
    if text.isascii() or _covers(None, text):
        return _font(None, size, bold)
    script = next(
        filter(None, (_RIGHT_TO_LEFT.get(unicodedata.bidirectional(c)) for c in text)), ""
    )
    path = next((path for path in _other_fonts() if _covers(path, text)), None)
    # Only a name by itself is turned round; a sentence that quotes one stays left to right.
    alone = not any(letter.isascii() and letter.isalpha() for letter in text)
    return _font(path, size, bold, script if alone else "")


def _wrapped(text: str, size: int, bold: bool, room: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            if width(f"{lines[-1]} {word}", size, bold) <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


def _balanced(text: str, lines: list[str], size: int, bold: bool, room: int) -> list[str]:
    """As many lines, without a lone word on the last."""
    if len(lines) > 1 and "\n" not in text and width(lines[-1], size, bold) < room / 3:
        for share in (0.6, 0.75, 0.9):
            if len(narrower := _wrapped(text, size, bold, int(room * share))) == len(lines):
                return narrower
    return lines


def _shortened(line: str, size: int, bold: bool, room: int) -> str:
    if width(line, size, bold) <= room:
        return line
    while line and width(f"{line}…", size, bold) > room:
        line = line[: len(line) * 9 // 10]
    return f"{line}…"


@lru_cache(maxsize=96)
def _font(path: str | None, size: int, bold: bool, script: str = "") -> pygame.font.Font:
    pygame.font.init()
    # From bytes, because SDL cannot open every path that Python can.
    font = pygame.font.Font(path or io.BytesIO(_own_font(bold)), size)
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _own_font(bold: bool) -> bytes:
    weight = "Bold" if bold else "Medium"
    return asset("fonts", f"AtkinsonHyperlegibleNext-{weight}.ttf").read_bytes()


@cache
def _other_fonts() -> list[str]:
    return [path for name in _OTHER_FONTS.split() if (path := pygame.font.match_font(name))]


def _covers(path: str | None, text: str) -> bool:
    return all(_has_glyph(path, letter) for letter in text if letter.isprintable())


@lru_cache(maxsize=2048)
def _has_glyph(path: str | None, letter: str) -> bool:
    """A missing glyph has the measurements of a character that no font has."""
    font = _font(path, 96, False)
    return letter == " " or font.metrics(letter) not in ([None], font.metrics("\uffff"))
