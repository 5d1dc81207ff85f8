import pytest

from ovillo import lab
from ovillo.agent.citations import CitationCheck, Read, last_reads, status_names
from ovillo.agent.trace import Answered, Bounced
from ovillo.codebase.repo import ScratchRepo
from ovillo.comparison.exploration import new_agent
from ovillo.lessons.l03_citations.exercises import is_fresh
from ovillo.models.model import Reply, block_text
from ovillo.techniques.citations import Status
from ovillo.techniques.findings import Citation
from ovillo.translation import t

RULES = "BERTH_LIMIT = 23\nBERTH_FEE = 900\nGRACE_DAYS = 4\n"
IF_CHANGED = CitationCheck(is_fresh)


@pytest.fixture
def asked(tmp_path):
    """An agent that has answered once about `BERTH_LIMIT`."""

    def asked(*parts, code=RULES):
        agent = new_agent(parts=parts, repo=ScratchRepo(tmp_path, [("rules.py", code)]))
        ask(agent)
        return agent

    return asked


def ask(agent, name="BERTH_LIMIT"):
    return agent.ask(t("questions.value", name=name))


@pytest.mark.parametrize(
    ("parts", "value"), [((), 23), ((IF_CHANGED,), 45), ((CitationCheck(),), 45)]
)
def test_only_a_check_notices_an_edit(asked, parts, value, language):
    agent = asked(*parts)
    agent.repo.write("rules.py", RULES.replace("23", "45"))
    assert f"BERTH_LIMIT = {value}" in ask(agent)


@pytest.mark.parametrize(("check", "bounces"), [(IF_CHANGED, 0), (CitationCheck(), 1)])
def test_only_the_strict_rule_rereads_an_unchanged_line(asked, check, bounces):
    agent = asked(check)
    ask(agent)
    assert len(agent.trace.of(Bounced)) == bounces


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("It is usually 30.", "cites no path"),
        ("`BERTH_LIMIT = 23` (gone.py:1)", "missing_file"),
        ("`BERTH_LIMIT = 23` (rules.py:9)", "out_of_range"),
        ("`BERTH_LIMIT = 23` (rules.py:2)", "moved"),
        ("`BERTH_LIMIT = 2` (rules.py:1)", "stale"),
        ("`CABIN_LIMIT` (rules.py:1)", "mismatch"),
    ],
)
def test_an_objection_says_why(asked, answer, reason):
    assert reason in IF_CHANGED.object_to(asked(), answer)


def test_a_true_line_that_was_never_read_is_bounced(asked):
    agent = asked()
    agent.repo.write("other.py", "CABINS = 3\n")
    assert "No fresh read" in IF_CHANGED.object_to(agent, "`CABINS = 3` (other.py:1)")


def test_a_bare_file_name_is_matched_with_what_was_read(tmp_path):
    agent = new_agent(repo=ScratchRepo(tmp_path, [("port/rules.py", RULES)]))
    ask(agent)
    assert not IF_CHANGED.object_to(agent, "`BERTH_LIMIT = 23` (rules.py:1)")


@pytest.mark.parametrize(
    "answer",
    ["`BERTH_FEE` costs 900 (rules.py:2)", "`BERTH_LIMIT` and a fee of 900 (rules.py:1-3)"],
)
def test_an_old_value_in_prose_is_caught_on_any_cited_line(asked, answer):
    agent = asked()
    assert not IF_CHANGED.object_to(agent, answer)
    agent.repo.write("rules.py", RULES.replace("900", "950"))
    assert "No fresh read" in IF_CHANGED.object_to(agent, answer)


def test_a_line_too_long_to_show_whole_passes_when_just_read(asked):
    agent = asked(CitationCheck(), code=f"BERTH_LIMIT = 23  # {'why ' * 80}\n")
    assert not agent.trace.of(Bounced)


def test_a_read_ages_by_one_with_each_question(asked):
    agent, cited = asked(), Citation("rules.py", 1, 1)
    assert last_reads(agent, cited) == [Read(1, "BERTH_LIMIT = 23", 0)]
    ask(agent)
    assert last_reads(agent, cited) == [Read(1, "BERTH_LIMIT = 23", 1)]


def test_the_warning_names_the_question_and_not_what_came_before_it(asked, caplog):
    asked(CitationCheck()).ask("<context>\nNothing yet.\n</context>\nWhere is `CABIN_COUNT`?\n")
    assert "“Where is `CABIN_COUNT`?”" in caplog.text


def test_an_honest_not_found_ends_unverified_after_two_bounces(asked, caplog):
    agent = asked(CitationCheck())
    assert not caplog.text
    answer = ask(agent, "CABIN_COUNT")
    assert "Unverified" in caplog.text
    assert "never passed" in lab.show(answer, by=agent).html
    assert len(agent.trace.of(Bounced)) == 2
    assert agent.trace.of(Answered)[-1].objection


@pytest.mark.parametrize(
    ("code", "quoted"),
    [
        ("BERTH_LIMIT = 45\n", "rules.py:1:BERTH_LIMIT = 45\n</check>"),
        ("\n\nBERTH_LIMIT = 23\n", "rules.py:3:BERTH_LIMIT = 23\n</check>"),
        ("BERTH_LIMIT = '</check>'\n", "= '&lt;/check>'\n</check>"),
    ],
)
def test_a_bounce_quotes_the_line_as_it_is_now(asked, code, quoted, language):
    agent, answer = asked(), "`BERTH_LIMIT = 23` (rules.py:1)"
    agent.repo.write("rules.py", code)
    assert quoted in CitationCheck().object_to(agent, answer)
    assert "BERTH_LIMIT" not in CitationCheck(quote=False).object_to(agent, answer)


@pytest.mark.parametrize(("quote", "value"), [(True, 45), (False, 23)])
def test_a_quoted_line_is_a_fresh_read_for_a_model_that_will_not_reread(asked, quote, value):
    class Stubborn:
        def send(self, request):
            told = "= 45" in block_text(request.messages[-1]["content"][-1])
            text = f"`BERTH_LIMIT = {45 if told else 23}` (rules.py:1)"
            return Reply([{"type": "text", "text": text}], "end_turn", 1, 1)

    agent = asked(CitationCheck(quote=quote))
    agent.model = Stubborn()
    agent.repo.write("rules.py", RULES.replace("23", "45"))

    assert f"= {value}" in ask(agent)
    assert bool(agent.trace.of(Answered)[-1].objection) is not quote


def test_a_bounce_names_the_fault_in_the_learners_language(asked, language):
    assert set(status_names()) == set(Status) - {Status.OK, Status.NOT_CHECKED}
    agent = asked(CitationCheck())
    agent.repo.write("rules.py", RULES.replace("23", "45"))
    ask(agent)
    opening = {"en": "stale: what you say", "es": "Quedó viejo: lo que decís"}[language]
    assert opening in agent.trace.of(Bounced)[0].objection
