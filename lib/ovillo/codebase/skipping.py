"""What is not worth reading, and what must not be read, with the reason for each."""

import contextlib
import re
from enum import StrEnum
from functools import lru_cache

from ovillo.storage import decode
from ovillo.techniques.reading import CACHES, DEPENDENCIES, LARGEST_FILE, SECRETS, any_of

#: The ignore files that apply to a folder, outermost first: its folder's prefix in the repo or, for
#: one above the repo, the way down from it; and its text.
IgnoreFiles = tuple[tuple[str, str, str], ...]


class Skip(StrEnum):
    ignored = "ignored"
    dependencies = "dependencies"
    secret = "secret"
    binary = "binary"
    too_large = "too_large"
    link = "link"
    outside = "outside"  #: a link that leads out of the repo
    unreadable = "unreadable"
    cache = "cache"


_BY_NAME = {
    Skip.cache: any_of(CACHES),
    Skip.secret: any_of(SECRETS),
    Skip.dependencies: any_of(DEPENDENCIES),
    Skip.unreadable: re.compile(r".*[\\\x00-\x1f]|~$|[A-Za-z]:$"),  # no citation could name these
}
# The heading followed by key material, so that code which only mentions the heading is still read.
_PRIVATE_KEY = re.compile(r"PRIVATE KEY(?: BLOCK)?-----.{0,200}?[A-Za-z0-9+/]{40}", re.DOTALL)


@lru_cache(maxsize=100_000)
def skip_by_name(path: str, is_folder: bool, ignore_files: IgnoreFiles) -> Skip | None:
    """Why a path is left unopened, if it is. The nearest ignore file has the last word."""
    name = path.rpartition("/")[2]
    for reason, names in _BY_NAME.items():
        if names.match(name):
            return reason
    for prefix, way_down, text in reversed(ignore_files):
        for paths, only_folders, ignores in _rules(text):
            if (is_folder or not only_folders) and paths.search(way_down + path[len(prefix) :]):
                return Skip.ignored if ignores else None
    return None


def sparing_the_root(above: IgnoreFiles) -> IgnoreFiles:
    """A folder that was asked for is read: rules above it that would ignore it all are dropped."""

    def ignores_anything(ignore_files: IgnoreFiles) -> bool:
        return skip_by_name("\N{SNOWMAN}", True, ignore_files) is Skip.ignored

    def spared(way_down: str, text: str) -> str:
        rules = text.split("\n")
        return "\n".join(rule for rule in rules if not ignores_anything((("", way_down, rule),)))

    if not ignores_anything(above):
        return above
    return tuple(("", way_down, spared(way_down, text)) for _, way_down, text in above)


def text_or_skip(data: bytes) -> str | Skip:
    """A file's text with `\\n` line ends, or why its content is not to be shown."""
    if len(data) > LARGEST_FILE:
        return Skip.too_large
    text = decode(data)
    if "\0" in text:
        return Skip.binary
    if "PRIVATE KEY" in text and _PRIVATE_KEY.search(text):
        return Skip.secret
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


@lru_cache(maxsize=1_000)
def _rules(ignore_file: str) -> list[tuple[re.Pattern[str], bool, bool]]:
    """Each rule, last first, as (the paths it names, only if folders, whether it ignores them).

    pathspec makes a rule match everything below its paths too. The walk has already judged each
    parent folder, and `!*/` must not bring back the files inside, so that tail is taken off.
    """
    from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern  # slow to import

    rules = []
    for line in reversed(ignore_file.split("\n")):
        glob = line.rstrip(" ").removesuffix("/")
        glob += "/*" if glob.endswith("/**") else ""  # what is inside, and not the folder itself
        only_folders = line.rstrip(" ").endswith("/")
        with contextlib.suppress(ValueError, re.error):  # git, too, passes over a malformed line
            names, ignores = GitIgnoreSpecPattern.pattern_to_regex(glob)
            if names and ignores is not None:
                rules.append((re.compile(names.replace("(?P<ps_d>/)|", "")), only_folders, ignores))
    return rules
