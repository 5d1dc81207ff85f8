"""Turns a teacher's file into questions, and says everything that is wrong with it at once."""

import hashlib
import re
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ovillo.base import storage
from ovillo.base.errors import OvilloError
from ovillo.base.tables import as_typed
from ovillo.base.translation import LANGUAGES, t
from ovillo.base.words import fold
from ovillo.study.questions import LETTERS, MAX_OPTIONS, Option, Question, Words, positions, say
from ovillo.study.selection import find_topic
from ovillo.study.teacher_questions import from_sheet, from_yaml
from ovillo.study.teacher_questions.draft import Draft, Slot

_NEEDS_ITS_PLACE = re.compile(r"\b(of the above|las anteriores|los anteriores)\b", re.IGNORECASE)
_ENOUGH_TO_SHOW_A_HABIT = 5


@dataclass(frozen=True)
class Reading:
    """A problem keeps a question out and stops the file being used. A remark is only advice."""

    questions: list[Question]
    problems: list[str]
    remarks: list[str]


def load(path: Path) -> list[Question]:
    """Every question of a file, or an error: an exam must not silently lack some."""
    reading = check(path)
    if reading.problems:
        raise OvilloError("\n".join([t("teacher.unusable", path=path), *reading.problems]))
    return reading.questions


def check(path: Path) -> Reading:
    drafts, ignored = _drafts(path.expanduser())
    reading = Reading([], [], [t("teacher.ignored", name=name) for name in ignored])
    lines: dict[str, int] = {}
    for draft in drafts:
        question = _question(draft, path.stem)
        if question.id in lines:
            draft.problems.append(t("teacher.same_question", line=lines[question.id]))
        lines.setdefault(question.id, draft.line)
        if draft.problems:
            reading.problems.extend(_at(draft, text) for text in dict.fromkeys(draft.problems))
        else:
            reading.questions.append(question)
            reading.remarks.extend(_at(draft, text) for text in _remarks(question))
    reading.remarks.extend(_giveaways(reading.questions))
    return reading


def _drafts(path: Path) -> tuple[list[Draft], list[str]]:
    try:
        if path.suffix.lower() in (".yaml", ".yml", ".json"):
            drafts, ignored = from_yaml.read(as_typed(storage.read_text(path)))
        else:
            drafts, ignored = from_sheet.read(path)
        if not drafts:
            raise OvilloError(t("teacher.empty"))
    except OvilloError as error:
        raise OvilloError(f"{path}: {error}".replace(f"{path}: {path}", str(path))) from error
    return drafts, ignored


def _difficulty(draft: Draft) -> int:
    """A spreadsheet may have saved 2 as `2.0` or `2,00`."""
    written = _plain(draft, "difficulty") or "2"
    with suppress(ValueError):
        if (level := float(written.replace(",", "."))) in (1, 2, 3):
            return int(level)
    draft.problems.append(t("teacher.bad_difficulty", value=written))
    return 2


def _question(draft: Draft, collection: str) -> Question:
    """Ids begin with the file's name, so question 1 of two files is not taken for one question."""
    stem = _words(draft, "stem")
    if not stem:
        draft.problems.append(t("teacher.no_stem"))
    options = _options(draft)
    exhibit = _words(draft, "exhibit")
    content = repr([stem, exhibit, [option.text for option in options]])
    name = _plain(draft, "id") or hashlib.sha256(content.encode()).hexdigest()[:8]
    topic = _plain(draft, "topic") or "own"
    return Question(
        id=f"{collection}/{name}",
        topic=find_topic(topic) or topic,
        difficulty=_difficulty(draft),
        use="own",
        stem=stem,
        exhibit=exhibit or None,
        options=options,
    )


def _options(draft: Draft) -> tuple[Option, ...]:
    texts = {letter: words for letter in LETTERS if (words := _words(draft, "text", letter))}
    answer = _plain(draft, "answer")
    key = {LETTERS[index] for index in positions(answer, MAX_OPTIONS) or ()}
    if len(texts) < 2:
        draft.problems.append(t("teacher.option_count", most=MAX_OPTIONS))
    elif not answer:
        draft.problems.append(t("teacher.no_answer"))
    elif not key or not key <= texts.keys():
        draft.problems.append(t("teacher.bad_answer", value=answer, letters=", ".join(texts)))
    elif key == texts.keys():
        draft.problems.append(t("teacher.all_correct"))
    if len({say(words) for words in texts.values()}) < len(texts):
        draft.problems.append(t("teacher.same_options"))
    overall = _words(draft, "why")
    return tuple(
        Option(
            text=words,
            why=_words(draft, "why", letter) or (overall if letter in key else {}),
            correct=letter in key,
            misconception=None if letter in key else _plain(draft, "misconception", letter) or None,
        )
        for letter, words in texts.items()
    )


def _words(draft: Draft, field: str, letter: str = "") -> Words:
    """Text that names no language serves both. Only an exhibit keeps its indentation."""

    def tidy(text: str) -> str:
        return textwrap.dedent(text).strip("\n").rstrip() if field == "exhibit" else text.strip()

    shared = tidy(draft.texts.get(Slot(field, letter), ""))
    written = {each: tidy(draft.texts.get(Slot(field, letter, each), "")) for each in LANGUAGES}
    return {language: text or shared for language, text in written.items() if text or shared}


def _plain(draft: Draft, field: str, letter: str = "") -> str:
    return " ".join(next(iter(_words(draft, field, letter).values()), "").split())


def _at(draft: Draft, text: str) -> str:
    return t("teacher.at_line", line=draft.line, text=text)


def _remarks(question: Question) -> Iterator[str]:
    texts = [question.stem, *(option.text for option in question.options)]
    translated = any(len(set(words.values())) > 1 for words in texts)
    if translated and any(len(words) == 1 for words in texts):
        yield t("teacher.half_translated")
    if not any(option.why for option in question.options):
        yield t("teacher.no_explanation")
    if any(_NEEDS_ITS_PLACE.search(fold(say(option.text))) for option in question.options):
        yield t("teacher.needs_its_place")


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
