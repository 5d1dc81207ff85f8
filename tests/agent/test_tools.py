import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovillo.agent.tools import MAX_PATHS, UNSCOPED, Tools, cap_hits
from ovillo.codebase.repo import ScratchRepo
from ovillo.errors import OvilloError
from ovillo.prose.listings import code_lines
from ovillo.techniques.search import LONGEST_HIT, Hit, read_range
from ovillo.translation import t


@pytest.fixture
def repo(tmp_path):
    seats = "".join(f"SEAT_{number} = {number}\n" for number in range(1, 101))
    return ScratchRepo(tmp_path, [("a/seats.py", seats), ("b/more.py", "SEAT_X = 0\n")])


@given(st.integers(0, 30), st.integers(0, 30))
def test_every_hit_is_either_shown_or_counted(count, cap):
    output = cap_hits([Hit("a.py", n, "x" * 500) for n in range(1, count + 1)], cap)
    shown = code_lines(output)
    assert [line.number for line in shown] == list(range(1, min(count, cap) + 1))
    assert all(len(line.text) == LONGEST_HIT for line in shown)
    assert output.endswith(t("agent.more_hits", count=count - cap)) == (count > cap)


@given(st.integers(0, 20), st.integers(-5, 25), st.integers(-5, 25), st.integers(1, 25))
def test_a_ranged_read_numbers_lines_as_an_editor_does(length, start, end, cap):
    lines = [f"line {number}" for number in range(1, length + 1)]
    wanted = [f"{n}\tline {n}" for n in range(1, length + 1) if start <= n <= end][:cap]
    assert read_range(lines, start, end, cap).splitlines() == wanted


def test_none_lifts_each_cap(repo):
    assert len(code_lines(Tools().search(repo, "SEAT"))) == 20
    assert len(code_lines(UNSCOPED.search(repo, "SEAT"))) == 101
    assert len(code_lines(Tools().read(repo, "a/seats.py"))) == 40
    assert len(code_lines(UNSCOPED.read(repo, "a/seats.py"))) == 100


def test_a_read_says_how_long_the_file_is(repo, language):
    assert Tools().read(repo, "a/seats.py", 3, 4).endswith(t("agent.file_length", count=100))


def test_a_path_or_a_regex_narrows_the_search(repo):
    for narrower in [{"pattern": "SEAT", "path": "b"}, {"pattern": "_[A-Z]", "regex": True}]:
        assert Tools().run(repo, "search", narrower) == "b/more.py:1:SEAT_X = 0"


def test_a_learners_functions_write_the_output(repo):
    tools = Tools(3, 5, lambda hits, cap: f"{len(hits)}/{cap}", lambda *asked: str(asked[1:]))
    assert tools.search(repo, "SEAT") == "101/3"
    assert "(2, 9, 5)" in tools.read(repo, "a/seats.py", 2, 9)


def test_a_long_listing_counts_the_rest(tmp_path):
    repo = ScratchRepo(tmp_path, [(f"{n}.py", "") for n in range(MAX_PATHS + 7)])
    assert Tools().list_files(repo).split("\n")[MAX_PATHS:] == [t("agent.more_files", count=7)]


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("search", {}, "schema of search"),
        ("read", {"path": "a/seats.py", "start": "3"}, "schema of read"),
        ("read", {"path": "a/gone.py"}, "a/gone.py"),
        ("write", {"path": "a/seats.py"}, "no tool called write"),
    ],
)
def test_a_bad_call_names_its_cause(repo, name, arguments, cause):
    with pytest.raises(OvilloError, match=cause):
        Tools().run(repo, name, arguments)


@pytest.mark.parametrize("caps", [{"max_hits": -1}, {"max_hits": "20"}, {"max_lines": 0}])
def test_a_cap_that_makes_no_sense_is_refused(caps, language):
    with pytest.raises(OvilloError, match=next(iter(caps))):
        Tools(**caps)
