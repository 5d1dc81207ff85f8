"""The one zip that a student hands in. docs/classroom.md describes the format."""

import io
import json
import re
import sys
import unicodedata
import zipfile
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from ovillo.base.errors import OvilloError
from ovillo.base.storage import write_atomic
from ovillo.base.translation import language, t
from ovillo.classroom.notebook import parse_notebook, parse_object
from ovillo.exercises.registry import all_exercises
from ovillo.study import progress

FORMAT = 1
COVER = "handin.json"


@dataclass(frozen=True)
class Receipt:
    path: Path
    notebooks: int
    damaged: tuple[str, ...]

    def __str__(self) -> str:
        lines = [t("hand_in.damaged", file=file) for file in self.damaged]
        return "\n".join([t("hand_in.written", path=self.path, count=self.notebooks), *lines])


def submit(workspace: Path, name: str, out: Path | None = None) -> Receipt:
    """Zip every notebook that holds an exercise, as last saved, with the quiz record."""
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
        "quiz": progress.summary(),
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file, document in {COVER: cover, **notebooks}.items():
            archive.writestr(file, json.dumps(document, indent=1))
    write_atomic(out, packed.getvalue())
    return Receipt(out, len(notebooks), tuple(damaged))


def file_stem(name: str) -> str:
    """A person's name as a file name: what this system can spell of it, cut by bytes."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name))
    encoding = sys.getfilesystemencoding()
    stem = "-".join(words).encode(encoding, "ignore")[:100].decode(encoding, "ignore")
    return stem.strip("-") or "student"


def _gather(workspace: Path) -> tuple[dict[str, object], list[str]]:
    mentions = re.compile("|".join(rf"\b{exercise.id}\b" for exercise in all_exercises()))
    notebooks: dict[str, object] = {}
    damaged = []
    for path in sorted(workspace.rglob("*.ipynb")):
        file = path.relative_to(workspace).as_posix()
        if any(part.startswith(".") for part in file.split("/")):
            continue
        try:
            data = path.read_bytes()
        except OSError:
            data = b""
        notebook = parse_notebook(file, data)
        if notebook is None:
            damaged.append(file)
        elif any(map(mentions.search, notebook.cells)):
            notebooks[file] = _without_outputs(data)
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
