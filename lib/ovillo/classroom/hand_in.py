"""The one zip that a student hands in. docs/classroom.md describes the format."""

import io
import json
import re
import sys
import unicodedata
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from ovillo.classroom.downloads import COVER
from ovillo.classroom.program import Code
from ovillo.classroom.work import FORMAT
from ovillo.errors import OvilloError
from ovillo.exercises.notebook import Notebook, parse_notebook, parse_object
from ovillo.exercises.registry import all_exercises
from ovillo.exercises.result import CheckResult
from ovillo.storage import decode, name_of, write_atomic
from ovillo.study import progress
from ovillo.study.questions import say
from ovillo.techniques.words import unaccented
from ovillo.translation import language, t
from ovillo.workspace import is_earlier_copy

Names = tuple[str, ...]


@dataclass(frozen=True)
class Receipt:
    """What is in the zip. `lost` is what once passed its check and has no answer there."""

    path: Path
    name: str
    notebooks: int
    damaged: Names
    answered: Names
    broken: Names
    lost: Names

    def contents(self, path: object) -> str:
        lines = [t("hand_in.written", path=path, name=self.name, count=self.notebooks)]
        if self.answered:
            names = _listed(self.answered)
            lines.append(t("hand_in.answered", count=len(self.answered), names=names))
        return "\n".join(lines)

    def warnings(self) -> list[str]:
        lines = [t("hand_in.lost", names=_listed(self.lost))] if self.lost else []
        if self.broken:
            lines.append(t("hand_in.broken", names=_listed(self.broken)))
        if not (self.answered or lines):
            lines.append(t("hand_in.none_answered"))
        return [*lines, *(t("hand_in.damaged", file=file) for file in self.damaged)]

    def __str__(self) -> str:
        return "\n".join([self.contents(self.path), *self.warnings()])


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def submit(workspace: Path, name: str, out: Path | None = None) -> Receipt:
    """Zip every notebook that holds an exercise, as last saved, with the quiz record."""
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
    notebooks, damaged = _gather(workspace)
    if not notebooks:
        raise OvilloError(t("hand_in.no_notebooks", path=workspace))
    cover = {
        "format": FORMAT,
        "name": name,
        "made": datetime.now(UTC).isoformat(),
        "language": language(),
        "exercises": [exercise.id for exercise in all_exercises()],
        "quiz": progress.summary(),
        "own_questions": {question.id: say(question.stem) for question in progress.own_questions()},
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(COVER, json.dumps(cover, indent=1))
        for notebook, document in notebooks.items():
            archive.writestr(notebook.file, json.dumps(document, indent=1))
    write_atomic(out, packed.getvalue())
    return Receipt(out, name, len(notebooks), tuple(damaged), *_answers_in(notebooks))


def _answers_in(notebooks: Iterable[Notebook]) -> tuple[Names, Names, Names]:
    """The exercises that are answered, broken and lost, as the grader will find them."""
    codes = [Code(notebook.cells) for notebook in notebooks]
    passed = progress.exercise_results()
    answered, broken, lost = [], [], []
    for name in (exercise.id for exercise in all_exercises()):
        found = [code.answer(name) for code in codes]
        if any(isinstance(each, tuple) for each in found):
            answered.append(name)
        elif any(isinstance(each, CheckResult) and each.status == "failed" for each in found):
            broken.append(name)
        elif passed.get(name):
            lost.append(name)
    return tuple(answered), tuple(broken), tuple(lost)


def file_stem(name: str) -> str:
    """A person's name as a file name: what this system can spell of it, cut by bytes."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name))
    encoding = sys.getfilesystemencoding()
    spelt = (c if c.encode(encoding, "ignore") else unaccented(c) for c in "-".join(words))
    stem = "".join(spelt).encode(encoding, "ignore")[:100].decode(encoding, "ignore")
    return stem.strip("-") or "student"


def _gather(workspace: Path) -> tuple[dict[Notebook, object], list[str]]:
    mentions = re.compile("|".join(rf"\b{exercise.id}\b" for exercise in all_exercises()))
    notebooks: dict[Notebook, object] = {}
    damaged = []
    for path in sorted(workspace.rglob("*.ipynb")):
        file = "/".join(name_of(Path(part)) for part in path.relative_to(workspace).parts)
        if any(part.startswith(".") for part in file.split("/")) or is_earlier_copy(path):
            continue
        try:
            data = path.read_bytes()
        except OSError:
            data = b""
        notebook = parse_notebook(file, data)
        if notebook is None:
            damaged.append(file)
        elif any(map(mentions.search, notebook.cells)):
            notebooks[notebook] = _without_outputs(data)
    return notebooks, damaged


def _without_outputs(data: bytes) -> object:
    """Outputs earn nothing, and they may show a key or the learner's own code base."""
    document = parse_object(data) or {}
    for cell in document["cells"]:
        if isinstance(cell, dict) and cell.get("cell_type") == "code":
            cell.update(outputs=[], execution_count=None)
    if isinstance(document.get("metadata"), dict):
        document["metadata"].pop("widgets", None)
    return document


def _is_hand_in(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return COVER in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False
