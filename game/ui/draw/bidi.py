"""Which way each letter of a line runs.

These are Unicode's bidirectional rules without embeddings, so no hidden mark can turn a line round.
"""

import re
import unicodedata

#: A letter for each of Unicode's classes, so that the rules can be patterns. The rest are neutral.
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "9", "ES": "+", "ET": "%", "CS": ","}
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def right_to_left(line: str) -> bool:
    """By its first letter; but a sentence that only begins with such a name is not turned round."""
    if not re.match("[^L]*[RA]", _classes(line)):
        return False
    words = line.split()
    turned = sum(bool(re.search("[RA]", _classes(word))) for word in words)
    return turned >= sum(word[0].islower() for word in words)


def levels(line: str) -> list[int]:
    """How deeply each letter is nested in changes of direction. Odd levels run right to left."""
    base = "R" if right_to_left(line) else "L"
    kinds = _with_numbers(_classes(line))
    # To its neighbours, a number among right-to-left words is one of them.
    sides = _with_neutrals(_with_brackets(re.sub("[19]", "R", kinds), line, base), base)
    depth = {"L": 2 if base == "R" else 0, "R": 1}
    return [2 if kind in "19" else depth[side] for kind, side in zip(kinds, sides, strict=True)]


def left_to_right(levels: list[int]) -> list[int]:
    """The order in which pieces at these levels stand on the screen."""
    order = list(range(len(levels)))
    for level in (2, 1):
        for stretch in re.finditer("x+", "".join("x" if each >= level else " " for each in levels)):
            span = slice(*stretch.span())
            order[span] = order[span][::-1]
    return order


def _classes(line: str) -> str:
    kinds: list[str] = []
    for kind in map(unicodedata.bidirectional, line):
        follows = kinds and kind in ("NSM", "BN")
        kinds.append(kinds[-1] if follows else _CLASSES.get(kind, " "))
    return "".join(kinds)


def _with_numbers(kinds: str) -> str:
    """Numbers take in their signs, and are ordinary letters unless they follow turned ones."""
    # Unicode would part the 7 from the B of a class's name that follows an Arabic word.
    kinds = re.sub("1+(?=L)", lambda found: "L" * len(found[0]), kinds)
    kinds = re.sub("A[^LR]*", lambda found: found[0].replace("1", "9"), kinds).replace("A", "R")
    kinds = re.sub("(?<=9),(?=9)", "9", re.sub("(?<=1)[+,](?=1)", "1", kinds))
    kinds = re.sub("%*1[1%]*", lambda found: "1" * len(found[0]), kinds)
    kinds = re.sub("L[^R]*", lambda found: found[0].replace("1", "L"), kinds)
    return re.sub("[+%,]", " ", kinds)


def _with_brackets(sides: str, line: str, base: str) -> str:
    """Both of a pair go the same way."""
    for pair in _BRACKETED.finditer(line):
        start, end = pair.span()
        if inside := sides[start:end].strip():
            side = base if base in inside else (base + sides[:start]).rstrip()[-1]
            sides = sides[:start] + side + sides[start + 1 : end - 1] + side + sides[end:]
    return sides


def _with_neutrals(sides: str, base: str) -> str:
    """A gap between letters that go the same way goes with them, and any other with the line."""
    padded = base + sides + base

    def filled(gap: re.Match[str]) -> str:
        before, after = padded[gap.start() - 1], padded[gap.end()]
        return (before if before == after else base) * len(gap[0])

    return re.sub(" +", filled, padded)[1:-1]
