import json
import re
from itertools import product

import pytest

from game.cli import main
from game.geometry.catalogue import BOARDS
from game.rules import parse_code, solve
from game.worksheet.choosing import MAX_TITLE, deepest
from game.worksheet.key import other_best_answer
from tests import oracle

MIXED = ["hexagon-3-h-4.19.22", "cross-2-b-12.13.25-x1.8.10", "carpet-3-a-5", "triangle-5-a-100"]


def key(page):
    return re.findall(r'<code>(\S+)</code>.*<td>(\d+)<td class="moves">([\d ]+)<td>(.*)</tr>', page)


def test_the_key_gives_each_address(sheet):
    assert '<td class="address">2 3 1<td>' in sheet("triangle-3-b-16")


@pytest.mark.parametrize("arguments", [MIXED, ["--board", "parallelogram", "--count", 9]])
def test_every_answer_in_the_key_passes_check(sheet, capsys, arguments):
    page = sheet(*arguments)
    assert len(key(page)) == page.count("<article") >= 4
    for code, best, moves, note in key(page):
        for answer in [moves, *re.findall("<span>(.*)</span>", note)]:
            assert main(["check", code, answer, "--json"]) == 0
            verdict = json.loads(capsys.readouterr().out)
            assert verdict["score"] == verdict["best"] == int(best)
    assert page.count("<i></i>") == sum(int(row[1]) for row in key(page))


@pytest.mark.parametrize(
    "code", ["triangle-2-a-6", "trapezoid-2-c-7", "hexagon-2-a-3", "hexagon-2-g-3.4"]
)
def test_the_key_knows_whether_other_answers_are_as_good(code):
    puzzle = parse_code(code)
    name, best = puzzle.board.name, solve(puzzle)
    question = (name, 2, oracle.starts(name)[puzzle.start], puzzle.targets, ())
    ways = [w for w in product((1, 2, 3), repeat=len(best)) if oracle.wins(*question, w)]
    assert other_best_answer(puzzle, best) in ([w for w in ways if w != best] or [None])


def test_the_same_seed_gives_the_same_sheet_of_distinct_puzzles(sheet):
    page = sheet("--depth", 2, "--count", 27, "--seed", 5)
    assert page == sheet("--depth", 2, "--count", 27, "--seed", 5)
    assert page != sheet("--depth", 2, "--count", 27, "--seed", 6)
    assert len({row[0] for row in key(page)}) == 27


def test_the_file_is_self_contained_and_the_title_stays_text(sheet):
    page = sheet("--title", '</title><script>alert("é")</script> & {x}')
    assert "<script" not in page
    assert page.count("&lt;script&gt;alert(&quot;é&quot;)&lt;/script&gt; &amp; {x}") == 3
    assert not re.search(r'src=|href="[^#]|url\([^#]|@import', page)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("--depth 1 --count 10", "has 9 puzzles at depth 1, not 10"),
        ("--depth 5 --count 201", "1 to 200 puzzles, not 201"),
        ("--count 0", "1 to 200 puzzles, not 0"),
        ("--depth 6", "too small to print; the most is depth 5"),
        ("--depth 99", "depths 1 to 12"),
        ("carpet-4-a-1", "too small to print"),
        ("--board blob", "not 'blob'"),
        ("triangle-2-a-1 TRIANGLE-2-A-01", "given twice"),
        ("triangle-2-a-1.5-x2.4.7.8", "unsolvable"),
        ("triangle-2-a-1 --count 3", "not both"),
        (f"--title {'x' * 121}", "at most 120 characters"),
        ("--output sheet.PDF", "a worksheet is HTML"),
        ("--sheets 0", "from 1 to 60"),
        ("--sheets 61", "from 1 to 60"),
        ("--depth 1 --count 8 --sheets 10", "only 9 different sheets, not 10"),
        ("--depth 1 --count 9 --sheets 2", "only 1 sheet, not 2"),
        ("triangle-2-a-1 triangle-2-a-2 --sheets 3", "only 2 different sheets, not 3"),
        ("triangle-2-a-1 --seed 3", "not both"),
        ("--key ./sheet.html", "the same file"),
        ("--key Sheet.html --force", "the same file"),
        ("--key key.pdf", "a worksheet is HTML"),
        ("--key .", "--key needs the name of a file"),
        ("--key nowhere/key.html", "cannot be written"),
        ("--output nowhere/sheet.html --key key.html", "cannot be written"),
        ("--output .", "is a folder"),
        ("--output nowhere/sheet.html", "cannot be written"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(tmp_path, monkeypatch, capsys, arguments, why):
    monkeypatch.chdir(tmp_path)
    assert main(["worksheet", "--output", "sheet.html", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert why in line
    assert not list(tmp_path.iterdir())


def test_an_existing_file_is_replaced_only_with_force(tmp_path, capsys):
    (path := tmp_path / "mine.html").write_text("mine")
    assert main(["worksheet", "--output", str(path)]) == 2
    assert "--force" in capsys.readouterr().err
    assert path.read_text() == "mine"


def test_six_puzzles_print_on_one_page_and_the_key_on_another(sheet, printed):
    puzzles, answers = printed(sheet("--seed", 1))
    assert puzzles.count("Best score") == 6
    assert answers.startswith("Answer key")


def test_two_of_the_deepest_triangles_share_each_page(sheet, printed):
    pages = printed(sheet("--depth", 5, "--seed", 1))
    assert [page.count("Best score") for page in pages] == [2, 2, 2, 0]


def test_page_one_always_has_a_puzzle_and_none_is_split(sheet, printed):
    long_title = ["--title", "W" * MAX_TITLE]
    sheets = [
        sheet("--board", board.name, "--depth", depth, "--count", 3, "--seed", 1, *title)
        for board in BOARDS.values()
        for depth in range(1, deepest(board) + 1)
        for title in ([], long_title)
    ]
    tour = "hexagon-5-a-" + ".".join(map(str, range(7, 243, 20)))
    traps = "carpet-3-a-1-x" + ".".join(map(str, range(2, 513)))
    sheets += [sheet(code, *MIXED, *long_title) for code in (tour, traps)]
    # One document, since Chromium is slow to start. A mark in its last box shows a puzzle's end.
    style = "<style>.sheet { break-before: page } .boxes i:last-child::after { content: '@' }"
    bodies = "".join(page.partition("<body>")[2].partition("</body>")[0] for page in sheets)
    pages = printed(f"{sheets[0].partition('</head>')[0]}{style}</style><body>{bodies}")
    firsts = [page for page in pages if "Start at the ringed dot" in page]
    assert len(firsts) == len(sheets)
    assert [number for number, page in enumerate(firsts) if "Best score" not in page] == []
    assert [page for page in pages if page.count("Best score") != page.count("@")] == []
    assert "".join(pages).count("@") == bodies.count("<article")
