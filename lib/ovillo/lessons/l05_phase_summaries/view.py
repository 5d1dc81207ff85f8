"""What phase 2 did with each hand-over: the figures, and the tests themselves."""

from collections.abc import Sequence

from ovillo.comparison.readings import readings
from ovillo.lessons.l05_phase_summaries.experiment import PhaseTwo, WrittenTest
from ovillo.translation import t
from ovillo.ui.html import Cell, details, made_by, note, pre, small, stack, table
from ovillo.ui.markup import Html
from ovillo.ui.showing import view_of


@view_of.register
def phase_two_view(first: PhaseTwo, *others: PhaseTwo) -> Html:
    """One row for each hand-over, and under them the tests, folded away."""
    phases = first, *others
    rows = [_row(phase, name) for phase in phases for name in phase.tests]
    figures = table([t(f"phases.{x}") for x in rows[0]], [[*row.values()] for row in rows])
    groups = [(name, tests) for phase in phases for name, tests in phase.tests.items()]
    listings = [
        details(t("phases.the_tests", name=name), _listing(tests))
        if len(groups) > 1
        else _listing(tests)
        for name, tests in groups
    ]
    warning = note(t("phases.read_first")) if any(_unrun(tests) for _, tests in groups) else None
    sources = dict.fromkeys(made_by(phase.model, phase.estimated) for phase in phases)
    return Html(stack(figures, warning, Html(listings)), sources, name="phase 2")


def _row(phase: PhaseTwo, name: str) -> dict[str, Cell]:
    figures, tests = phase.figures(name), phase.tests[name]
    passed = None if _unrun(tests) else f"{figures['passed']} / {len(tests)}"
    return {"handed_over": name, **figures, "passed": passed}


def _unrun(tests: Sequence[WrittenTest]) -> bool:
    return any(test.failure is None for test in tests)


def _listing(tests: Sequence[WrittenTest]) -> Html:
    reading = [small(line) for test in tests[:1] for line in readings(test.trace)[-1:]]
    return Html([details(_verdict(test), pre(test.code, None)) for test in tests], reading)


def _verdict(test: WrittenTest) -> str:
    outcome = "not_run" if test.failure is None else "fails" if test.failure else "passes"
    return t(f"phases.{outcome}", task=test.task, why=test.failure)
