import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovillo.prose.forms import find_citations, has_unread_place, locate_citations
from ovillo.techniques.findings import Citation


@pytest.mark.parametrize(
    "typed",
    [
        "a/b_c.py:4-5",
        "./a/b_c.py:4–5",
        "a/b_c.py:4 – 5",
        "a/b_c.py:4..5",
        "a\\b_c.py:4-5",
        ".\\a\\b_c.py:4-5",
        "a/b\\_c.py:4-5",
        "a/b_c.py:L4-L5",
        "a/b_c.py#L4-L5",
        "a/b_c.py#L4C2-L5C9",
        "a/b_c.py:4:2-5:9",
        "`a/b_c.py:4-5`",
        "`a/b_c.py`:4-5",
        '"a/b_c.py:4-5"',
        "**a/b_c.py:4-5**",
        "**a/b_c.py**:4-5",
        "**`a/b_c.py:4-5`**",
        "_a/b_c.py:4-5_",
        "[the rule](a/b_c.py#L4-L5)",
        "[a/b_c.py:4-5](a/b_c.py#L4-L5)",
        "[a/b_c.py:4-5](a/b_c.py)",
        "[`a/b_c.py:4-5`](https://example.com/a/b_c.py#L4-L5)",
        "a/b_c.py, lines 4 to 5",
        "a/b_c.py lines 4-5",
        "a/b_c.py L4-L5",
        "`a/b_c.py` (lines 4–5)",
        "**`a/b_c.py`**, lines 4-5",
        "a/b_c.py at Lines 4 and 5",
        "a/b_c.py,\u00a0líneas 4 a 5",
        "a/b_c.py, en las lineas 4 y 5",
        "lines 4-5 of `a/b_c.py`",
        "líneas 4 a 5 de a/b_c.py",
        "a/b_c.py#4-5",
        "a/b_c.py:~4-5",
        "`a/b_c.py` (L4-L5)",
        "`a/b_c.py` around lines 4-5",
        "`a/b_c.py` (around line 4-5)",
        "a/b_c.py, cerca de las líneas 4 a 5",
        "**a/b_c.py** — lines 4–5",
        "lines 4-5 of the file `a/b_c.py`",
        "líneas 4 a 5 del archivo a/b_c.py",
        "`a/b_c.py` **Lines:** 4-5",
        "【F:a/b_c.py†L4-L5】",
        "[b_c.py:4-5](a/b_c.py)",
        "[`b_c.py:4-5`](https://github.com/them/it/blob/main/a/b_c.py#L4-L5)",
    ],
)
@pytest.mark.parametrize("sentence", ["{}", "It is at {}.", "Here ({}), at 10:30", "| x | {} |"])
def test_the_ways_people_type_one_citation(typed, sentence):
    line = sentence.format(typed)
    ((citation, (start, end)),) = locate_citations(line)
    assert citation == Citation("a/b_c.py", 4, 5)
    assert line[start:end] == typed


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("`old code\\año.py:6`", ["`old code/año.py:6`"]),
        ("[x](old%20code/a.py#L6)", ["`old code/a.py:6`"]),
        ('File "old code/a.py", line 6, in f', ["`old code/a.py:6`"]),
        ("`Copy (2)/a.py:6`", ["`Copy (2)/a.py:6`"]),
        ('He said "see a.py:3"', ["a.py:3"]),
        ("`X = 1  # a.py:3`", ["a.py:3"]),
        ("`a.py:1` or b.py:2 and `c.py:3`", ["a.py:1", "b.py:2", "c.py:3"]),
        ("`X` in a.py:1`Y`", ["a.py:1"]),
        ("a.py:3:12: error", ["a.py:3"]),
        ("a.py:3:X = 1", ["a.py:3"]),
        ("a.py:3,7-9", ["a.py:3", "a.py:7-9"]),
        ("a.py:3, 7-9.", ["a.py:3", "a.py:7-9"]),
        ("a.py:3, 7 callers", ["a.py:3"]),
        ("a.py, lines 3 and 40", ["a.py:3", "a.py:40"]),
        ("a.py, lines 3, 8-9 and 40", ["a.py:3", "a.py:8-9", "a.py:40"]),
        ("a.py, line 3 and 40 more", ["a.py:3"]),
        ("a.py:3 - 5 callers", ["a.py:3"]),
        ("(a.py: 3)", ["a.py:3"]),
        ("`a.py` (line 3, 8-9)", ["a.py:3", "a.py:8-9"]),
        ("```4:5:old code/a.py", ["`old code/a.py:4-5`"]),
        ("| `a.py` | 12–30 | why |", ["a.py:12-30"]),
        ('It is "text/plain" (lines 4-5 of `a.py`)', ["a.py:4-5"]),
        ("Cart.cs(4,12): error", ["Cart.cs:4"]),
        ("In `a/b.py`, `HOLD` is set on line 4.", ["a/b.py:4"]),
        ("On line 4, a.py sets it", ["a.py:4"]),
        ("In `a.py`, see `Cart.total` (line 14) and `add` (L20)", ["a.py:14", "a.py:20"]),
        ("`f` (a.py:1) and `g` (b.py:2), called at `:9-10`", ["a.py:1", "b.py:2", "b.py:9-10"]),
        ("[a.py:4](docs/other.md)", ["a.py:4"]),
        ("a.py:3@1A2B3C4D", ["a.py:3@1a2b3c4d"]),
        ("Makefile:3 .gitignore:1 bin/run:2", ["Makefile:3", ".gitignore:1", "bin/run:2"]),
        ("pkg\\__init__.py:1 __main__.py:2", ["pkg/__init__.py:1", "__main__.py:2"]),
        ("app/[id]/(shop)/page.tsx:3", ["`app/[id]/(shop)/page.tsx:3`"]),
        ("C:\\code\\a.py:3 /code/a.py:4", ["`C:/code/a.py:3`", "/code/a.py:4"]),
        ("[a.py:3] {see b.py:4}\r\nc.py:5", ["a.py:3", "b.py:4", "c.py:5"]),
    ],
)
def test_harder_cases(text, expected):
    assert [str(citation) for citation in find_citations(text)] == expected


@pytest.mark.parametrize(
    "text",
    [
        "At 10:30, a 3:1 ratio, on 2026-01-02T10:30:00 or 1/2/2026:10",
        "http://localhost:8080/health https://example.com/a.py:3 db.internal:5432 127.0.0.1:80",
        "python:3.11 `redis:7` docker.io/library/python:3.11 ana@example.com:22",
        "items[self.start:5] f'{self.total:8}' {'a.b':3}",
        "See line 4 of the report, and the deadline 5 in a.py",
        "a.py: 3 callers, b.py has 40 lines",
        "a.py fails on line 3 of the input",
        "Node.js stops at line 3",
        "Its caching/scoring (lines 3-9)",
        "`client.get` (line 14), Math.max(4,12) and cart.total#3",
        "a/(b)" * 5_000 + " :1",
        "a.py:" + "9" * 5_000,
        "x" * 50_000 + " 1:2 " + "a/" * 20_000,
    ],
    ids=lambda text: text[:20],
)
def test_what_only_looks_like_a_citation(text):
    assert find_citations(text) == []


@pytest.mark.parametrize(
    ("line", "symbol"),
    [
        ("- `HOLD_MINUTES = 23` (a.py:3@1a2b3c4d)", "HOLD_MINUTES"),
        ("`LIMIT: int = 3` a.py:3", "LIMIT"),
        ("`URL = 'a/b.py'` a.py:3", "URL"),
        ("`RATE = 1 / 3` a.py:3", "RATE"),
        ("`refund(a.b) -> Money` a.py:3", "refund"),
        ("`Ledger.post` a.py:3", "post"),
        ("`class Hold(Base):` a.py:3", "Hold"),
        ("`async def expire` a.py:3", "expire"),
        ("`public static int total(x)` A.java:3", "total"),
        ("`first` and `second` in a.py:3, not `third`", "second"),
        ("`HOLD` is `23`, `None` or `'x'` (a.py:3)", "HOLD"),
        ("`HOLD`, in `rules.py` of `packages/holds` (`a.py:3`)", "HOLD"),
        ("`Makefile:3` sets `FLAGS`", "FLAGS"),
        ("`RETRIES: 3` (a.yaml:3)", "RETRIES"),
        ("`a.py:3` defines `año`, then `other`", "año"),
        ("`far` [`near`](a.py#L3)", "near"),
        ("Run `pip install x`; a.py:3", None),
        ("`above`\na.py:3", None),
    ],
)
def test_the_symbol_that_a_claim_names(line, symbol):
    (citation,) = find_citations(line)
    assert citation.symbol == symbol


@pytest.mark.parametrize(
    ("line", "after_a_file", "unread"),
    [
        ("a.py and b.py differ on line 4", False, True),
        ("https://example.com/them/it/a.py#L4", False, True),
        ("See a.py @ 40, or a.py [12]", False, True),
        ("| a.py | 12 |", False, True),
        ("a.py:1 is fine, and so is b.py at 40.", False, True),
        ("**Line:** 400", True, True),
        ("The helpers (lines 339-377):", True, True),
        ("The helpers (lines 339-377):", False, False),
        ("a.py:4, and line 9 of b.py", True, False),
        ("a.py (40 lines) and b.py: 3 callers, at 10:30", True, False),
    ],
)
def test_a_place_that_is_not_read_is_noticed(line, after_a_file, unread):
    assert has_unread_place(line, after_a_file) == unread


WORDS = st.text("abZ09_ñ", min_size=1, max_size=5)
FOLDERS = st.lists(st.builds("{}{}{}".format, WORDS, st.sampled_from(" -.&'"), WORDS), max_size=3)
PATHS = st.builds(lambda folders, name: "/".join([*folders, f"{name}.py"]), FOLDERS, WORDS)
NUMBERS = st.integers(0, 99_999)
FINGERPRINTS = st.none() | st.text("0123456789abcdef", min_size=8, max_size=8)
CITATIONS = st.builds(Citation, PATHS, NUMBERS, NUMBERS, st.just("NAME"), FINGERPRINTS)


@given(st.lists(CITATIONS, max_size=4), st.sampled_from([", ", " and ", "; ", ") ("]))
def test_what_the_kit_writes_it_reads_back(citations, between):
    assert find_citations(f"- `NAME = 1` ({between.join(map(str, citations))}).") == citations


@given(st.lists(st.sampled_from([*'`*_[]():#-,/\\"@ 14', "a.py", "a.py:1", " line ", "://"])))
def test_spans_lie_in_order_and_never_overlap(pieces):
    line = "".join(pieces)
    spans = list(dict.fromkeys(span for _, span in locate_citations(line)))
    edges = [0, *(edge for span in spans for edge in span), len(line)]
    assert edges == sorted(edges)
