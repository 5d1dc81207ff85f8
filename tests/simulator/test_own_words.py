"""Questions as learners type them, on the sample repo and on code that is not ours."""

import re
from pathlib import Path

import pytest

import own_words
from ovillo.agent.findings import Summary
from ovillo.agent.loop import Agent
from ovillo.agent.subagents import Subagents
from ovillo.agent.trace import UsedTool
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.comparison.answer_key import flow_probes
from ovillo.comparison.readings import readings
from ovillo.prose.forms import find_citations
from ovillo.simulator.simulated import Simulated
from ovillo.techniques.subagents import Task
from ovillo.translation import t

TEXTS = Path(__file__).with_name("texts")


def agent(repo=None):
    return Agent(Simulated(), repo or sample_repo())


def places(answer):
    return {f"{cited.path}:{cited.start}" for cited in find_citations(answer)}


@pytest.mark.parametrize("text", ["find all the test files", "encontrá todos los archivos de test"])
def test_the_test_files_are_counted_under_each_habit_with_a_way_to_the_rest(text):
    names = [path.rpartition("/")[2] for path in sample_repo().files("packages")]
    counts = [sum(bool(re.fullmatch(habit, n)) for n in names) for habit in HABITS]
    [report] = Subagents().fan_out(asked := agent(), [Task("tests", text)])
    claims = [finding.claim for finding in report.summary.findings]
    assert sorted(int(claim.split()[0]) for claim in claims[:3]) == sorted(counts)
    assert report.summary.open_questions
    assert str(sum(counts)) in asked.ask(text).partition("\n")[0]


HABITS = (r"test_.*\.py", r".*_test\.py", r"check_.*\.py")


@pytest.mark.parametrize(
    "text",
    [
        "trace the dependencies of the refund flow",
        "rastreá las dependencias del flujo de reembolsos",
    ],
)
def test_a_flow_is_followed_from_its_ordinary_name(text):
    [probe] = (each for each in flow_probes() if "refund" in each.question)
    found = {finding.citation.symbol for finding in Summary.parse(agent().ask(text)).findings}
    assert found == {*probe.reaches, "process_refund_request"}


@pytest.mark.parametrize(
    ("text", "package"),
    [
        ("List the tests in the payments package", "payments"),
        ("¿Qué tests hay en el paquete refunds?", "refunds"),
    ],
)
def test_it_keeps_to_the_package_that_was_named(text, package):
    found = places(agent().ask(text))
    assert found and all(place.startswith(f"packages/{package}/tests/") for place in found)


@pytest.mark.parametrize(
    ("text", "holds", "lacks"),
    [
        ("Which tests cover process_refund_request?", ["packages/refunds/tests/"], ["agencies"]),
        ("Where is Money defined?", ["`Money` is a class", "money/amounts.py"], []),
        ("¿Dónde está definida la clase Money?", ["`Money` es una clase", "money/amounts.py"], []),
        ("Where is `add` defined?", ["`add` is a method"], ["nothing"]),
        ("What is the value of LATE_CANCEL_CUTOFF_HOURS?", ["= 73", "= 37"], []),
        (
            "What is the difference between FareHold and FareHoldV2?",
            ["`FareHold` is", "`FareHoldV2` is"],
            [],
        ),
        ("¿Qué hay en el paquete de pagos?", ["`CardPayment`"], ["packages/refunds"]),
        ("which classes are in inventory/holds.py", ["`FareHold` is"], ["MINUTES"]),
        ("list the constants in payments", ["GATEWAY_RETRY_LIMIT"], ["is a class"]),
        ("Survey the zorbling package.", ["no package for zorbling"], [".py"]),
        ("Which class represents a booking?", ["`Booking` is a class"], []),
        ("How long is a fare held?", ["`FARE_HOLD_MINUTES = 23`"], []),
        (
            "Give me an overview of the payments package",
            ["`CardPayment`", "`AcquirerGateway`"],
            ["packages/refunds"],
        ),
    ],
)
def test_a_question_gets_its_own_answer(text, holds, lacks):
    answer = agent().ask(text)
    assert [each for each in holds if each not in answer] == []
    assert [each for each in lacks if each in answer] == []


@pytest.mark.parametrize(
    ("text", "is_settled"),
    [
        ("What are the possible values of BookingStatus?", False),
        ("what does refunds/service.py import", False),
        ("cuales son las familias de tarifa que hay", False),
        ("where does CardDeclined get raised", True),
        ("What is in refunds/service.py?", True),
        ("FARE_HOLD_MINUTES?", True),
    ],
)
def test_an_answer_to_a_question_that_it_could_not_settle_says_so(text, is_settled):
    answer = agent().ask(text)
    assert places(answer)
    assert bool(re.match("I cannot tell whether|No sé si", answer)) != is_settled


def test_a_call_is_told_from_an_import():
    assert places(agent().ask("Who calls send_money_back?")) == {"packages/refunds/service.py:17"}


def test_a_docstring_is_told_from_code(tmp_path):
    (tmp_path / "a.py").write_text(
        'def spin():\n    """Then spin() it again.\n\nclass Loom: is no more.\n    """\n'
        "# spin() twice\ndef weave():\n    return spin()\n",
        "utf-8",
    )
    assert places(agent(Repo(tmp_path)).ask("who calls `spin`?")) == {"a.py:8"}


@pytest.mark.parametrize("words", ["is 1500", "is 19 dollars", "is the fee for a printed ticket"])
def test_a_note_in_prose_with_no_line_under_it_is_only_a_lead(words):
    asker, note = (
        agent(),
        f"- `PAPER_TICKET_FEE_CENTS` {words} (packages/refunds/back_office.py:13)",
    )
    answer = asker.ask(f"<notes>\n{note}\n</notes>\n¿Cuánto vale PAPER_TICKET_FEE_CENTS?")
    assert "`PAPER_TICKET_FEE_CENTS = 1935`" in answer
    assert asker.trace.of(UsedTool)


def test_it_says_how_it_read_and_what_it_did_not_understand():
    asked = agent()
    asked.ask("who calls send_money_back on zorbling days?")
    assert readings(asked.trace) == [
        "Read as: find the calls to `send_money_back`. Not understood: zorbling, days."
    ]
    assert not any(t("reading.line", reading="")[:-1] in str(m) for m in asked.messages)


@pytest.mark.parametrize(
    "question", ["Which function actually pays the customer back?", "What is the cancellation fee?"]
)
def test_a_weak_match_is_called_weak(question):
    assert re.match("This is only a weak match|I looked and found nothing", agent().ask(question))


@pytest.mark.parametrize(
    "question", ["how many minutes do we hold a fare before it expires?", "where is the blue zorb?"]
)
def test_it_gives_up_after_a_few_searches(question):
    (asker := agent()).ask(question)
    assert sum(call.name == "search" for call in asker.trace.of(UsedTool)) <= 5


@pytest.mark.slow
def test_texts_of_another_author_are_marked_as_they_expected_or_left_unread():
    found = own_words.outcomes(TEXTS / "exercises.yaml", sample_repo())
    verdicts = [each.verdict for each in found]
    assert verdicts.count("silent") <= 1 and verdicts.count("told") <= len(verdicts) / 4


@pytest.mark.slow
def test_most_questions_of_another_author_are_answered():
    verdicts = [each.verdict for each in own_words.outcomes(TEXTS / "held_out.yaml", sample_repo())]
    assert verdicts.count("expected") >= 0.6 * len(verdicts) and "silent" not in verdicts
