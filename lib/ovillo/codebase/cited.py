"""What some lines of a file are about: the names on them and around them, and their values."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ovillo.prose.claims import Name
from ovillo.prose.values import assigned, is_literal
from ovillo.techniques.citations import headings_over
from ovillo.techniques.findings import Citation
from ovillo.techniques.words import has_word

if TYPE_CHECKING:
    from ovillo.codebase.parsing import Definition

_CONTINUES = re.compile(r"\s*[-+*.|&?\"'](?!/)|\s*/[^/*]")
_PREAMBLE = re.compile(r"\s*(?:#(?![a-z])|//|/\*|\*|@)")


class CitedLines:
    """The lines of a citation, in the text of their file."""

    def __init__(self, citation: Citation, file: Sequence[str]) -> None:
        self.citation, self.file, self._text = citation, file, "\n".join([*file, ""])
        self.lines = self.file[citation.start - 1 : citation.end]

    def are_about(self, name: Name, as_definition: bool = False) -> bool:
        """They are inside the name's definition; or they mention it, where that is enough."""
        if name.owner and self._belong_to_a_namesake(name):
            return False
        mentioned = self._mention(name)
        if mentioned and not as_definition:
            return True
        if any(name.text in (_bare(d), d.owner) for d in self._definitions if self._overlap(d)):
            return True
        if self.file_defines(name):
            opens = re.compile(
                rf"(?:[^(]*|.*function )\b{re.escape(name.text)} ?[(=]"
            )  # a local one
            return bool(self.values(name.text)) or any(
                map(opens.match, headings_over(self.citation, self.file))
            )
        return mentioned or any(
            has_word(line, name.text) for line in headings_over(self.citation, self.file)
        )

    def file_defines(self, name: Name) -> bool:
        return bool(self._defining(name.text))

    def only_names_the_file(self, name: Name) -> bool:
        """`rates` in "the `rates` module" says nothing of any line of rates.py."""
        return name.text in re.split(r"[/.]", self.citation.path) and not self.file_defines(name)

    def home_of(self, name: Name) -> int | None:
        """The line that defines a name, or else its nearest mention."""
        defined = self._defining(name.text)
        lines = [d.line for d in defined if d.owner == name.owner] or [d.line for d in defined]
        lines = lines or [n for n, line in enumerate(self.file, 1) if has_word(line, name.text)]
        return min(lines, key=lambda line: abs(line - self.citation.start), default=None)

    def values(self, name: str, anywhere: bool = False) -> list[str]:
        """What these lines give a name. With `anywhere`, a constant may be set elsewhere."""
        after = self.file[self.citation.end : self.citation.end + 1]
        here = [value for line in self.lines for value in assigned(line, name)]
        if here and all(map(is_literal, here)) and not any(map(_CONTINUES.match, after)):
            return here  # with no need to parse the file
        defined = [d for d in self._defining(name) if d.value]
        here = [d.value for d in defined if d.value and self._overlap(d)] or here
        constants = [d.value for d in defined if d.value and d.kind == "constant"]
        return here or (constants if anywhere else [])

    def in_full(self, name: str) -> str:
        """The lines, with the values of this name and of each constant that they use."""
        used = re.findall(r"\b_*[A-Z][A-Z\d_]+\b", "\n".join(self.lines))
        values = (value for each in {name, *used} for value in self.values(each, anywhere=True))
        return "\n".join([*self.lines, *values])

    def _mention(self, name: Name) -> bool:
        """`retryLimit` will do for `limit`, if the file uses that name and does not define it."""
        code = "\n".join(self.lines)
        if has_word(code, name.text):
            return True
        is_part = _in_words(name.text) in _in_words(code) and not name.text.isupper()
        return is_part and has_word(self._text, name.text) and not self.file_defines(name)

    def _belong_to_a_namesake(self, name: Name) -> bool:
        """The claim is about `Cart.total`, and these lines are `Invoice.total`."""
        defined = self._defining(name.text)
        here = {d.owner for d in defined if self._overlap(d)}
        elsewhere = any(d.owner == name.owner for d in defined) and name.owner not in here
        return bool(here) and elsewhere and not has_word("\n".join(self.lines), name.owner)

    def _overlap(self, definition: "Definition") -> bool:
        """The comments and attributes just above a definition are part of it."""
        if self.citation.start > definition.end:
            return False
        if self.citation.end >= definition.start:
            return True
        between = (self.file[n] for n in range(self.citation.end - 1, definition.start - 1))
        return all(map(_PREAMBLE.match, between))

    def _defining(self, name: str) -> list["Definition"]:
        return [d for d in self._definitions if _bare(d) == name]

    @cached_property
    def _definitions(self) -> tuple["Definition", ...]:
        from ovillo.codebase.parsing import definitions  # most claims are settled without it

        return definitions(self.citation.path, self._text)


def _bare(definition: "Definition") -> str:
    """Ruby's `empty?` is claimed as `empty`."""
    return definition.name.rstrip("?!=")


def _in_words(code: str) -> str:
    """`HitCount` and `hit_count` are both " hit count "."""
    return " ".join(["", *re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", code), ""]).lower()
