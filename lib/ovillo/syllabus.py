"""The lessons, found by listing `lessons/`. Each folder's `lesson.yaml` says what it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType

from ovillo.translation import PACKAGE, Language, language, load_yaml


@dataclass(frozen=True)
class Lesson:
    folder: Path
    title: dict[Language, str]
    notebook: dict[Language, str]  # its file name, without `.ipynb`
    topic: str = ""  # of its `questions.yaml`, if it has one


#: By number: `l06_notes` is lesson "06".
LESSONS = {
    path.parent.name[1:3]: Lesson(path.parent, **load_yaml(path))
    for path in sorted(PACKAGE.glob("lessons/*/lesson.yaml"))
}
NOTEBOOKS: dict[str, dict[Language, str]] = {
    **{number: lesson.notebook for number, lesson in LESSONS.items()},
    "teacher": {"en": "teacher", "es": "docente"},
}


def title(lesson: str) -> str:
    return LESSONS[lesson].title[language()]


def notebook_name(lesson: str) -> str:
    """The file name of a lesson in the current language, such as `06_notes.ipynb`."""
    return f"{NOTEBOOKS[lesson][language()]}.ipynb"


def modules(name: str) -> Iterator[tuple[str, ModuleType]]:
    """Each lesson's module of this name, where it has one. Each is imported as it is reached."""
    for number, lesson in LESSONS.items():
        if (lesson.folder / f"{name}.py").exists():
            yield number, import_module(f"ovillo.lessons.{lesson.folder.name}.{name}")
