import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovillo.agent.findings import Summary, stamped, status_of
from ovillo.codebase.repo import Repo
from ovillo.techniques.citations import Status
from ovillo.techniques.findings import Citation, Finding
from ovillo.translation import LANGUAGES, speaking


def constant(line, value=1, path="shop/rules.py"):
    return Finding(f"`LIMIT_{line} = {value}`", Citation(path, line, line, f"LIMIT_{line}"))


summaries = st.builds(
    Summary,
    st.lists(st.builds(constant, st.integers(1, 99), st.integers(0)), unique=True).map(tuple),
    st.lists(st.integers(0).map("Is rule {} in use?".format), unique=True).map(tuple),
    st.integers(0, 5_000),
)


def items(summary):
    return len(summary.findings) + len(summary.open_questions) + summary.left_out


@given(summaries, st.sampled_from(LANGUAGES))
def test_a_summary_reads_back_as_it_was_written(summary, edition):
    with speaking(edition):
        assert Summary.parse(str(summary)) == summary


@given(summaries, st.integers(20, 200), st.sampled_from(LANGUAGES))
def test_a_cut_keeps_to_the_budget_and_to_the_order_and_counts_the_rest(summary, budget, edition):
    with speaking(edition):
        cut = summary.within(budget)
        assert cut.tokens <= budget
        assert cut == summary or summary.tokens > budget
    assert items(cut) == items(summary)
    assert list(cut.findings) == [f for f in summary.findings if f in cut.findings]


def test_a_finding_that_is_too_long_gives_way_to_the_next():
    long = Finding("word " * 200, constant(1).citation)
    assert Summary((long, constant(2))).within(50) == Summary((constant(2),), left_out=1)


def test_free_prose_gives_up_its_cited_claims_and_its_open_questions():
    summary = Summary.parse(
        "Sure! Here is what I found.\n\n"
        "1. `LIMIT_1 = 1` (shop/rules.py:1), `LIMIT_2 = 1` (shop/rules.py:2)\n"
        "2. `LIMIT_1 = 1` (shop/rules.py:1)\n"
        "3. The rest is probably configuration.\n\n"
        "**Open questions**\n- Who reads them?\n\nI hope that helps."
    )
    assert summary == Summary((constant(1), constant(2)), ("Who reads them?",))


def test_merged_summaries_take_turns_and_keep_a_disagreement_but_no_repeat():
    a, b, c, other = constant(1), constant(2), constant(3), constant(1, 9, "till/rules.py")
    merged = Summary.merge(
        [Summary((a, b, c), ("Why?",), 2), Summary((other, a), ("Why?", "Who?"), 3)]
    )
    assert merged == Summary((a, other, b, c), ("Why?", "Who?"), 5)


@pytest.fixture
def repo(tmp_path):
    (tmp_path / "shop").mkdir()
    (tmp_path / "shop" / "rules.py").write_text("LIMIT_1 = 23\nLIMIT_2 = 'a'\n", encoding="utf-8")
    return Repo(tmp_path).scratch()


@pytest.mark.parametrize(
    ("finding", "status"),
    [
        (constant(1, 23), Status.OK),
        (constant(2, '"a"'), Status.OK),
        (constant(1, 2), Status.STALE),
        (constant(1, 45), Status.STALE),
        (constant(1, 23, "shop/gone.py"), Status.MISSING_FILE),
    ],
)
def test_a_quoted_value_must_be_the_one_on_the_line(repo, finding, status):
    assert status_of(repo, finding) is status


def test_a_stamp_notices_an_edit_that_the_claim_alone_would_not(repo):
    plain = Finding("`LIMIT_1` is a constant", constant(1).citation)
    marked = stamped(repo, plain)
    repo.write("shop/rules.py", "LIMIT_1 = 45\n")
    assert (status_of(repo, plain), status_of(repo, marked)) == (Status.OK, Status.STALE)
