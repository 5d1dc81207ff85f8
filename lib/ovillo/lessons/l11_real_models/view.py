"""A real model's results, beside the simulator's on the very same requests."""

from collections.abc import Callable, Mapping, Sequence

from ovillo.comparison.choose import choose_model
from ovillo.errors import OvilloError
from ovillo.lessons.l11_real_models.experiment import (
    ConditionTally,
    ModelAnswer,
    ProbeDesign,
    Results,
    run_design,
    run_recorded,
    wilson,
)
from ovillo.lessons.l11_real_models.recorded_requests import recorded_requests
from ovillo.models.model import Model, block_text, blocks_of, model_name
from ovillo.models.recorded import Recorded
from ovillo.translation import t
from ovillo.ui import html
from ovillo.ui.html import Bar
from ovillo.ui.markup import Html, bold, span
from ovillo.ui.style import BLUE, GREEN, SMALL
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
    if topic not in TOPICS:
        raise OvilloError(t("real_models.no_topic", topic=topic, known=", ".join(TOPICS)))
    real = run_recorded(Recorded(), TOPICS[topic])
    panes = {
        t("real_models.value"): _bars(real, lambda tally: tally.right),
        t("real_models.cited"): _bars(real, lambda tally: tally.cited),
    }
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
    names = {t(f"real_models.condition.{condition}"): condition for condition in TOPICS["all"]}
    return chooser(t("real_models.choose"), names, _answers, start)


def run_probe(design: ProbeDesign, tokens: int = 16_000, model: str | Model | None = None) -> Html:
    """Ask for twenty facts, each placed by `design` first, midway and last in `tokens` of noise."""
    results = run_design(design, choose_model(model, window=max(2 * tokens, 1_000)), tokens)
    size = html.number(next(iter(results.tallies.values())).tokens)
    bars = _bars(results, lambda tally: tally.right)
    chart = _chart(
        t("real_models.title.probe"), bars, results, t("real_models.probe_size", tokens=size)
    )
    made_by = html.made_by(results.model, results.estimated)
    return html.stack(Html(chart, made_by), _warnings(results), name="probe")


def _warnings(results: Results) -> Html | None:
    cut_off = t("real_models.cut_off", count=results.cut_off) if results.cut_off else ""
    words = f"{results.stopped} {cut_off}".strip()
    return html.note(words, "bad") if words else None


def _chart(title: str, bars: Html, results: Results, caption: str) -> Html:
    counts = " / ".join(dict.fromkeys(str(tally.n) for tally in results.tallies.values()))
    how_to_read = html.small(f"{t('real_models.how_to_read', n=counts)} {caption}")
    return Html(html.heading(title), bars, how_to_read)


def _bars(results: Results, count: Callable[[ConditionTally], int]) -> Html:
    bars = [
        Bar(
            t(f"real_models.condition.{condition}"),
            round(100 * count(tally) / tally.n),
            _interval(count(tally), tally.n),
            GREEN if "notes" in condition else BLUE,
        )
        for condition, tally in results.tallies.items()
    ]
    return html.bars("", bars, "%")


def _provenance() -> str:
    return t("real_models.provenance", **Recorded().recording.about)


def _table(real: Results, others: Sequence[Results]) -> Html:
    headers = [
        t("real_models.history"),
        t("real_models.tokens"),
        t("real_models.in_request"),
        t("real_models.took_look_alike"),
    ]
    holds_answer = recorded_requests().holds_answer
    rows = [
        [
            t(f"real_models.condition.{condition}"),
            tally.tokens,
            f"{sum(holds_answer(condition, a.fact) for a in tally.answers)}/{tally.n}",
            f"{sum(answer.has_look_alike for answer in tally.answers)}/{tally.n}",
            *(_share(results.tallies, condition) for results in (real, *others)),
        ]
        for condition, tally in real.tallies.items()
    ]
    models = [
        t("real_models.right_by", model=model_name(results.model)) for results in (real, *others)
    ]
    return html.table([*headers, *models], rows, t("real_models.table_caption"))


def _share(tallies: Mapping[str, ConditionTally], condition: str) -> Html | None:
    tally = tallies.get(condition)
    return share(tally.right, tally.n) if tally else None


def share(count: int, n: int) -> Html:
    """A count, with its interval."""
    low, high = _interval(count, n)
    interval = span(SMALL, f"{low}–{html.percent(high / 100)}")
    return span("white-space:nowrap", bold(f"{count}/{n}"), " ", interval)


def _interval(right: int, n: int) -> tuple[int, int]:
    low, high = wilson(right, n)
    return round(100 * low), round(100 * high)


def _answers(condition: str) -> Html:
    answers = run_recorded(Recorded(), [condition]).tallies[condition].answers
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
    rows = [(_verdict(answer), _beside_the_truth(answer)) for answer in answers]
    return html.table([t("real_models.verdict"), t("real_models.said")], rows)


def _verdict(answer: ModelAnswer) -> str:
    if answer.has_value:
        return t("real_models.right" if answer.has_place else "real_models.wrong_place")
    return t("real_models.look_alike" if answer.has_look_alike else "real_models.wrong_value")


def _beside_the_truth(answer: ModelAnswer) -> Html:
    fact = answer.fact
    truth = t("real_models.truth", name=fact.name, value=fact.value, path=fact.path, line=fact.line)
    faultless = answer.has_value and answer.has_place
    return Html(html.pre(answer.reply.text), html.small("" if faultless else truth))
