"""What an agent or a subagent said, with the model that said it."""

from collections.abc import Sequence

from ovillo.agent.findings import Summary
from ovillo.agent.loop import Agent
from ovillo.agent.subagents import Report
from ovillo.agent.trace import Answered
from ovillo.comparison.readings import reading_of, readings
from ovillo.translation import t
from ovillo.ui.html import made_by, note, number, pre, small
from ovillo.ui.markup import Html
from ovillo.ui.showing import view_of


@view_of.register
def text_view(text: str, max_lines: int | None = 30, *, by: Agent | None = None) -> Html:
    """A text. `by` is the agent whose answer it is, so that its model is named."""
    source = by and made_by(by.model.label, by.model.estimated)
    reading = by and reading_of(text, by.trace)
    doubt = by and _doubt([a for a in by.trace.of(Answered) if a.answer == text])
    return Html(pre(text, max_lines), doubt, reading and small(reading), source, name="text")


@view_of.register
def summary_view(summary: Summary, max_lines: int | None = 30) -> Html:
    return pre(str(summary), max_lines)


@view_of.register
def report_view(report: Report, max_lines: int | None = 30) -> Html:
    """What a subagent handed back, and how much it read to get there."""
    trace = report.trace
    sizes = t(
        "team.report",
        calls=trace.tool_calls(),
        peak=number(trace.peak_tokens(None)),
        tokens=number(report.summary.tokens),
    )
    body = note(report.error, "bad") if report.error else pre(str(report.summary), max_lines)
    reading = [small(line) for line in readings(trace)[-1:]]
    doubt, source = _doubt(trace.of(Answered)), made_by(trace.model, trace.estimated)
    return Html(body, doubt, reading, small(sizes), source, name="report")


def _doubt(answers: Sequence[Answered]) -> Html | None:
    failed = answers and answers[-1].objection
    return note(t("conversation.unverified"), "bad") if failed else None
