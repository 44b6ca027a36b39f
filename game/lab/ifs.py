"""The text of an `.ifs` file: finding its entries, and writing one.

Finding them is quick, however long the text is. An entry's rows are read only when it is opened.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.errors import InputError
from game.lab.fractal import Fractal, Rule
from game.lab.ifs_rows import at_line, maps_of, row_text
from game.words import _

MAX_ENTRIES = 1000
_LONGEST_NAME = 80

#: All that comes before the next brace that is not in a comment, and that brace if there is one.
_UP_TO_BRACE = re.compile(r"([^{};]*(?:;[^\n]*[^{};]*)*)([{}]?)")
_CODE = re.compile(r"(?m)^[^\S\n]*([^;\s][^;\n]*)")
_ROW = re.compile(r"(?m)^[^\S\n]*(?:[-+−.\d][-+−.\d/eE]*[ \t,]+){5}[-+−.\d]")
_THREE_D = re.compile(r"(?i)\( ?3d ?\)$")
#: What the format has no place for is written in comments, which other programs pass over.
_NAME_NOTE = re.compile(r"(?m)^ *; Leap Fractal name: (.*)")
_RULE_NOTE = re.compile(r"(?m)^ *; Leap Fractal rule: (.*)")


class Entry(NamedTuple):
    name: str
    line: int
    #: Raises `InputError` with the reason, if there is no fractal to be had.
    open: Callable[[], Fractal]
    three_d: bool = False


def read_entries(text: str, file_name: str) -> list[Entry]:
    """At least one, each with a name of its own. One that has none is named after the file."""
    if "\0" in text:
        raise InputError(_("it is not plain text in UTF-8"))
    for old, new in (("\r\n", "\n"), ("\r", "\n"), ("\x1a", " "), ("\ufeff", " ")):
        text = text.replace(old, new)
    entries: list[Entry] = []
    for entry in _entries(text, _tidy(file_name) or "?"):
        if len(entries) == MAX_ENTRIES:
            raise InputError(_("it has over {most:,} entries").format(most=MAX_ENTRIES))
        entries.append(entry)
    if not entries:
        raise InputError(_("it has no entries, nor any rows of numbers"))
    return list(_told_apart(entries))


def ifs_text(fractal: Fractal) -> str:
    heading = plain_name(fractal.name)
    lines = [f"{heading} {{"]
    if heading != fractal.name:
        lines.append(f"  ; Leap Fractal name: {_tidy(fractal.name)}")
    if fractal.rule is not Rule.ANY:
        lines.append(f"  ; Leap Fractal rule: {fractal.rule}")
    rows = [row_text(each, fractal.share(index)) for index, each in enumerate(fractal.maps)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines += ["  " + "  ".join(map(str.rjust, row, widths)) for row in rows]
    return "\n".join([*lines, "}", ""])


def plain_name(name: str) -> str:
    """One word, which any program takes for a name, and any system for part of a file's."""
    return re.sub(r"[^\w-]+", "_", _tidy(name)).strip("_-") or "fractal"


def _entries(text: str, file_name: str) -> Iterator[Entry]:
    line = 1
    #: The name and line of the entry whose brace is open.
    inside: tuple[str, int] | None = None
    for found in _UP_TO_BRACE.finditer(text):
        before, brace = found.groups()
        if len(before) == len(text):
            yield from _bare(text, file_name)
            return
        end = line + before.count("\n")
        heading, start = _last_code(before) if brace == "{" else ("", len(before))
        if inside and brace == "}":
            yield from _braced(*inside, before, line)
        elif inside:
            yield _refused(*inside, _("this entry has no closing brace"))
        elif row := _ROW.search(before, 0, start):
            name = _tidy(_last_code(before[: row.start()])[0]) or file_name
            at = line + before.count("\n", 0, row.start())
            yield _refused(name, at, _("this row is outside the braces of any entry"))
        elif brace == "}":
            yield _refused(file_name, end, _("this brace closes no entry"))
        named_at = line + before.count("\n", 0, start)
        inside = (_tidy(heading) or file_name, named_at) if brace == "{" else None
        line = end


def _last_code(text: str) -> tuple[str, int]:
    """The last line that is not blank, a comment or a row, and where it starts."""
    end = len(text.rstrip())
    while end > 0:
        start = text.rfind("\n", 0, end) + 1
        if code := text[start:end].partition(";")[0].strip():
            return ("", len(text)) if _ROW.match(code) else (code, start)
        end = start - 1
    return "", len(text)


def _bare(text: str, name: str) -> Iterator[Entry]:
    if first := _CODE.search(text):
        line = 1 + text.count("\n", 0, first.start())
        if first[1][0].isalpha() and not _ROW.search(text):
            reason = _("this is neither a name with rows in braces, nor a row of numbers")
            raise at_line(line, reason)
        yield Entry(name, line, partial(_fractal, name, line, text, 1))


def _braced(name: str, line: int, body: str, body_line: int) -> Iterator[Entry]:
    if _THREE_D.search(name):
        reason = _("this entry is 3D, and the Lab is flat")
        yield _refused(_THREE_D.sub("", name).strip() or name, line, reason)._replace(three_d=True)
    elif name.lower() != "comment" or _ROW.search(body):  # Fractint's way to write a long one.
        if (note := _NAME_NOTE.search(body)) and plain_name(note[1]) == name:
            name = _tidy(note[1]) or name
        yield Entry(name, line, partial(_fractal, name, line, body, body_line))


def _fractal(name: str, line: int, body: str, body_line: int) -> Fractal:
    maps = maps_of(body, body_line, line)
    note = _RULE_NOTE.search(body)
    rule = note[1].strip() if note else Rule.ANY
    if rule not in list(Rule):
        raise at_line(line, _("this entry's rule for the die is not one that the Lab has"))
    try:
        return Fractal(name, maps, Rule(rule))
    except InputError as error:
        raise at_line(line, str(error)) from error


def _refused(name: str, line: int, reason: str) -> Entry:
    def refuse() -> Fractal:
        raise at_line(line, reason)

    return Entry(name, line, refuse)


def _told_apart(entries: Sequence[Entry]) -> Iterator[Entry]:
    taken, seen = {entry.name for entry in entries}, Counter[str]()
    for entry in entries:
        name = entry.name
        seen[entry.name] += 1
        while seen[entry.name] > 1 and name in taken:
            name = f"{entry.name} ({seen[entry.name]})"
            seen[entry.name] += name in taken
        taken.add(name)
        yield entry._replace(name=name)


def _tidy(name: str) -> str:
    words = " ".join(name[: 8 * _LONGEST_NAME].split())[:_LONGEST_NAME]
    return "".join(c for c in words if unicodedata.category(c) not in ("Cc", "Cs")).strip()
