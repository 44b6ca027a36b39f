"""The rows of an `.ifs` entry: `a b c d e f p` sends (x, y) to (ax + by + e, cx + dy + f)."""

import re
from collections import Counter
from collections.abc import Sequence

from game.errors import InputError
from game.lab.fractal import MAX_POINTS, Map
from game.lab.numbers import parse_number
from game.words import _, ngettext

#: With no chances given, a map gets at least this share of all the area, or less among many.
_FLOOR = 0.01
_LONGEST_ROW = 1000
_SPACES = re.compile(r"\s+,\s*|,?\s+")
_DECIMAL_COMMA = re.compile(r"[^,.]*(?:\d,\d[^,./]*)?")
_HEADINGS = ("abcdef", "abcdefp")


def at_line(line: int, reason: str) -> InputError:
    return InputError(_("line {line}: {reason}").format(line=line, reason=reason))


def maps_of(body: str, body_line: int, entry_line: int) -> tuple[Map, ...]:
    rows: dict[int, list[float]] = {}
    for line, text in enumerate(body.split("\n"), body_line):
        code, _semicolon, comment = text.partition(";")
        if not code.strip() or re.sub(r"[\s,]", "", code).lower() in ("", *_HEADINGS):
            continue
        if len(rows) == MAX_POINTS:
            raise at_line(line, _("an entry has at most {most} rows").format(most=MAX_POINTS))
        try:
            rows[line] = _numbers(code, comment)
        except InputError as error:
            raise at_line(line, str(error)) from error
    if not rows:
        raise at_line(entry_line, _("this entry has no rows"))
    usual = Counter(map(len, rows.values()))
    for line, row in rows.items():
        if len(row) == 6 and usual[7] >= usual[6]:
            raise at_line(line, _("this row has 6 numbers, and the others have 7"))
        if len(row) == 7 and usual[7] < usual[6]:
            raise at_line(line, _("this row has 7 numbers, and the others have 6"))
    chances = [row[6] for row in rows.values()] if usual[7] else _by_area(list(rows.values()))
    if not (total := sum(chances)):
        raise at_line(entry_line, _("every chance in this entry is 0"))
    return tuple(
        Map.of_matrix(tuple(row[:4]), complex(*row[4:6]), chance / total * 100)
        for row, chance in zip(rows.values(), chances, strict=True)
    )


def row_text(each: Map, chance: float) -> list[str]:
    """As exact as a float is, but without the dust that arithmetic leaves on a 0 or a half."""
    row, reach = each.row, abs(each.centre) + abs(each.drift)
    sizes = (*[each.ratio] * 4, reach, reach, 0)
    return [
        f"{value:.14g}" if abs(value) > 1e-14 * size else "0"
        for value, size in zip((*row, chance), sizes, strict=True)
    ]


def _numbers(code: str, comment: str) -> list[float]:
    if len(code) > _LONGEST_ROW:
        raise InputError(_("this line is too long to be a row"))
    words = _words(code)
    numbers = [parse_number(word) for word in words]
    if len(numbers) not in (6, 7):
        raise InputError(_miscount(len(numbers), code, comment))
    if len(numbers) == 7 and numbers[6] < 0:
        raise InputError(_("a chance cannot be negative, as {chance} is").format(chance=words[6]))
    if max(map(abs, numbers)) > 1e100:
        raise InputError(_("a number in this row is too large"))
    return [number if abs(number) > 1e-100 else 0.0 for number in numbers]


def _words(code: str) -> list[str]:
    """A comma parts numbers, unless spaces do that and it stands where a decimal point would."""
    code = re.sub(r" ?/ ?", "/", code.strip().rstrip(",").rstrip())
    words = _SPACES.split(code)
    if len(words) > 1 and all(map(_DECIMAL_COMMA.fullmatch, words)):
        return words
    if len(words) > 4 and "." in code and any(re.fullmatch(r"[-+−]?0,\d+", w) for w in words):
        raise InputError(_("this row mixes decimal commas and decimal points"))
    return re.split(r"\s*,\s*|\s+", code)


def _miscount(count: int, code: str, comment: str) -> str:
    if count <= 2 and ";" in comment:
        return _("a semicolon starts a comment, so put spaces between the numbers")
    if count == 13:
        return _("this row has 13 numbers, so it is 3D, and the Lab is flat")
    if count > 7 and "," in code and "." not in code:
        message = _("the commas make {count} numbers; with decimal commas, part numbers by spaces")
    else:
        message = ngettext(
            "this row has {count} number, and needs a b c d e f, and perhaps p",
            "this row has {count} numbers, and needs a b c d e f, and perhaps p",
            count,
        )
    return message.format(count=count)


def _by_area(rows: Sequence[Sequence[float]]) -> list[float]:
    areas = [abs(a * d - b * c) for a, b, c, d, *_shift in rows]
    floor = sum(areas) * min(_FLOOR, 0.1 / len(areas)) or 1
    return [max(area, floor) for area in areas]
