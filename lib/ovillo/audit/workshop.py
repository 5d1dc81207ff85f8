"""`lab.Workshop`: the learner's project, as lessons 17 and 18 work on it."""

import ast
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from IPython.display import display

from ovillo.audit import project, view
from ovillo.audit.checks import audit
from ovillo.audit.decoy import Decoy
from ovillo.audit.meddling import PowerCut
from ovillo.audit.program import Meddling, Program
from ovillo.audit.project import PROGRAM, SECONDS, TESTS
from ovillo.audit.traffic import Exchange
from ovillo.errors import OvilloError
from ovillo.runner import scratch_folder
from ovillo.storage import read_text, write_atomic
from ovillo.translation import t
from ovillo.ui import html
from ovillo.ui.markup import Html
from ovillo.workspace import shipped

#: In unittest's output: rules and carets, a test's second name, and frames outside the project.
_NOISE = re.compile(r'^[-=^~ ]*\n| \(__main__.*|^  File "(/|\w:).*\n.*\n', re.MULTILINE)


class Workshop:
    """Your exploring agent, in a folder of its own: `"api"` for lesson 17, or `"sdk"` for 18."""

    def __init__(self, kind: str) -> None:
        if kind not in project.KINDS:
            raise OvilloError(t("workshop.unknown", name=kind, known=", ".join(project.KINDS)))
        self.kind, self.file = kind, project.program_path(kind)
        self.steps, self.state = project.steps(kind), self.file.with_name("sample_state")
        project.furnish(kind, self.file.parent, project.starter(kind))

    def _repr_html_(self) -> str:
        said = html.note(t("workshop.ready", path=self.file.as_posix()))
        return (said if project.can_run(self.kind) else _no_sdk())._repr_html_()

    def __repr__(self) -> str:
        return f"<workshop {self.kind}>"

    def show(self, *names: str) -> Html:
        """Functions and classes, as they now stand in your file."""
        return html.pre("\n\n\n".join(project.definition(self._source(), n) for n in names), None)

    def check(self, step: str) -> Html:
        """Test one step, and audit it. Ours stand in for earlier steps that are still drafts."""
        solution = html.details(t("workshop.solution"), html.pre(self._ours(step), None))
        is_draft = step in project.still_drafts(self.kind, self._source())
        if not project.can_run(self.kind):
            return _no_sdk()
        check, parts, holds = project.CHECKED_BY.get(step), [], True
        with self._ready(self.steps[: self.steps.index(step)]) as (folder, progress):
            if not (is_draft and check):  # the audit says more of a draft than its tests do
                tests = Program([sys.executable, str(folder / TESTS)], SECONDS, progress)
                run = tests.run("tests", "-qbfk", f"test_{step.lower()}_")
                holds = run.ending == 0
                parts.append(_tested(step, holds, run.complaint.replace(f"{folder}{os.sep}", "")))
            if holds and check:
                command = [sys.executable, str(folder / PROGRAM)]
                result = audit(command, [check], SECONDS, 0, progress)
                holds = result.holds and not result.requests_after_kill
                parts.append(view.report(result))
        remark = html.small(t("workshop.is_draft", name=step)) if is_draft else None
        way_out = None if holds else html.small(t("workshop.how_to_take", name=step))
        return html.stack(remark, *parts, solution, way_out, name=f"{step}: {view.SIGNS[holds]}")

    def audit(self, *checks: str, file: str = PROGRAM) -> Html:
        """The whole audit, or some checks. Ours stand in for steps that are still drafts."""
        if not project.can_run(self.kind):
            return _no_sdk()
        with self._ready(self.steps if file == PROGRAM else ()) as (folder, progress):
            result = audit([sys.executable, str(folder / file)], checks, SECONDS, 0, progress)
        return view.report(result)

    def take(self, step: str) -> Html:
        """Put our solution in your file, after saving a copy of the file as it was."""
        mended = project.with_definition(source := self._source(), step, self._ours(step))
        if mended == source:  # as when Run All meets this call again
            return html.note(t("workshop.already_ours", name=step), "good")
        copies = (self.file.with_suffix(f".before{number}.py") for number in count(1))
        shutil.copyfile(self.file, copy := next(each for each in copies if not each.exists()))
        write_atomic(self.file, mended)
        return html.note(t("workshop.taken", name=step, copy=copy.name), "good")

    def run(self, question: str = "", kill_after: int | None = None) -> Html:
        """Run it on the sample repo. To be killed after some conversations, it starts afresh."""
        if not project.can_run(self.kind):
            return _no_sdk()
        meddling, begun = Meddling(), list[int]()

        def too_far(exchange: Exchange) -> bool:
            begun.extend({exchange.conversation}.difference(begun))
            return exchange.conversation in begun[kill_after:]

        if kill_after is not None:
            shutil.rmtree(self.state, ignore_errors=True)
            meddling = PowerCut(too_far, is_saved=lambda: True)
        name = "question" if question else "sample" if kill_after is None else "killed"
        arguments = filter(None, [str(shipped("sample_repo")), str(self.state.resolve()), question])
        with self._ready(self.steps) as (folder, progress):
            program = Program([sys.executable, str(folder / PROGRAM)], 5 * SECONDS, progress)
            run = program.run(name, *arguments, meddling=meddling)
        picture = view.lanes(run, Decoy(), []) if run.exchanges else t("workshop.no_requests")
        printed = (html.pre(text) for text in (run.printed, run.complaint[-2_000:]) if text.strip())
        return html.stack(picture, *printed, html.made_by("simulated", True), name=name)

    @contextmanager
    def _ready(self, may_borrow: Sequence[str]) -> Iterator[tuple[Path, Callable[[str], None]]]:
        """The folder to run from, and a line of progress, which ends on what was borrowed."""
        source, folder = self._source(), self.file.parent.resolve()
        borrowed = [name for name in project.still_drafts(self.kind, source) if name in may_borrow]
        for name in borrowed:
            source = project.with_definition(source, name, self._ours(name))
        line = display(Html(), display_id=True)

        def say(text: str) -> None:
            if line:  # there is none outside a notebook
                line.update(html.small(text))

        with scratch_folder() as scratch:
            if borrowed:
                others = shutil.ignore_patterns(self.state.name, ".*", "venv")
                folder = shutil.copytree(folder, scratch / folder.name, ignore=others)
                write_atomic(folder / PROGRAM, source)
            yield folder, lambda title: say(f"{title}…")
        say(t("workshop.borrowed", names="`, `".join(borrowed)) if borrowed else "")

    def _source(self) -> str:
        project.furnish(self.kind, self.file.parent, project.starter(self.kind))
        source = read_text(self.file).replace("\r\n", "\n")
        try:
            ast.parse(source)
        except SyntaxError as error:
            place = f"{self.file.as_posix()}:{error.lineno}"
            raise OvilloError(t("workshop.syntax", place=place, cause=error.msg)) from None
        return source

    def _ours(self, step: str) -> str:
        if step not in self.steps:
            raise OvilloError(t("workshop.unknown", name=step, known=", ".join(self.steps)))
        return project.definition(project.reference(self.kind), step)


def _tested(step: str, holds: bool, printed: str) -> Html:
    if holds:
        return html.note(t("workshop.tests_pass", name=step), "good")
    failure = html.pre(_NOISE.sub("", printed.rpartition("-" * 70)[0] or printed), None)
    return html.note(html.stack(t("workshop.test_fails", name=step), failure), "bad")


def _no_sdk() -> Html:
    requirement = project.reference("sdk", "requirements.txt").split()[0]
    return html.stack(html.note(t("workshop.no_sdk")), html.pre(f"%pip install {requirement}"))
