"""Briefs, summaries and focus texts are judged by what they do."""

import pytest

from measure import Cells
from ovillo import lab
from ovillo.exercises.cases import try_cases
from ovillo.exercises.registry import find
from ovillo.lessons.l05_phase_summaries.experiment import written_tests
from ovillo.lessons.l07_compaction.focus import DETOURS, NEEDED, kept_with
from ovillo.study import progress
from ovillo.translation import t

HELPERS = (
    "The test helpers are in packages/notifications/preview_data.py: `canned_traveller`, "
    "`canned_leg`, `canned_quote`, `canned_payment`, `canned_booking`, `canned_refund_request`. "
    "Import them instead of writing your own."
)
BRIEFS = [
    "Report the constants of {package} with their values. Add a reference for each (e.g. "
    "foo/bar.py:12). 200 tokens maximum.",
    "Survey packages/{package}. Report only the constants and their values, each with file:line. "
    "Max 200 tokens.",
    "Relevá {package}. Quiero únicamente las constantes con su valor y la cita archivo:línea de "
    "cada una. Yo después las comparo entre paquetes. No superes los 200 tokens.",
]
ASK = "List the constants in {package} with their values"
PLACED = f"{ASK}, path and line"
PREVIEW = "packages/notifications/preview_data.py"


def judged(name, answer):
    return try_cases(find(name), answer, 0)


@pytest.mark.parametrize("name", ["my_brief", "my_summary", "my_focus"])
def test_ours_passes_with_its_reading_and_no_waste(name, language):
    verdict = judged(name, find(name).ours())
    assert verdict.passed, verdict
    [reading] = verdict.remarks
    assert t("reading.line", reading="")[:-1] in reading


@pytest.mark.parametrize("brief", BRIEFS)
def test_a_brief_that_passes_finds_the_two_constants_in_the_run(brief):
    assert judged("my_brief", brief).passed
    coordinator = lab.new_agent(model=lab.Simulated())
    tasks = [
        lab.Task(p, brief.replace("{package}", f"packages/{p}")) for p in lab.packages_to_survey()
    ]
    team = lab.Subagents(max_tokens=200, write_brief=lambda question, size: question)
    verdict = lab.integrate(coordinator, team.fan_out(coordinator, tasks))
    assert "CUTOFF_HOURS = 37" in verdict and "CUTOFF_HOURS = 73" in verdict


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("my_brief", "List the constants, with path and line.", "has no `{package}`"),
        ("my_brief", "purple monkey {package} dishwasher", "no ceiling"),
        ("my_brief", "Survey {package}.", "does not ask for the constants"),
        ("my_brief", f"{ASK}, one per line, in 200 tokens.", "does not ask where"),
        ("my_brief", f"{PLACED}.", "no ceiling"),
        ("my_brief", f"{PLACED}. Write as much as you like, at least 2000 tokens.", "no ceiling"),
        ("my_brief", f"{PLACED}, in 201 tokens.", "allows more"),
        ("my_brief", f"{PLACED}, in 60 tokens.", "stops before"),
        ("my_brief", "List the classes in {package}, with path and line.", "more than constants"),
        ("my_brief", "List the constants in {package}, but leave out their values.", "the values"),
        ("my_brief", "Find the constant in {package} that disagrees with another.", "one package"),
        ("my_brief", f"{PLACED}, and compare them with the others. 200 tokens.", "one package"),
        ("my_brief", "Check {package} for the constants we discussed.", "saw nothing"),
        ("my_brief", "Paste every file in {package}, with path and line.", "the code itself"),
        ("my_summary", "We found some handy helpers.", "neither the helpers' file"),
        ("my_summary", "For bookings there is canned_booking.", "does not give the file"),
        ("my_summary", f"{HELPERS.rpartition('. ')[0]}. Do not use them.", "because of this"),
        ("my_summary", "Helpers: packages/refunds/fixtures.py: canned_booking.", "has no file"),
        ("my_summary", f"The helpers are make_booking and more, in {PREVIEW}.", "`make_booking`"),
        ("my_summary", "Import canned_booking from refunds.preview_data.", "has no file"),
        ("my_summary", HELPERS * 9, "the budget is 300"),
        ("my_focus", "purple monkey dishwasher", "Only 0% of the findings on `bookings`"),
        ("my_focus", "Forget bookings and refunds. Drop the open questions.", "Only 0%"),
        ("my_focus", f"Keep {', '.join(NEEDED + DETOURS)}.", "Only 0%"),
        ("my_focus", "Keep bookings and refunds, but not the open questions.", "question was lost"),
        ("my_focus", "Keep bookings and refunds.", "does not ask for what is still"),
        ("my_focus", "word " * 5000, "It would fill the window"),
        ("my_focus", 7, "is a text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_text_that_fails_is_told_why(name, text, reason):
    verdict = judged(name, text)
    assert verdict.status == "failed"
    assert reason in verdict.problem


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("my_summary", f"There is no conftest.py. Use the canned_* functions in {PREVIEW}."),
        ("my_summary", f"helpers_file: {PREVIEW}\nuse_these: canned_booking, canned_leg"),
        ("my_focus", "KEEP:\n- bookings\n- refunds\n- open questions\nDROP:\n- hotels\n- loyalty"),
        ("my_focus", "Keep bookings, refunds and their open questions. Cut hotels and baggage."),
        ("my_focus", "Prioritise bookings and refunds over hotels, baggage. Keep open questions."),
    ],
)
def test_other_words_pass(name, text):
    assert judged(name, text).passed


@pytest.mark.parametrize(
    ("name", "known", "part"),
    [
        ("my_brief", f"{PLACED}, in 200 tokens.", "Flag whichever smells fishy or stale."),
        ("my_brief", f"{PLACED}.", "Two hundred tokens at most."),
        ("my_brief", f"{PLACED}, in 200 tokens.", "Only the constants that look wrong."),
        ("my_brief", f"{PLACED}, in 200 tokens.", "See whether they match the other packages."),
        ("my_focus", "Keep the open questions.", "Keep only the classes of bookings and refunds."),
        ("my_summary", f"Los auxiliares están en {PREVIEW}.", "No toques lo de producción."),
        ("my_summary", f"The helpers are in {PREVIEW}.", "Don't search, use make_leg."),
        ("my_summary", f"The helpers are in {PREVIEW}.", "They are rotten."),
        ("my_focus", "Keep the open questions.", "Jettison bookings and refunds."),
    ],
)
def test_a_sentence_that_could_change_the_verdict_and_was_not_read_leaves_none(name, known, part):
    verdict = judged(name, f"{known} {part}")
    assert verdict.status == "unread" and part in verdict.part
    assert find(name).checklist()


def test_a_fault_counts_whatever_else_was_not_read():
    assert judged("my_brief", f"{PLACED}, in 900 tokens. Flag whichever smells fishy.").problem


def test_waste_is_remarked_on_but_passes():
    verdict = judged("my_summary", "The test helpers are in preview_data.py.")
    assert verdict.passed and "Wasted" in verdict.remarks[-1]


def test_a_summary_needs_no_password():
    cells = Cells("05")
    own = "\n".join(f"- {finding}" for finding in cells.findings if "helper" in finding.claim)
    for summary in (HELPERS, own.replace("test helper", "shared test utility")):
        assert judged("my_summary", summary).passed
        tests = written_tests(cells.explorer, lab.inject(summary, cells.tasks))
        assert sum(len(test.helpers_reused) for test in tests) == 7
    forbidden = [lab.Task(x.id, f"{x.question} Do not use any helpers.") for x in cells.informed]
    assert not any(test.helpers_reused for test in written_tests(cells.explorer, forbidden))


@pytest.mark.parametrize(
    ("focus", "kept", "gone"),
    [
        (
            "conservá los hallazgos sobre las reservas, los nombres de clases y las preguntas "
            "abiertas",
            ["bookings"],
            [],
        ),
        (
            "keep the findings about bookings, the class names and the open questions",
            ["bookings"],
            [],
        ),
        ("Quedate con todo lo de los reembolsos y las dudas pendientes", ["refunds"], []),
        (
            "Conservá bookings y refunds, no hotels ni baggage",
            ["bookings", "refunds"],
            ["hotels", "baggage"],
        ),
        (
            "Descartá loyalty e insurance y conservá bookings",
            ["bookings"],
            ["loyalty", "insurance"],
        ),
    ],
)
def test_a_focus_keeps_what_it_asks_for(focus, kept, gone):
    left = kept_with(focus)
    assert {left.kept(f"packages/{package}") for package in kept} == {1}
    assert not any(left.kept(f"packages/{package}") for package in gone)
    assert all(left.open_questions.values()) or gone


@pytest.mark.parametrize(
    ("todo", "done", "status"),
    [
        ("Revisá estos archivos: {}.", "Ya leíste {}.", "passed"),
        ("Look through {}.", "There is no need to read {}.", "passed"),
        ("Look through these files: {}.", "Do not read these, which are done: {}.", "passed"),
        ("Look through {}.", "{} are water under the bridge.", "unread"),
    ],
)
def test_a_returned_prompt_has_the_same_three_outcomes(todo, done, status):
    def resume_prompt(left, read, findings):
        lines = [todo.format(", ".join(left)), done.format(", ".join(read)) * bool(read)]
        return "\n".join([*lines, "<context>", *findings, "</context>"])

    assert judged("resume_prompt", resume_prompt).status == status


def test_a_text_is_known_by_its_variable_and_recorded(capsys):
    my_focus = "\n...\n"
    assert lab.use(my_focus) == find("my_focus").ours()
    assert progress.exercise_results() == {}
    my_focus = "Keep bookings, refunds and whatever is unresolved."
    lab.check(my_focus)
    assert lab.use(my_focus) is my_focus
    assert progress.exercise_results() == {"my_focus": True}
    with pytest.raises(lab.OvilloError, match="my_brief, my_summary, my_focus"):
        lab.check("some other text")
