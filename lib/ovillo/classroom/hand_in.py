"""The one zip that a student hands in. docs/classroom.md describes the format."""

import io
import json
import re
import zipfile
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from ovillo import runner
from ovillo.classroom import grading, packing
from ovillo.classroom.gradebook import Gradebook
from ovillo.classroom.names import file_stem
from ovillo.classroom.running import OnProgress
from ovillo.classroom.work import COVER, FORMAT
from ovillo.errors import OvilloError
from ovillo.exercises.registry import all_exercises
from ovillo.storage import decode, write_atomic
from ovillo.study import progress
from ovillo.study.questions import say
from ovillo.translation import language, t


@dataclass(frozen=True)
class Receipt:
    """What is in the zip, and what the grader made of it. `book` has this one student."""

    path: Path
    files: tuple[str, ...]
    damaged: tuple[str, ...]
    book: Gradebook

    def contents(self, path: object) -> str:
        (student,) = self.book.students
        lines = [
            t("hand_in.written", path=path, name=student.name),
            t("hand_in.score", score=student.score, most=len(self.book.exercises)),
            *_about("passed", student.passed),
            *_about("to_read", student.pending),
            t("hand_in.files", files=", ".join(self.files)),
        ]
        return "\n".join(lines)

    def warnings(self) -> list[str]:
        """Wherever the zip differs from what last passed, and what would score nothing."""
        (student,), once = self.book.students, progress.exercise_results()
        marked, standing = (
            [each.id for each in self.book.exercises],
            student.passed + student.pending,
        )
        lost = [name for name in marked if once.get(name) and name not in standing]
        unsaved = [name for name in marked if packing.extract_name(name) in " ".join(self.files)]
        failed = [n for n, each in student.verdicts.items() if each.status == "failed"]
        failed = [name for name in failed if name not in lost]
        lines = [*_about("lost", lost), *_about("unsaved", unsaved), *_about("failed", failed)]
        if not (lines or student.score or student.pending):
            lines.append(t("hand_in.none_answered"))
        return [*lines, *(t("hand_in.damaged", file=file) for file in self.damaged)]

    def __str__(self) -> str:
        return "\n".join([self.contents(self.path), *self.warnings()])


def _about(kind: str, names: Collection[str]) -> list[str]:
    return [t(f"hand_in.{kind}", names=grading.as_code(names))] if names else []


def submit(
    workspace: Path, name: str, out: Path | None = None, tell: OnProgress = lambda done, total: None
) -> Receipt:
    """Zip the lessons, what their answers need and the quiz record, and grade that very zip."""
    if re.search("[\udc80-\udcff]", name):  # an ASCII locale hands over an accent as raw bytes
        name = decode(name.encode("utf-8", "surrogateescape"))
    name = " ".join(name.split())
    if not name:
        raise OvilloError(t("hand_in.no_name"))
    if not workspace.is_dir():
        raise OvilloError(t("hand_in.no_workspace", path=workspace))
    out = out or workspace / f"ovillo-{file_stem(name)}.zip"
    if out.exists() and not _is_hand_in(out):
        raise OvilloError(t("hand_in.in_the_way", path=out))
    saved = packing.Saved(workspace)
    files = saved.lessons()
    book = _graded(pack(name, files), tell)
    if more := saved.what_answers_need(book.students[0].verdicts):
        files = more | files  # these first, since nobody would expect them
        book = _graded(pack(name, files), tell)
    if not files:
        raise OvilloError(t("hand_in.no_notebooks", path=workspace))
    write_atomic(out, pack(name, files, book.students[0].passed))
    return Receipt(out, tuple(files), tuple(saved.damaged), book)


def pack(name: str, files: Mapping[str, bytes], receipt: Iterable[str] = ()) -> bytes:
    cover = {
        "format": FORMAT,
        "name": name,
        "made": datetime.now(UTC).isoformat(),
        "language": language(),
        "exercises": [exercise.id for exercise in all_exercises()],
        "receipt": list(receipt),
        "quiz": progress.summary(),
        "own_questions": {question.id: say(question.stem) for question in progress.own_questions()},
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file, data in {COVER: json.dumps(cover, indent=1).encode(), **files}.items():
            archive.writestr(file, data)
    return packed.getvalue()


def _graded(packed: bytes, tell: OnProgress) -> Gradebook:
    with runner.scratch_folder() as folder:
        write_atomic(folder / "ovillo.zip", packed)
        return grading.grade(folder, progress=tell)


def _is_hand_in(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return COVER in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False
