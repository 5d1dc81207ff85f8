"""What phase 2 repeats and reuses, by what it is told of phase 1."""

from measure import Cells, Figures, Seeds
from ovillo.lessons.l05_phase_summaries.experiment import write_tests
from ovillo.techniques.phases import inject

OTHERS = ("a wrong summary", "a vague summary", "one name", "every finding")


def measure(cells: Cells, seeds: Seeds) -> Figures:
    for run in map(cells.with_seed, seeds):
        versions = {
            "nothing": run.tasks,
            **dict(zip(("a reminder", "the transcript"), run.tempting.values(), strict=True)),
            "the summary": run.informed,
            **{
                name: inject(summary, run.tasks)
                for name, summary in zip(OTHERS, run.summaries.values(), strict=True)
            },
        }
        phase = write_tests(run.explorer, versions)
        for name in versions:
            yield name, {figure.replace("_", " "): n for figure, n in phase.figures(name).items()}
