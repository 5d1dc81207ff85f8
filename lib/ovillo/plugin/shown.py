"""The repo, as far as this session's tools have shown it. A hook judges and quotes nothing else."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ovillo.agent.notes_file import legible
from ovillo.errors import OvilloError
from ovillo.plugin.event import HookRun
from ovillo.plugin.store import Store
from ovillo.plugin.watching import mark_of
from ovillo.techniques.citations import Checked, Status
from ovillo.techniques.findings import Citation, Finding
from ovillo.techniques.reading import Folder
from ovillo.techniques.words import has_word


class Shown:
    """Paths start at the top of the repo."""

    def __init__(self, run: HookRun) -> None:
        store = Store(run)
        self._code, self._files = Folder(store.code), dict[str, list[str] | None]()
        starts = Path(run.event["cwd"]).resolve(), store.project.resolve(), store.code
        self._starts = list(dict.fromkeys(starts))
        self._read, self._changed, self._marks = (
            {self._relative(path): marks for path, marks in run.recall(kind).items()}
            for kind in ("read", "changed", "lines")
        )
        self._paths = [path for path in {**self._marks, **self._read} if path]

    def on_disk(self, path: str) -> list[str] | None:
        """A file whether or not it was shown. It is for fingerprints, and never for quoting."""
        if path not in self._files:
            self._files[path] = None
            if file := self._code.find(path):
                with suppress(OvilloError, UnicodeError):
                    self._files[path] = legible(file).removesuffix("\n").split("\n")
        return self._files[path]

    def lines(self, path: str) -> Sequence[str] | None:
        """A file that was read; or the lines that searches showed, with the others blank."""
        if path not in self._paths or not (lines := self.on_disk(path)):
            return None
        if path in self._read:
            return lines
        marks = set(" ".join(self._marks[path]).split())
        seen = (line if mark_of(line) in marks else "" for line in lines)
        return "\n".join(seen).rstrip("\n").split("\n")  # not even its length is given away

    def was_changed(self, path: str) -> bool:
        return path in self._changed

    def check(self, finding: Finding) -> Checked:
        """Of the files that a path may mean, one that bears the claim out will do."""
        checks = [self._judge(finding, path) for path in self._meant_by(finding.citation.path)]
        return min(checks, key=lambda c: c.is_wrong, default=None) or self._unshown(finding)

    def _meant_by(self, written: str) -> list[str]:
        """From where the session stands, or by its end. People are careless of case."""
        whole = [self._relative(start / written).casefold() for start in self._starts]
        end = "/" + written.rpartition(".../")[2].rpartition("…/")[2].removeprefix("@").casefold()
        fitting = [path for each in whole for path in self._paths if path.casefold() == each]
        if fitting or not any(os.path.lexists(start / written) for start in self._starts):
            fitting += [path for path in self._paths if f"/{path}".casefold().endswith(end)]
        return list(dict.fromkeys(fitting))

    def _judge(self, finding: Finding, path: str) -> Checked:
        from ovillo.codebase.judging import judge  # slow to import

        cited, lines = replace(finding.citation, path=path), self.lines(path) or ()
        is_whole = path in self._read
        seen = lines[cited.start - 1 : cited.end]
        if not (lines if is_whole else seen and all(seen)):
            return Checked(Status.NOT_CHECKED, cited)
        judged = judge(cited, finding.claim.replace(finding.citation.path, path), lines)
        if judged.is_wrong and not is_whole and judged.status is not Status.STALE:
            return Checked(Status.NOT_CHECKED, cited)  # the name may be on a line that is hidden
        return Checked(judged.status, judged.citation, judged.moved_to)

    def _unshown(self, finding: Finding) -> Checked:
        """It is wrong if the name that it backs is defined in a file that was read.

        So is a path in one of the repo's folders with nothing at it. Any other may be a
        dependency's, or no path at all, like `redis:7`.
        """
        cited, written = finding.citation, Path(finding.citation.path)
        places = [start / written for start in self._starts if self._relative(start / written)]
        home = self._home_of(cited) if places else None
        if any(map(os.path.lexists, places)):
            return Checked(Status.UNREAD if home else Status.NOT_CHECKED, cited, home)
        folders = [start / written.parts[0] for start in self._starts if written.parts[1:]]
        is_ours = home or (places and written.suffix and any(map(os.path.isdir, folders)))
        return Checked(Status.MISSING_FILE if is_ours else Status.NOT_CHECKED, cited, home)

    def _home_of(self, cited: Citation) -> Citation | None:
        from ovillo.codebase.parsing import definitions

        for path in self._read if cited.symbol else ():
            text = "\n".join(self.lines(path) or ())
            if Path(path).suffix == Path(cited.path).suffix and has_word(text, cited.symbol or ""):
                for found in (d for d in definitions(path, text) if d.name == cited.symbol):
                    return Citation(path, found.line, found.line, cited.symbol)
        return None

    def _relative(self, path: Path | str) -> str:
        """Nothing, for a path outside the repo."""
        whole, root = os.path.realpath(path), os.path.join(self._code.root, "")
        is_inside = os.path.normcase(whole).startswith(os.path.normcase(root))
        return whole[len(root) :].replace(os.sep, "/") if is_inside else ""
