"""Checks a whole text, such as an answer: every citation in it, and what only looks like one."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ovillo.codebase.judging import Explained
from ovillo.codebase.paths import Paths
from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import check
from ovillo.prose.forms import claims_in, has_unread_place, names_a_file
from ovillo.techniques.outline import entries


def check_text(
    repo: Repo, text: str, folder: Path | None = None
) -> Iterator[tuple[int, Explained]]:
    """Each citation's line in the text, and what the code says of it.

    `folder` is where the text is kept: a link that starts with `../` starts from there.
    """
    paths = Paths(repo)
    for entry in entries(text.split("\n")):
        for claim, citation in claims_in(entry.text):
            if folder and citation.path.startswith("../"):
                target = Path(os.path.normpath(folder / citation.path))
                if target.is_relative_to(repo.root):
                    citation = replace(citation, path=target.relative_to(repo.root).as_posix())
            yield entry.lines.start + 1, check(repo, citation, claim, paths)


def unread_places(text: str) -> Iterator[tuple[int, str]]:
    """The lines that give a place in a file in a way that is not read as a citation."""
    after_a_file = False
    for entry in entries(text.split("\n")):
        if has_unread_place(entry.text, after_a_file):
            yield entry.lines.start + 1, entry.text
        after_a_file = after_a_file or names_a_file(entry.text)
