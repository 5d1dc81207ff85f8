import itertools
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ovillo.codebase import matching
from ovillo.codebase.repo import ScratchRepo
from ovillo.codebase.search import SearchResult, search
from ovillo.errors import OvilloError
from ovillo.techniques.search import LONGEST_LINE, Hit


def holding(files):
    return ScratchRepo(Path("repo"), files.items())


def test_untidy_files_give_clean_hits(untidy):
    assert [str(hit) for hit in search(untidy, "HOLD_MINUTES").hits] == [
        "export.sql:2:SELECT HOLD_MINUTES FROM settings;",
        "rates.py:1:HOLD_MINUTES = 23",
        "rates.py:5:    return start + HOLD_MINUTES",
    ]
    cobros = "facturación vieja/cobros.py"
    assert search(untidy, "comisión").hits == (Hit(cobros, 2, "# Cálculo de la comisión"),)
    assert search(untidy, r"Tardio:$", regex=True).hits == (Hit(cobros, 6, "class CobroTardio:"),)


def test_the_cap_says_what_it_left_out():
    repo = holding({"a": "x x\nx\nx\n", "b": "x\n", "c": "X\n"})
    capped = search(repo, "x", max_hits=2)
    assert (len(capped.hits), capped.left_out, capped.files_left_out) == (2, 2, 2)
    assert capped.truncated
    assert not search(repo, "x", max_hits=4).truncated
    assert search(repo, "x", under="b", max_hits=10**30).hits == (Hit("b", 1, "x"),)


@pytest.mark.parametrize("regex", [False, True])
@pytest.mark.parametrize("column", [0, 5_000, 10_000])
def test_a_minified_line_is_cut_around_the_match(regex, column):
    repo = holding({"app.js": "\n" + ";" * column + "needle" + ";" * (10_000 - column)})
    (hit,) = search(repo, "needle", regex=regex).hits
    assert "needle" in hit.text
    assert len(hit.text.strip("…")) == LONGEST_LINE
    assert (hit.text[0] == "…", hit.text[-1] == "…") == (column > 0, column < 10_000)


@pytest.mark.parametrize(
    ("pattern", "options", "cause"),
    [
        ("", {}, "some text"),
        ("a\nb", {}, "one line"),
        ("a", {"max_hits": -1}, "negative"),
        ("a", {"under": "nowhere"}, "no nowhere"),
        ("f(", {"regex": True}, "not a valid"),
        ("(" * 5_000, {"regex": True}, "not a valid"),
        ("a{999999999}", {"regex": True}, "too many repeats"),
        ("((a{999}){999}){999}", {"regex": True}, "too many repeats"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_search_names_its_cause(pattern, options, cause):
    with pytest.raises(OvilloError, match=cause):
        search(holding({"a": "a"}), pattern, **options)


@pytest.mark.parametrize("seconds", [0, 0.05])
def test_a_runaway_regex_is_stopped(monkeypatch, seconds):
    monkeypatch.setattr(matching, "MAX_REGEX_SECONDS", seconds)
    with pytest.raises(OvilloError, match="was stopped"):
        search(holding({"a": "a" * 60 + "b"}), "(a|aa)+$", regex=True)


def test_a_slow_but_steady_regex_is_not_stopped(monkeypatch):
    ticks = itertools.count()
    clock = SimpleNamespace(monotonic=lambda: next(ticks) * 0.4)
    monkeypatch.setattr(matching, "time", clock)
    repo = holding({f"{number}.txt": "x" * 1_000_000 + "y" for number in range(20)})
    assert len(search(repo, "y$", regex=True).hits) == 20
    assert clock.monotonic() > matching.MAX_REGEX_SECONDS


def reference(files, matches, cap):
    every = [
        Hit(path, number, line)
        for path in sorted(files)
        for number, line in enumerate(
            re.findall(r"(.*)\n", files[path].removesuffix("\n") + "\n"), 1
        )
        if files[path] and matches(line)
    ]
    shown = every[:cap]
    rest = every[len(shown) :]
    return SearchResult(tuple(shown), len(rest), len({hit.path for hit in rest}))


FILES = st.dictionaries(
    st.sampled_from(["a", "a.b", "b/a", "ñ"]), st.text("ab ñ.\f\n", max_size=30)
)
CAPS = st.none() | st.integers(0, 6)
PIECES = (
    r"a b . \s \s+ \s*+ \W \w+ [^a] [^b]* \n ^ $ \A \Z \b | a? (a|b)"
    r" (?!\s) (?<!\s) (?=a) (?!b) b*+ (?s:.) \s* .*? [ab]+ ^\s* ^\s+ (?:a|^b)"
)


@given(FILES, st.text("ab ñ.", min_size=1, max_size=3), CAPS)
def test_literal_search_agrees_with_a_plain_loop(files, wanted, cap):
    expected = reference(files, lambda line: wanted in line, cap)
    assert search(holding(files), wanted, max_hits=cap) == expected


@settings(max_examples=500)
@given(FILES, st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=4).map("".join), CAPS)
def test_regex_search_agrees_with_a_plain_loop(files, pattern, cap):
    expected = reference(files, re.compile(pattern).search, cap)
    assert search(holding(files), pattern, regex=True, max_hits=cap) == expected


def test_best_first_spends_the_cap_on_definitions_and_source(make_repo):
    repo = make_repo(
        {
            "CHANGELOG.md": "- switchMap: fixed\n" * 18,
            "README.md": "Use switchMap.\n",
            "a.min.js": "function switchMap(){}",
            "spec/switchMap-spec.ts": "switchMap();\n",
            "src/index.ts": "// switchMap\nexport { switchMap } from './switchMap';\n",
            "src/share.ts": "switchMap();\nexport function switchMapTo() {}\n",
            "src/switchMap.ts": "/** switchMap */\nexport function switchMap() {}\n",
        }
    )
    assert search(repo, "switchMap", max_hits=8).hits[-1].path == "CHANGELOG.md"
    found = search(repo, "switchMap", max_hits=8, best_first=True)
    assert [f"{hit.path}:{hit.line}" for hit in found.hits] == [
        *("src/switchMap.ts:2", "src/share.ts:2"),
        *("src/index.ts:2", "src/share.ts:1", "src/index.ts:1", "src/switchMap.ts:1"),
        *("spec/switchMap-spec.ts:1", "README.md:1"),
    ]
    assert (found.left_out, found.files_left_out) == (19, 2)
    every = [search(repo, "switchMap", max_hits=None, best_first=x).hits for x in (False, True)]
    assert sorted(map(str, every[0])) == sorted(map(str, every[1]))
    for pattern, regex in [("function switchMap", False), ("(?i)switchmap", True)]:
        first = search(repo, pattern, regex=regex, best_first=True).hits[0]
        assert (first.path, first.line) == ("src/switchMap.ts", 2)
