"""Briefs, summaries and focus texts are judged by what they do."""

import pytest

from measure import Cells
from ovillo import lab
from ovillo.exercises.cases import try_cases
from ovillo.exercises.registry import find
from ovillo.lessons.l04_subagents.exercises import brief_for
from ovillo.lessons.l05_phase_summaries.experiment import written_tests
from ovillo.lessons.l07_compaction.focus import DETOURS, NEEDED, kept_with
from ovillo.study import progress
from ovillo.translation import t

HELPERS = (
    "The test helpers are in packages/notifications/preview_data.py: `canned_traveller`, "
    "`canned_leg`, `canned_quote`, `canned_payment`, `canned_booking`, `canned_refund_request`. "
    "Import them instead of writing your own."
)
TEMPLATES = [
    "{question} I want {wanted}. Back up every statement with a path and line so I can verify it. "
    "Be brief: {max_tokens} tokens.",
    "{question} Return only {wanted}; skip classes and functions, and do not paste code. One "
    "finding per line with path and line. Max {max_tokens} tokens.",
    "{question} Devolveme {wanted}, cada una con ruta y línea. No incluyas clases ni funciones. "
    "Máximo {max_tokens} tokens.",
]
SALAD = "{question} {wanted} profile deadline {max_tokens} tokens"


def judged(name, answer):
    return try_cases(find(name), answer, 0)


def filled(template):
    wanted = "constants and their values"
    return template.format(question="Survey `{package}`.", wanted=wanted, max_tokens=200)


@pytest.mark.parametrize("name", ["my_brief", "my_summary", "my_focus"])
def test_ours_passes_with_its_reading_and_no_waste(name, language):
    verdict = judged(name, find(name).ours())
    assert verdict.passed, verdict
    [reading] = verdict.remarks
    assert t("reading.line", reading="")[:-1] in reading


@pytest.mark.parametrize("brief", [filled(each) for each in TEMPLATES])
def test_a_brief_that_passes_finds_the_two_constants_in_the_run(brief):
    assert judged("my_brief", brief).passed
    coordinator = lab.new_agent(model=lab.Simulated(direct=True))
    tasks = [
        lab.Task(p, brief.replace("{package}", f"packages/{p}")) for p in lab.packages_to_survey()
    ]
    team = lab.Subagents(max_tokens=200, write_brief=lambda question, size: question)
    verdict = lab.integrate(coordinator, team.fan_out(coordinator, tasks))
    assert "CUTOFF_HOURS = 37" in verdict and "CUTOFF_HOURS = 73" in verdict


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("my_brief", filled(SALAD), "does not ask where"),
        ("my_brief", "List the constants, with path and line.", "has no `{package}`"),
        ("my_brief", "purple monkey {package} dishwasher", "spent its room"),
        (
            "my_brief",
            "List everything in {package} but the constants, with paths.",
            "spent its room",
        ),
        ("my_brief", "Paste every file in {package}, with path and line.", "pasted code"),
        (
            "my_brief",
            "List the constants of {package} with path and line, in 60 tokens.",
            "stops before",
        ),
        ("my_summary", "purple monkey dishwasher", "wrote its own"),
        ("my_summary", f"{HELPERS.rpartition('. ')[0]}. Do not use them.", "wrote its own"),
        ("my_summary", "We found some handy helpers.", "had to hunt"),
        ("my_summary", HELPERS * 9, "the budget is 300"),
        ("my_focus", "purple monkey dishwasher", "Only 0% of the findings on `bookings`"),
        ("my_focus", "Forget bookings and refunds. Drop the open questions.", "Only 0%"),
        ("my_focus", f"Keep {', '.join(NEEDED + DETOURS)}.", "Only 0%"),
        ("my_focus", "Keep bookings and refunds, but not the open questions.", "question was lost"),
        ("my_focus", "word " * 5000, "It would fill the window"),
        ("my_focus", 7, "is a text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_text_that_fails_is_told_why(name, text, reason):
    verdict = judged(name, text)
    assert verdict.status == "failed"
    assert reason in verdict.problem


def test_waste_is_remarked_on_but_passes():
    verdict = judged("my_brief", "Survey {package}, constants first, with path and line.")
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


def test_the_function_exercises_read_what_they_are_given(language):
    def writes(template):
        return lambda question, wanted, max_tokens: template.format(**locals())

    def focus(template):
        def write_focus(leads):
            packages = {path.split("/")[1] for path in leads.values()}
            parts = {"packages": packages, "names": leads, "paths": leads.values()}
            return template.format(**{key: ", ".join(items) for key, items in parts.items()})

        return write_focus

    assert judged("brief_for", writes(TEMPLATES[0])).passed
    assert judged("brief_for", brief_for).passed
    assert not judged("brief_for", writes(SALAD)).passed
    assert judged(
        "write_focus", focus("Keep {names}, in {paths}, and any unresolved questions.")
    ).passed
    assert not judged(
        "write_focus", focus("Forget {packages}, {names}. Drop the open questions.")
    ).passed


def test_a_summary_function_that_puts_the_topic_last_fails():
    ours = find("summarise_phase").solution
    verdict = judged("summarise_phase", lambda *given: "\n".join(ours(*given).split("\n")[::-1]))
    assert "go first" in verdict.problem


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
