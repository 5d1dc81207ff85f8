"""Where the kit's material and the learner's own things live."""

import os
import re
import shutil
from pathlib import Path

from ovillo.errors import OvilloError
from ovillo.techniques.files import draft_of
from ovillo.translation import LANGUAGES, PACKAGE, t

_LITTER = {"__pycache__", ".ipynb_checkpoints", ".pytest_cache", "my_work", "mi_trabajo"}


def home() -> Path:
    """The folder for the learner's progress."""
    return Path(os.environ.get("OVILLO_HOME") or "~/.ovillo").expanduser()


def shipped(name: str) -> Path:
    """`notebooks` or `sample_repo`: inside the package once installed, else in the checkout."""
    packed = PACKAGE / "_data" / name
    return packed if packed.is_dir() else PACKAGE.parents[1] / name


def default_workspace() -> Path:
    """`./ovillo-workspace`, unless this folder is a workspace already."""
    inside = all(Path(name).is_dir() for name in (*LANGUAGES, "sample_repo"))
    return Path() if inside else Path("ovillo-workspace")


def make_workspace(folder: Path) -> int:
    """Give `folder` whatever it lacks of the course, and return how many files that was.

    A file that is there belongs to the learner, and is never replaced.
    """
    originals = [shipped("notebooks") / edition for edition in LANGUAGES]
    added = 0
    try:
        for original in [*originals, shipped("sample_repo"), PACKAGE / "techniques"]:
            (folder / original.name).mkdir(parents=True, exist_ok=True)
            for path in _course_files(original):
                added += _copy_if_missing(original / path, folder / original.name / path)
    except OSError as error:
        problem = t("workspace.unwritable", path=error.filename or folder, cause=error.strerror)
        raise OvilloError(problem) from error
    return added


def earlier_copy(notebook: Path, number: int) -> Path:
    """Where an update keeps what it replaces: `06_notes.old.ipynb`, then `06_notes.old2.ipynb`."""
    return notebook.with_suffix(f".old{number if number > 1 else ''}.ipynb")


def is_earlier_copy(path: Path) -> bool:
    found = re.fullmatch(r"(.+)\.old\d*\.ipynb", path.name)
    return bool(found and path.with_name(f"{found[1]}.ipynb").exists())


def _course_files(root: Path) -> list[Path]:
    found = (path.relative_to(root) for path in root.rglob("*") if path.is_file())
    return sorted(path for path in found if _LITTER.isdisjoint(path.parts))


def _copy_if_missing(original: Path, copy: Path) -> bool:
    if os.path.lexists(copy):
        return False
    copy.parent.mkdir(parents=True, exist_ok=True)
    # Half a file would pass for the learner's own on the next launch, so it is renamed when whole.
    with draft_of(copy) as draft:
        shutil.copyfile(original, draft)
    return True
