"""Turns a teacher's file into questions, and says everything that is wrong with it at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ovillo.errors import OvilloError
from ovillo.storage import name_of
from ovillo.study.questions import Question, say
from ovillo.study.teacher_questions import from_sheet, from_yaml
from ovillo.study.teacher_questions.draft import Draft
from ovillo.translation import t

YAML_SUFFIXES = (".yaml", ".yml", ".json")
_ENOUGH_TO_SHOW_A_HABIT = 5


@dataclass(frozen=True)
class Reading:
    """A problem keeps a question out and stops the file being used. A remark is only advice.

    `places` says where each question is, by its id, and `columns` how the headings were read.
    """

    questions: list[Question]
    problems: list[str]
    remarks: list[str]
    places: dict[str, str]
    columns: list[str]


def load(path: Path) -> list[Question]:
    """Every question of a file, or an error: an exam must not silently lack some."""
    reading = check(path)
    if reading.problems:
        raise OvilloError("\n".join([t("teacher.unusable", path=path), *reading.problems]))
    return reading.questions


def check(path: Path) -> Reading:
    reader = from_yaml if path.suffix.lower() in YAML_SUFFIXES else from_sheet
    drafts = reader.read(path.expanduser())
    if not drafts.questions:
        raise OvilloError(t("teacher.empty", path=path))
    ignored = [t("teacher.ignored", name=name) for name in dict.fromkeys(drafts.ignored)]
    reading = Reading([], [], ignored, {}, drafts.columns)
    for draft in drafts.questions:
        question = draft.build(name_of(Path(path.stem)))
        if question.id in reading.places:
            draft.problems.append(t("teacher.same_question", place=reading.places[question.id]))
        reading.places.setdefault(question.id, draft.place)
        if draft.problems:
            reading.problems.extend(_at(draft, draft.problems))
        else:
            reading.questions.append(question)
            reading.remarks.extend(_at(draft, draft.remarks))
    reading.remarks.extend(_giveaways(reading.questions))
    return reading


def _at(draft: Draft, texts: list[str]) -> list[str]:
    return [f"{draft.place}: {text}" for text in dict.fromkeys(texts)]


def _giveaways(questions: Sequence[Question]) -> Iterator[str]:
    single = [question for question in questions if len(question.key) == 1]
    longest = sum(
        max(
            question.options, key=lambda option: (len(say(option.text)), not option.correct)
        ).correct
        for question in single
    )
    if len(single) >= _ENOUGH_TO_SHOW_A_HABIT and 2 * longest > len(single):
        yield t("teacher.longest_wins", longest=longest, total=len(single))
