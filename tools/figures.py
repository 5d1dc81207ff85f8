"""The tables of docs/figures.md: `python tools/figures.py [NN ...] [--lang es] [--usual]`."""

import argparse
from collections.abc import Iterator, Mapping
from itertools import groupby

from measure import MEASURES, SEEDS, Runs, means, measure, runs_of
from ovillo.simulator.assumptions import Assumptions
from ovillo.syllabus import title
from ovillo.translation import LANGUAGES, set_language

MOVES = 0.1  # a switch moves a figure if it changes it by this share of its column's largest

Means = Mapping[str, Mapping[str, float]]


def tables(runs: Runs, flipped: Mapping[str, Means]) -> Iterator[str]:
    """A table for each run of conditions that have the same figures."""
    usual = means(runs)
    for columns, group in groupby(usual, key=lambda condition: list(usual[condition])):
        conditions = list(group)
        yield f"\n| | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}"
        for condition in conditions:
            cells = (
                _cell(usual[condition][x], [other[condition][x] for other in flipped.values()])
                for x in columns
            )
            is_fixed = all(run == runs[condition][0] for run in runs[condition])
            yield f"| {condition}{' †' * is_fixed} | {' | '.join(cells)} |"
        if flipped:
            table = {condition: usual[condition] for condition in conditions}
            movers = [f"`{name}`" for name, other in flipped.items() if moves(table, other)]
            yield f"\nRests on: {', '.join(movers) or 'no switch'}."


def moves(usual: Means, other: Means) -> bool:
    return any(
        abs(other[condition][name] - figure) > MOVES * max(row[name] for row in usual.values())
        for condition, figures in usual.items()
        for name, figure in figures.items()
    )


def _cell(usual: float, others: list[float]) -> str:
    low, high = (_rounded(end([usual, *others])) for end in (min, max))
    return _rounded(usual) if low == high else f"{_rounded(usual)} ({low}–{high})"


def _rounded(figure: float) -> str:
    return f"{float(f'{figure:.2g}'):,.0f}" if figure >= 10 else f"{round(figure, 1):g}"


def main() -> None:
    known = sorted(path.stem[-2:] for path in MEASURES.glob("measure_*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", metavar="NN", help=f"Default: {' '.join(known)}.")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--usual", action="store_true", help="Flip no switch: much quicker.")
    arguments = parser.parse_args()
    if unknown := set(arguments.lessons) - set(known):
        parser.error(f"no measure for lesson {', '.join(sorted(unknown))}")
    set_language(arguments.lang)
    switches = [] if arguments.usual else Assumptions.switches()
    for lesson in arguments.lessons or known:
        flipped = {name: measure(lesson, SEEDS, name) for name in switches}
        lines = tables(runs_of(lesson, SEEDS), flipped)
        print(f"\n## {lesson} {title(lesson)}", *lines, sep="\n", flush=True)


if __name__ == "__main__":
    main()
