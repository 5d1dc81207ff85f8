"""What a tool gave back, in any of the usual layouts, as lines of code or as paths."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ovillo.prose.listings import CodeLine
from ovillo.simulator.facts import Fact, definitions_in, facts_in_code
from ovillo.simulator.forms.records import as_output

UNCOUNTED = 999_999  # lines left out, by a tool that does not say how many

#: A file, then a number with at most a word before it, as in `a.py:12:` or `a.py (line 12):`.
_HIT = re.compile(
    r"([^\s:`][^:`]*?)(?::|[,|]? \(?(?:\w+ )?|\(|#?L)(\d+)\)?(?::| ?\||\t| (?= ))(.*)"
)
_NUMBERED = re.compile(r" *\[?L?(\d+)(\t| *[:|│→]|[.)\]](?= )| (?!=)|$)(.*)")
_FILE = re.compile(r"[^\s`'\"(),:=]+\.[A-Za-z]\w*(?![\w/])")
_ENTRY = re.compile(r"[^\s`'\",()]*(?:/[^\s`'\",():]*|\.[A-Za-z]\w*)")


@dataclass(frozen=True)
class Listing:
    lines: tuple[CodeLine, ...] = ()
    number: int = 0  # of a search, the hits left out; of a read, the file's length, if it was said

    @cached_property
    def facts(self) -> list[Fact]:
        return list(facts_in_code(self.lines))

    @cached_property
    def definitions(self) -> list[Fact]:
        return definitions_in(self.lines)


@lru_cache(maxsize=4096)
def code_in(output: str, path: str = "", start: int = 0) -> Listing:
    """The output of a search under `path`; or with a `start`, of a read of it."""
    rows = as_output(output).replace("\r\n", "\n").split("\n")
    is_a_file = bool(start or _FILE.fullmatch(path))
    file, lines, notice = path if is_a_file else "", list[CodeLine](), ""
    for row in rows:
        if file and (numbered := _NUMBERED.fullmatch(row)):
            lines.append(CodeLine(file, int(numbered[1]), numbered[3]))
        elif (hit := _HIT.fullmatch(row)) and re.search(r"\.\w+$|^\S+$", hit[1]):
            lines.append(CodeLine(path if is_a_file else rooted(hit[1], path), int(hit[2]), hit[3]))
        elif (heading := _FILE.search(row)) and not is_a_file and len(row.split()) <= 3:
            file = rooted(heading[0], path)
        elif lines and row.strip(" -`"):
            notice += row
    if start and 2 * len(lines) < sum(map(bool, rows)) - 2:  # the file as it is, with no numbers
        bare = rows[path in rows[0] :]
        return Listing(tuple(CodeLine(path, *line) for line in enumerate(bare, start)))
    indents = [len(x.text) - len(x.text.lstrip(" ")) for x in lines if x.text.strip()]
    margin = min(indents, default=0) % 4 * ("\t" not in output)  # the tool's, and not the code's
    code = tuple(line._replace(text=line.text[margin:]) for line in lines)
    figures = [int(re.sub(r"\D", "", x)) for x in re.findall(r"\d[\d,.]{0,11}", notice)] or [0]
    if start:
        return Listing(code, max(figures) if code and max(figures) >= code[-1].number else 0)
    is_the_rest = len(figures) == 1 and figures[0] not in (0, len(code))  # and not a count of hits
    return Listing(code, figures[0] if is_the_rest else UNCOUNTED * bool(notice))


def paths_in(output: str, folder: str) -> list[str]:
    """The entries of a listing of `folder`. Those that are folders end in a slash."""
    entries = []
    for row in as_output(output).split("\n"):
        words = row.strip(" -*│├└─").split()
        if not words or row.endswith((".", ".]", ".)", ":")):
            continue  # a notice
        if "/" in words[0] and _FILE.fullmatch("_".join(words)):  # a path with spaces in it
            entries.append(" ".join(words))
        elif found := _ENTRY.findall(row):
            entries += found if ", " in row else found[:1]
        elif len(words) == 1 or (len(words) == 2 and re.search(r"(?i)^\W*(d|dir)\b", row)):
            entries.append(f"{words[-1]}/" if words[-1].islower() else words[-1])
    paths = (rooted(entry, folder) for entry in entries if entry.strip("./"))
    return sorted({path for path in paths if "__pycache__" not in path})


def rooted(entry: str, folder: str) -> str:
    """A tool may give a path from the root, from the folder that it was asked about, or whole."""
    entry = entry.replace("\\", "/").removeprefix("./")
    if not folder or f"{entry}/".startswith(f"{folder}/"):
        return entry
    if entry.startswith("/"):
        return entry[entry.find(f"/{folder}/") + 1 :] if f"/{folder}/" in entry else entry
    return entry if f"/{folder.rpartition('/')[2]}/" in f"/{entry}" else f"{folder}/{entry}"
