"""A real model's results, beside the simulator's on the very same requests."""

from collections.abc import Collection, Sequence
from statistics import fmean

from ovillo.codebase.symbols import Symbol
from ovillo.comparison.choose import choose_model
from ovillo.errors import OvilloError
from ovillo.lessons.l11_real_models.experiment import (
    ModelAnswer,
    ProbeDesign,
    Results,
    run_design,
    run_recorded,
)
from ovillo.lessons.l11_real_models.recorded_requests import recorded_requests
from ovillo.lessons.l11_real_models.shares import Share
from ovillo.models.model import Model, block_text, blocks_of, model_name
from ovillo.models.recorded import Recorded
from ovillo.translation import t
from ovillo.ui import html
from ovillo.ui.html import Bar
from ovillo.ui.markup import Html
from ovillo.ui.style import BLUE, GREEN
from ovillo.ui.widget import Panel, chooser

BURIED = ("alone", "look_alikes", "more_look_alikes")
WITH_NOTES = ("buried_with_notes", "compacted", "compacted_with_notes")
TOPICS = {
    "buried": BURIED,
    "notes": ("more_look_alikes", *WITH_NOTES),
    "all": (*BURIED, "unrelated", *WITH_NOTES),
}
SHOWN = 4  # answers in view; the rest are folded away


def real_result(topic: str = "all") -> Html:
    """What a small real model was recorded to do: `"buried"`, `"notes"` or `"all"`.

    The first two cost nothing. `"all"` also puts the requests to the lesson's model, if it is live.
    """
    require_known(topic, TOPICS)
    real = run_recorded(Recorded(), TOPICS[topic])
    panes = {t(f"real_models.measure.{name}"): _bars(real, name) for name in ("right", "cited")}
    chart = _chart(t(f"real_models.title.{topic}"), html.side_by_side(panes), real, _provenance())
    if topic != "all":
        more = html.small(Html(t("real_models.more"), " ", html.lesson_link("11")))
        return html.stack(chart, more, name=f"real result: {topic}")
    others = [run_recorded(choose_model("simulated"), TOPICS[topic])]
    if (chosen := choose_model()).label not in (real.model, others[0].model):
        others.append(run_recorded(chosen, TOPICS[topic]))
    return html.stack(chart, _table(real, others), *map(_warnings, others), name="real result: all")


def real_answers(start: str = "look_alikes") -> Panel:
    """The recorded answers, word for word, and one whole request, for each condition."""
    names = {_condition(condition): condition for condition in TOPICS["all"]}
    return chooser(t("real_models.choose"), names, _answers, start)


def run_probe(design: ProbeDesign, tokens: int = 16_000, model: str | Model | None = None) -> Html:
    """Ask for twenty facts, each placed by `design` first, midway and last in `tokens` of noise."""
    results = run_design(design, choose_model(model, window=max(2 * tokens, 1_000)), tokens)
    size = t("real_models.probe_size", tokens=html.number(_tokens(results.answers["first"])))
    chart = _chart(t("real_models.title.probe"), _bars(results, "right"), results, size)
    made_by = html.made_by(results.model, results.estimated)
    return html.stack(Html(chart, made_by), _warnings(results), name="probe")


def require_known(name: str, known: Collection[str]) -> None:
    if name not in known:
        raise OvilloError(t("real_models.no_topic", topic=name, known=", ".join(known)))


def truth(fact: Symbol) -> str:
    return t("real_models.truth", name=fact.name, value=fact.value, path=fact.path, line=fact.line)


def _warnings(results: Results) -> Html | None:
    count = sum(answer.cut_off for answers in results.answers.values() for answer in answers)
    words = f"{results.stopped} {t('real_models.cut_off', count=count) if count else ''}".strip()
    return html.note(words, "bad") if words else None


def _chart(title: str, bars: Html, results: Results, caption: str) -> Html:
    counts = " / ".join(dict.fromkeys(str(len(each)) for each in results.answers.values()))
    how_to_read = html.small(f"{t('real_models.how_to_read', n=counts)} {caption}")
    return Html(html.heading(title), bars, how_to_read)


def _bars(results: Results, measure: str) -> Html:
    def bar(condition: str) -> Bar:
        share = Share.of(results.answers[condition], measure)
        label, colour = _condition(condition), GREEN if "notes" in condition else BLUE
        return Bar(label, round(100 * share.count / share.n), share.interval, colour)

    return html.bars("", map(bar, results.answers), "%")


def _table(real: Results, others: Sequence[Results]) -> Html:
    def row(condition: str) -> list[html.Cell]:
        answers = real.answers[condition]
        held = sum(recorded_requests().holds_answer(condition, each.fact) for each in answers)
        given = (results.answers.get(condition) for results in (real, *others))
        return [
            _condition(condition),
            _tokens(answers),
            str(Share(held, len(answers))),
            str(Share.of(answers, "took_look_alike")),
            *(Share.of(theirs, "right").cell() if theirs else None for theirs in given),
        ]

    columns = ("history", "tokens", "in_request", "took_look_alike")
    headers = [t(f"real_models.{column}") for column in columns]
    headers += (t("real_models.right_by", model=model_name(x.model)) for x in (real, *others))
    return html.table(headers, map(row, real.answers), t("real_models.table_caption"))


def _condition(name: str) -> str:
    return t(f"real_models.condition.{name}")


def _tokens(answers: Sequence[ModelAnswer]) -> int:
    return round(fmean(answer.reply.input_tokens for answer in answers))


def _provenance() -> str:
    return t("real_models.provenance", **Recorded().recording.about)


def _answers(condition: str) -> Html:
    answers = run_recorded(Recorded(), [condition]).answers[condition]
    request = recorded_requests().request(condition, answers[0].fact)
    turns = (
        f"[{message['role']}]\n" + "\n".join(map(block_text, blocks_of(message["content"])))
        for message in request.messages
    )
    whole = html.pre("\n\n".join([f"[system]\n{request.system}", *turns]), max_lines=None)
    return html.stack(
        _answer_table(answers[:SHOWN]),
        html.details(
            t("real_models.the_rest", count=len(answers) - SHOWN), _answer_table(answers[SHOWN:])
        ),
        html.details(t("real_models.whole_request"), whole),
        html.small(_provenance()),
    )


def _answer_table(answers: Sequence[ModelAnswer]) -> Html:
    def row(answer: ModelAnswer) -> tuple[str, Html]:
        beside = html.small("" if answer.cited else truth(answer.fact))
        return _verdict(answer), Html(html.pre(answer.reply.text), beside)

    return html.table([t("real_models.verdict"), t("real_models.said")], map(row, answers))


def _verdict(answer: ModelAnswer) -> str:
    if answer.right:
        return t("real_models.right" if answer.cited else "real_models.wrong_place")
    return t("real_models.look_alike" if answer.took_look_alike else "real_models.wrong_value")
