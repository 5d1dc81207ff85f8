"""`lab.Workshop`: the learner's project, as lessons 17 and 18 work on it."""

import ast
import re
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from IPython.display import display

from ovillo.audit import project, view
from ovillo.audit.checks import audit
from ovillo.audit.meddling import PowerCut
from ovillo.audit.program import Meddling, Program
from ovillo.audit.traffic import Exchange
from ovillo.errors import OvilloError
from ovillo.storage import read_text, write_atomic
from ovillo.translation import t
from ovillo.ui import html
from ovillo.ui.markup import Html
from ovillo.workspace import shipped

SECONDS = 180  # for each run of an audit; one on the whole sample repo gets five times that


class Workshop:
    """Your exploring agent, in a folder of its own: `"api"` for lesson 17, or `"sdk"` for 18."""

    def __init__(self, kind: str) -> None:
        if kind not in project.KINDS:
            raise OvilloError(t("workshop.unknown", name=kind, known=", ".join(project.KINDS)))
        self.kind, self.file = kind, project.program_path(kind)
        self.state = self.file.with_name("sample_state")
        project.furnish(kind, self.file.parent, project.starter(kind))

    def _repr_html_(self) -> str:
        said = html.note(t("workshop.ready", path=self.file.as_posix()))
        return (said if project.can_run(self.kind) else _no_sdk())._repr_html_()

    def __repr__(self) -> str:
        return f"<workshop {self.kind}>"

    def show(self, *names: str) -> Html:
        """Functions, as they now stand in your file."""
        source = self._source()
        return html.pre("\n\n\n".join(self._definition(source, name) for name in names), None)

    def check(self, function: str) -> Html:
        """Audit one step. Ours stand in for any earlier functions that are still drafts."""
        steps = [*project.STEPS[self.kind]]
        help_ = [
            html.details(t("workshop.solution"), html.pre(self._ours(function), None)),
            html.small(t("workshop.how_to_take", name=function)),
        ]
        is_draft = function in project.still_drafts(self.kind, self._source())
        remark = html.small(t("workshop.is_draft", name=function)) if is_draft else None
        if is_draft and function == steps[0]:  # that one does not run
            return html.stack(remark, *help_, name="draft")
        checks = [project.STEPS[self.kind][function]]
        result = self._audited(project.PROGRAM, checks, steps[: steps.index(function)])
        return html.stack(remark, result, *help_, name=result.name)

    def audit(self, *checks: str, file: str = project.PROGRAM) -> Html:
        """The whole audit, or some checks. Ours stand in for functions that are still drafts."""
        return self._audited(file, checks, [*project.STEPS[self.kind]])

    def take(self, function: str) -> Html:
        """Put our function in your file, after saving a copy of the file as it was."""
        ours, source = self._ours(function), self._source()
        self._definition(source, function)
        copies = (self.file.with_suffix(f".before{number}.py") for number in count(1))
        shutil.copyfile(self.file, copy := next(each for each in copies if not each.exists()))
        write_atomic(self.file, project.with_function(source, function, ours))
        return html.note(t("workshop.taken", name=function, copy=copy.name), "good")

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
        name = "question" if question else "survey" if kill_after is None else "killed"
        arguments = filter(None, [str(shipped("sample_repo")), str(self.state.resolve()), question])
        with self._command(project.PROGRAM, [*project.STEPS[self.kind]]) as (command, progress):
            run = Program(command, 5 * SECONDS, progress).run(name, *arguments, meddling=meddling)
        labels = {}
        for first, (opening, *_) in run.conversations.items():
            if len(named := set(re.findall(r"packages/(\w+)", opening.told))) == 1:
                labels[first] = named.pop()
        picture = view.lanes(run, labels, []) if run.exchanges else t("workshop.no_requests")
        printed = (html.pre(text) for text in (run.printed, run.complaint[-2_000:]) if text.strip())
        return html.stack(picture, *printed, html.made_by("simulated", True), name=name)

    def _audited(self, file: str, checks: Sequence[str], may_borrow: Sequence[str]) -> Html:
        if not project.can_run(self.kind):
            return _no_sdk()
        with self._command(file, may_borrow) as (command, progress):
            return view.report(audit(command, checks, SECONDS, 0, progress))

    @contextmanager
    def _command(
        self, file: str, may_borrow: Sequence[str]
    ) -> Iterator[tuple[list[str], Callable[[str], None]]]:
        """What runs the program, and a line of progress, which ends by saying what was borrowed."""
        source = self._source()
        borrowed = [name for name in project.still_drafts(self.kind, source) if name in may_borrow]
        for name in borrowed:
            source = project.with_function(source, name, self._ours(name))
        line = display(Html(), display_id=True)

        def say(text: str) -> None:
            if line:  # there is none outside a notebook
                line.update(html.small(text))

        copy = self.file.with_suffix(".with_ours.py")
        if borrowed and file == project.PROGRAM:
            write_atomic(copy, source)
            file = copy.name
        try:
            yield [sys.executable, str(self.file.with_name(file))], lambda title: say(f"{title}…")
        finally:
            copy.unlink(missing_ok=True)
        say(t("workshop.borrowed", names="`, `".join(borrowed)) if file == copy.name else "")

    def _source(self) -> str:
        project.furnish(self.kind, self.file.parent, project.starter(self.kind))
        source = read_text(self.file).replace("\r\n", "\n")
        try:
            ast.parse(source)
        except SyntaxError as error:
            place = f"{self.file.as_posix()}:{error.lineno}"
            raise OvilloError(t("workshop.syntax", place=place, cause=error.msg)) from None
        return source

    def _definition(self, source: str, name: str) -> str:
        if not (text := project.definition(source, name)):
            raise OvilloError(t("workshop.gone", name=name, path=self.file.as_posix()))
        return text

    def _ours(self, function: str) -> str:
        if function not in (steps := project.STEPS[self.kind]):
            raise OvilloError(t("workshop.unknown", name=function, known=", ".join(steps)))
        return project.definition(project.reference(self.kind), function)


def _no_sdk() -> Html:
    requirement = project.reference("sdk", "requirements.txt").split()[0]
    return html.stack(html.note(t("workshop.no_sdk")), html.pre(f"%pip install {requirement}"))
