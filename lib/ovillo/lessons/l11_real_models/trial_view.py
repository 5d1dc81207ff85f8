"""A real model's trials: the counts, and one exchange word for word beside the simulator's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from ovillo.agent.trace import MAIN, Answered, Called, Event
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.choose import choose_model
from ovillo.comparison.views.conversation import event_row, labelled_rows
from ovillo.lessons.l11_real_models.shares import Share
from ovillo.lessons.l11_real_models.trial_file import SHIPPED_TRIALS, Trial, TrialFile
from ovillo.lessons.l11_real_models.trials import CONDITIONS, TRIALS, draw_facts, run_trial
from ovillo.lessons.l11_real_models.view import require_known, truth
from ovillo.models.model import block_text
from ovillo.translation import t
from ovillo.ui import html
from ovillo.ui.html import Text
from ovillo.ui.markup import Html
from ovillo.ui.widget import Panel, chooser

#: Each experiment's conditions, and what is counted in them.
EXPERIMENTS = {
    "stale": (("edit", "edit_bounce", "edit_quote"), ("right", "looked", "wrong_unwarned")),
    "compaction": (
        ("compact", "compact_remember", "compact_focus", "compact_name", "compact_notes"),
        ("kept", "right", "looked"),
    ),
    "subagents": (
        tuple(condition for condition in CONDITIONS if condition.startswith("subagent")),
        ("right", "looked"),
    ),
}


@cache
def recorded_trials() -> TrialFile:
    return TrialFile.load(SHIPPED_TRIALS)


def trials_of(condition: str) -> list[Trial]:
    """The shortest names first, since the first is the one that a lesson shows."""
    trials = (trial for trial in recorded_trials().trials if trial.condition == condition)
    return sorted(trials, key=lambda trial: (len(trial.fact.name), trial.fact.name))


def real_trials(experiment: str) -> Html:
    """How a real model fared in the loop: `"stale"`, `"compaction"` or `"subagents"`."""
    require_known(experiment, EXPERIMENTS)
    conditions, measures = EXPERIMENTS[experiment]

    def row(condition: str) -> list[Text]:
        shares = (Share.of(trials_of(condition), measure).cell() for measure in measures)
        return [t(f"trials.condition.{condition}"), *shares]

    headers = ["", *(t(f"trials.measure.{measure}") for measure in measures)]
    table = html.table(headers, map(row, conditions), f"{t('trials.intervals')} {_provenance()}")
    return Html(table, name=f"real trials: {experiment}")


def real_exchange(condition: str | None = None) -> Html | Panel:
    """One recorded trial, beside the simulator on the same one. With no condition, a menu."""
    if condition is None:
        names = {t(f"trials.condition.{name}"): name for name in CONDITIONS}
        return chooser(t("trials.choose"), names, real_exchange, "edit_quote")
    require_known(condition, CONDITIONS)
    real, how_usual = _typical(condition)
    panes = {t("trials.real", name=real.trace.model): _exchange(real)}
    facts = draw_facts(repo := sample_repo().scratch())[:TRIALS]
    names_drawn = [fact.name for fact in facts]
    if real.fact.name in names_drawn:  # the sample repo may have changed since
        n = names_drawn.index(real.fact.name)
        simulated = run_trial(choose_model("simulated"), repo, condition, facts, n)
        panes = {t("trials.simulated"): _exchange(simulated), **panes}
    return Html(
        html.heading(t(f"trials.condition.{condition}")),
        html.side_by_side(panes),
        html.small(f"{how_usual} {_provenance()}"),
        name=f"real exchange: {condition}",
    )


def _typical(condition: str) -> tuple[Trial, str]:
    """The first trial with the commonest outcome. A compaction is shown only where it lost."""
    trials, among = trials_of(condition), "trials.among_all"
    if condition.startswith("compact"):
        lost = {plain.fact for plain in trials_of("compact") if not plain.kept}
        trials, among = [one for one in trials if one.fact in lost], "trials.among_lost"
    outcomes = [(one.right, one.looked) for one in trials]
    [(usual, count)] = Counter(outcomes).most_common(1)
    return trials[outcomes.index(usual)], t(among, count=count, n=len(trials))


def _exchange(trial: Trial) -> Html:
    words = f"{trial.error} {truth(trial.fact)}".strip()
    verdict = html.note(words, "good" if trial.right else "bad")
    return html.stack(labelled_rows(_rows(trial)), verdict)


def _rows(trial: Trial) -> Iterator[tuple[str, Text]]:
    """A session's other look-ups are left out. What the model was handed instead is shown."""
    turn = trial.last_turn
    if not trial.others:
        yield from _shown(trial.trace.events)
        return
    before = trial.trace.events[: -len(turn)]
    found = [e.answer for e in before if isinstance(e, Answered) and trial.fact.name in e.answer]
    yield t("trials.earlier"), "\n".join([*found, t("trials.others", count=len(trial.others))])
    if call := trial.summary_call:
        order = block_text(call.request.messages[0]["content"][-1])
        if focus := order.partition("\n")[2]:
            yield t("conversation.user"), focus
        yield t("trials.summary"), trial.summary
    for first_call in [event for event in turn if isinstance(event, Called)][:1]:
        for block in first_call.request.messages[-1]["content"][:-1]:
            yield t("trials.notes"), block_text(block)
    yield from _shown(turn)


def _shown(events: Sequence[Event]) -> Iterator[tuple[str, Text]]:
    return (event_row(replace(e, agent=MAIN)) for e in events if not isinstance(e, Called))


def _provenance() -> str:
    return t("real_models.provenance", **recorded_trials().about)
