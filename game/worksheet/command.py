"""The `worksheet` command: from its arguments to a file."""

import argparse
import os
import secrets
from pathlib import Path

from game.errors import InputError, quoted
from game.rules.notation import parse_board, parse_code
from game.storage.disk import reason, write_atomically
from game.worksheet.choosing import puzzle_count, random_puzzles
from game.worksheet.page import DEFAULT_TITLE, worksheet

DEFAULT_COUNT = 6
#: HTML under one of these names would not open.
_OTHER_KINDS = (".pdf", ".docx", ".odt", ".png", ".jpg", ".svg")


def run(args: argparse.Namespace) -> int:
    seeded = ""
    if args.codes:
        if any(value is not None for value in (args.board, args.depth, args.count, args.seed)):
            raise InputError("give puzzle codes, or --board, --depth, --count and --seed, not both")
        puzzles = [parse_code(code) for code in args.codes]
    else:
        board = parse_board("triangle" if args.board is None else args.board)
        depth = board.levels[1] if args.depth is None else args.depth
        count = min(DEFAULT_COUNT, puzzle_count(board, 1)) if args.count is None else args.count
        seed = secrets.randbelow(1_000_000) if args.seed is None else args.seed
        puzzles, seeded = random_puzzles(board, depth, count, seed), f" (seed {seed})"
    page = worksheet(puzzles, DEFAULT_TITLE if args.title is None else args.title)
    _write(args.output, page, args.force)
    written = "1 puzzle" if len(puzzles) == 1 else f"{len(puzzles)} puzzles"
    print(f"Wrote {written}{seeded} to {_printable(args.output)}")
    return 0


def _write(output: str, page: bytes, force: bool) -> None:
    name = quoted(output, 200)
    if not output or output.endswith(("/", os.sep)) or os.path.isdir(output):  # noqa: PTH112
        raise InputError(f"--output needs the name of a file, and {name} is a folder")
    if Path(output).suffix.lower() in _OTHER_KINDS:
        raise InputError(f"a worksheet is HTML, so end {name} in .html and print it from a browser")
    if os.path.lexists(output) and not force:
        raise InputError(f"{name} exists already; add --force to replace it")
    try:
        path = Path(output)
        if path.exists() and not path.is_file():
            path.write_bytes(page)  # A pipe or a device is written to, never replaced.
        else:
            write_atomically(path.resolve(), page)
    except OSError as error:
        raise InputError(f"{name} cannot be written: {reason(error)}") from error


def _printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in name)
