"""Which of the sample repo's packages the lesson on subagents surveys."""

from ovillo.codebase.packages import packages
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.answer_key import answer_key
from ovillo.comparison.cost import is_small

FEW = 6  # in a small run, besides the two that disagree


def packages_to_survey() -> list[str]:
    """Every package's name; in a small run, a few that still hold the disagreement."""
    folders = list(packages(sample_repo()))
    if is_small():
        disagreeing = (path.rpartition("/")[0] for path in answer_key()["bug"]["paths"])
        folders = sorted({*folders[:FEW], *disagreeing})
    return [folder.removeprefix("packages/") for folder in folders]
