"""The form that grades a class from the teacher's notebook."""

from collections.abc import Callable
from pathlib import Path
from threading import Event, Thread

import ipywidgets

from ovillo.classroom.downloads import is_zip
from ovillo.classroom.gradebook import FEEDBACK_SUFFIX, Gradebook, feedback_beside, record_beside
from ovillo.classroom.grading import SEED
from ovillo.classroom.marking import Marking, totals
from ovillo.classroom.views.class_report import report
from ovillo.classroom.views.hand_in import workspace_here
from ovillo.errors import OvilloError
from ovillo.translation import LANGUAGES, language, speaking, t
from ovillo.ui.html import heading, note, small, stack
from ovillo.ui.markup import Html
from ovillo.ui.widget import Panel, live, repaint

_ROSTERS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
_NOT_HAND_INS = (*LANGUAGES, "sample_repo", "__pycache__")


def grade(folder: str | Path = "", roster: str | Path = "", lessons: str = "") -> Panel:
    """A form that grades a folder or a zip of hand-ins, and then shows the class report.

    The arguments only fill it in. A path starts at the workspace, unless it is absolute.
    """
    return GradingForm(str(folder), str(roster), lessons)


class GradingForm(Panel):
    """Grading goes on in a thread, so that the notebook answers and the Stop button is heard."""

    def __init__(self, folder: str, roster: str, lessons: str) -> None:
        self._workspace, self._here, self._edition = workspace_here(), Path.cwd(), language()
        self._stopping = Event()
        self.worker: Thread | None = None
        self.folder = _field("folder", folder, self._near(_may_hold_hand_ins))
        self.roster = _field("roster", roster, self._near(_may_be_a_roster))
        self.lessons = _field("lessons", lessons)
        self.out = _field("out", t("grading_form.out_hint"))
        self.seed = ipywidgets.IntText(SEED, **_looks("seed"))
        self.core = ipywidgets.Checkbox(**_looks("core"))
        self.start = ipywidgets.Button(description=t("grading_form.start"), button_style="primary")
        self.stop = ipywidgets.Button(description=t("grading_form.stop"), disabled=True)
        self.bar = ipywidgets.IntProgress(layout={"visibility": "hidden"})
        self.count = ipywidgets.Label()
        self.outcome = live(Html())
        self.start.on_click(self._begin)
        self.stop.on_click(lambda _: self._stopping.set())
        title = heading(t("grading_form.title"))
        fields = [self.folder, self.roster, self.lessons, self.seed, self.out, self.core]
        controls = [self.start, self.stop, self.bar, self.count]
        super().__init__(
            [
                live(title),
                *fields,
                ipywidgets.HBox(controls, layout={"margin": "8px 0"}),
                self.outcome,
            ],
            lambda: stack(title, small(t("grading_form.static"))),
        )

    def _near(self, suits: Callable[[Path], bool]) -> list[str]:
        """What lies in the workspace, or beside this notebook, where an upload lands."""
        found = {path for folder in (self._workspace, self._here) for path in folder.iterdir()}
        paths = (path for path in found if not path.name.startswith(".") and suits(path))
        return sorted(path.relative_to(self._workspace).as_posix() for path in paths)

    def _path(self, typed: str) -> Path:
        """Windows puts quotes round a path that is copied."""
        path = Path(typed.strip().strip('"')).expanduser()
        places = [self._workspace / path, self._here / path]
        return next((each for each in places if each.exists()), places[0])

    def _begin(self, _: object) -> None:
        if self.start.disabled:  # the second half of a double click
            return
        self._stopping.clear()
        self.start.disabled, self.stop.disabled = True, False
        self.worker = Thread(target=self._work, daemon=True)
        self.worker.start()

    def _work(self) -> None:
        told: list[str] = []
        with speaking(self._edition):
            repaint(self.outcome, small(t("grading_form.reading")))
            try:
                marking = self._marking()
                book = marking.run(self._advance, told.append)
                view = self._results(book, marking.out, told)
            except Exception as error:  # raised in a thread, it would reach nobody
                problem = str(error) if isinstance(error, OvilloError) else repr(error)
                view = stack(note(problem, "bad"), *map(small, told))
            repaint(self.outcome, view)
        self.bar.layout.visibility, self.count.value = "hidden", ""
        self.start.disabled, self.stop.disabled = False, True

    def _marking(self) -> Marking:
        if not self.folder.value.strip():
            raise OvilloError(t("grading_form.no_folder"))
        return Marking(
            folder=self._path(self.folder.value),
            out=self._path(self.out.value.strip() or t("grading_form.out_hint")),
            roster=self._path(self.roster.value) if self.roster.value.strip() else None,
            lessons=self.lessons.value.strip() or None,
            core_only=self.core.value,
            seed=self.seed.value,
        )

    def _advance(self, done: int, total: int) -> None:
        if self._stopping.is_set():
            raise OvilloError(t("grading_form.stopped"))
        if not done:
            repaint(self.outcome, Html())
        self.bar.max, self.bar.value, self.bar.layout.visibility = max(total, 1), done, "visible"
        self.count.value = t("grading_form.progress", done=done, total=total)

    def _results(self, book: Gradebook, out: Path, told: list[str]) -> Html:
        inside = out.is_relative_to(self._workspace)
        sheet = out.relative_to(self._workspace) if inside else out
        written = t("grading.written", sheet=sheet, feedback=feedback_beside(sheet))
        if remarked := sum(bool(student.remarks) for student in book.students):
            written += "\n" + t("grading_form.read_the_remarks", count=remarked)
        return stack(note(f"{totals(book)}\n{written}", "good"), *map(small, told), report(book))


def _looks(name: str) -> dict[str, object]:
    style, layout = {"description_width": "155px"}, {"width": "auto", "max_width": "600px"}
    return {"description": t(f"grading_form.{name}"), "style": style, "layout": layout}


def _field(name: str, value: str, options: list[str] | None = None) -> ipywidgets.Text:
    """Its text is sent whole, on leaving it: a busy kernel would hear only the first keystroke."""
    looks = {"placeholder": t(f"grading_form.{name}_hint"), "continuous_update": False}
    if options is None:
        return ipywidgets.Text(value, **looks, **_looks(name))
    return ipywidgets.Combobox(value=value, options=options, **looks, **_looks(name))


def _may_hold_hand_ins(path: Path) -> bool:
    is_ours = path.name in _NOT_HAND_INS or path.name.endswith(FEEDBACK_SUFFIX)
    return is_zip(path.name) or (path.is_dir() and not is_ours)


def _may_be_a_roster(path: Path) -> bool:
    return path.suffix.lower() in _ROSTERS and not record_beside(path).exists()
