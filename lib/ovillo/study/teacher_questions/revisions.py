"""Keeps a learner's copies of a teacher's questions in step with the teacher's file."""

import re
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ovillo.errors import OvilloError
from ovillo.study import progress
from ovillo.study.progress import Progress
from ovillo.study.questions import Copy, Option, Question
from ovillo.study.teacher_questions import reading
from ovillo.translation import t

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", *reading.YAML_SUFFIXES)


def load(path: Path) -> list[Question]:
    """A file's questions, for a learner who is about to be asked them."""
    questions, file = reading.load(path), path.expanduser().absolute()
    with progress.changing() as now:
        _revise(now, list(now.copies.values()), file, questions)
        for question in questions:
            now.copies.setdefault(question.id, Copy(**dict(question), file=str(file)))
    return questions


def reread() -> list[str]:
    """Read again each file that is still there, and return a warning for any that is faulty."""
    warnings, copies = [], progress.read().copies.values()
    for file in dict.fromkeys(_source(copy) for copy in copies if not copy.outlived):
        if path := _find(file):
            try:
                questions = reading.load(path)
            except OvilloError:
                warnings.append(t("teacher.not_reread", path=path))
                continue
            with progress.changing() as now:
                theirs = (copy for copy in now.copies.values() if _source(copy) == file)
                moved = [copy.model_copy(update={"file": str(path)}) for copy in theirs]
                _revise(now, moved, path, questions)
    return warnings


def as_first_saved(stem: str) -> str:
    """A browser saves the second download of `week3.csv` as `week3 (1).csv`."""
    return re.sub(r" ?\(\d+\)$", "", stem)


def _source(copy: Copy) -> Path:
    """The first release kept no path, and a question's id has only the file's name."""
    return Path(copy.file or f"{copy.collection}.csv")


def _find(file: Path) -> Path | None:
    """Where it was; or, if the workspace has moved or no path was kept, beside the notebook."""
    suffixes = [file.suffix] if file.is_absolute() else _SUFFIXES
    with suppress(OSError):
        if file.is_absolute() and file.is_file():
            return file
        beside = (Path(file.stem + suffix).absolute() for suffix in suffixes)
        return max(filter(Path.is_file, beside), key=lambda p: p.stat().st_mtime, default=None)
    return None


def _revise(now: Progress, copies: list[Copy], file: Path, questions: Sequence[Question]) -> None:
    """Bring up to date those of `copies` that `file` still has, and withdraw those it dropped."""
    answered, dropped, is_revision = now.latest, [], False
    for old in copies:
        same_file = not old.outlived and _is_version_of(_source(old), file)
        new = _successor(old, questions, same_file)
        rekeyed = new is not None and _key_differs(old, new)
        if new and (same_file or rekeyed or new.id == old.id):
            when = time.time() if rekeyed and old.id in answered else old.corrected
            fields = dict(new) | {"id": old.id, "file": str(file), "corrected": when}
            now.copies[old.id] = Copy.model_validate(fields)
            _rekey_running_exam(now, now.copies[old.id])
            is_revision |= same_file
        elif same_file:
            dropped.append(old)
    for old in dropped:
        if is_revision:
            del now.copies[old.id]
        else:
            now.copies[old.id] = old.model_copy(update={"outlived": True})


def _is_version_of(earlier: Path, file: Path) -> bool:
    names = {as_first_saved(path.stem) for path in (earlier, file)}
    return len(names) == 1 and earlier.parent in (file.parent, Path())


def _successor(old: Question, questions: Sequence[Question], same_file: bool) -> Question | None:
    """By its id; by its words, in a version of its file; by its words and options, in any."""
    if same_id := next((new for new in questions if new.id == old.id), None):
        return same_id
    alike = [new for new in questions if (new.stem, new.exhibit) == (old.stem, old.exhibit)]
    if len(alike) != 1 or not same_file:
        alike = [new for new in alike if _by_text(new).keys() == _by_text(old).keys()]
    return alike[0] if len(alike) == 1 else None


def _by_text(question: Question) -> dict[str, Option]:
    return {repr(sorted(option.text.items())): option for option in question.options}


def _key_differs(old: Question, new: Question) -> bool:
    """Whether an option went from right to wrong, or back. Mending a typo is no correction."""
    before, after = _by_text(old), _by_text(new)
    return any(before[text].correct != after[text].correct for text in before.keys() & after.keys())


def _rekey_running_exam(now: Progress, revised: Question) -> None:
    """The options stay where they were shown, so that a chosen letter means what it did."""
    for response in now.running.responses if now.running else ():
        shown = response.question
        if shown.id == revised.id and _by_text(shown).keys() == _by_text(revised).keys():
            options = tuple(map(_by_text(revised).get, _by_text(shown)))
            response.question = shown.model_copy(update={"options": options})
