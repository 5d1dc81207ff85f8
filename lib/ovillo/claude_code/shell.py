"""What a shell command does to the window. Claude Code often searches and reads through Bash.

This reads the common forms and no more. Anything else is just a command.
"""

import posixpath
import re
from functools import lru_cache
from itertools import dropwhile, groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # the plugin loads this file after every command, so it imports nothing of ours
    from ovillo.claude_code.transcript import Filler

SHELLS = ("Bash", "PowerShell")

_WORD = re.compile(r"""&&|\|\||[;|\n]|\d?>>?&?|(?:"(?:\\.|[^"\\])*+"|'[^']*+'|[^\s;|&>"'])++""")
_SEARCHES = {"grep", "egrep", "fgrep", "rg", "ag", "ack", "ugrep", "find", "fd", "ls", "tree"}
_SEARCHES |= {"Select-String", "Get-ChildItem"}
_READERS = {"cat", "head", "tail", "sed", "nl", "bat", "Get-Content"}
_SILENT = {"cd", "echo", "pwd", "true", "Set-Location"}
_FILTERS = {"sort", "uniq", "cut", "tr", "cat", "nl"}
_RUNS_OTHERS = {"-exec", "-execdir", "-ok", "-okdir", "--exec", "--exec-batch", "--pre"}
_RANGE = re.compile(r"(\d+),[\d$]+p")
_IN_PLACE = re.compile(r"-[a-zA-Z]?i.*|--in-place.*")
_PLAIN_FILE = re.compile(r"[^-*?$`<{][^*?$`{]*")


class Effect(NamedTuple):
    kind: "Filler"
    path: str = ""  # the one file that it prints or rewrites, if that is all it does
    first_line: int = 0


def effect_of(command: str) -> Effect:
    folder, effects = "", []
    for pipeline in _pipelines(command):
        if pipeline[0] in ("cd", "Set-Location") and len(pipeline) == 2:
            folder = posixpath.join(folder, pipeline[1])
        elif pipeline[0] not in _SILENT or _written(pipeline):
            effect = _effect(pipeline)
            effects.append(
                effect._replace(path=effect.path and posixpath.join(folder, effect.path))
            )
    if len(effects) == 1:
        return effects[0]
    kinds = {effect.kind for effect in effects}
    if kinds and kinds <= {"search", "read"}:
        return Effect("search" if "search" in kinds else "read")
    return Effect("command")


def is_open_search(command: str) -> bool:
    """It only searches: it runs no other program, and no `head` or `sed` chooses what to show."""
    if re.search(r"\$\(|`|[<>]\(|<<|(?<![&>])&(?![&>])", re.sub(r"'[^']*'", "", command)):
        return False
    pipelines = [words for words in _pipelines(command) if words[0] not in _SILENT or "|" in words]
    stages = [
        list(stage)
        for words in pipelines
        for is_pipe, stage in groupby(words, "|".__eq__)
        if not is_pipe
    ]
    others = [stage for stage in stages if not _searches(stage)]
    return len(others) < len(stages) and all(stage[0] in _FILTERS for stage in others)


@lru_cache(maxsize=10_000)  # a diagnosis follows the same calls several times
def publishes(command: str) -> str:
    """`merge` or `pull_request` if it merges or opens one, `commit` if it makes or pushes one."""
    outcome = ""
    for words in _pipelines(command):
        if "--dry-run" in words or "--help" in words:
            continue
        while words[0] == "git" and words[1:2] in (["-C"], ["-c"]):
            del words[1:3]
        match words:
            case ["gh" | "glab", "pr" | "mr", "merge", *_]:
                return "merge"
            case ["gh" | "glab", "pr" | "mr", "create", *_]:
                outcome = "pull_request"
            case ["git", "commit" | "push", *_]:
                outcome = outcome or "commit"
    return outcome


def _searches(words: list[str]) -> bool:
    """`xargs` and `find -exec` run another program, which must be a search too."""
    program, *rest = words
    if program == "xargs":
        rest = list(dropwhile(lambda word: word.startswith("-"), rest))
        return bool(rest) and _searches(rest)
    signs = _RUNS_OTHERS | {"-x", "-X"} if program == "fd" else _RUNS_OTHERS
    run = (then for sign, then in pairwise(words) if sign.partition("=")[0] in signs)
    return _effect(words).kind == "search" and _SEARCHES.issuperset(run)


def _pipelines(command: str) -> list[list[str]]:
    if here_document := re.search(r"<<.*", command):
        command = command[: here_document.end()]
    pipelines: list[list[str]] = [[]]
    for word in _WORD.findall(command.replace("\\\n", " ")):
        if word in ("&&", "||", ";", "\n"):
            pipelines.append([])
        elif pipelines[-1] or not re.match(r"\w+=", word):
            pipelines[-1].append(word.strip("\"'"))
    return [pipeline for pipeline in pipelines if pipeline]


def _written(words: list[str]) -> str:
    targets = (to for sign, to in pairwise(words) if sign in (">", ">>"))
    return next((target for target in targets if target != "/dev/null"), "")


def _effect(words: list[str]) -> Effect:
    program, *rest = words
    program = posixpath.basename(program)
    if program in _SEARCHES or words[:2] in (["git", "grep"], ["git", "ls-files"]):
        return Effect("search")
    if program in ("cat", "echo", "printf") and (target := _written(words)):
        return Effect("edit", _file(target))
    if program in ("sed", "perl") and any(map(_IN_PLACE.fullmatch, rest)):
        return Effect("edit", _file(words[-1]))
    if program not in _READERS:
        return Effect("command")
    if "|" in rest:
        return Effect("search" if _SEARCHES.intersection(rest) else "read")
    match [program, *rest]:
        case ["cat", file] | ["cat", "-n", file] | ["head", file] | ["head", "-n", _, file]:
            return Effect("read", _file(file), 1)
        case ["Get-Content", file]:
            return Effect("read", _file(file), 1)
        case ["head", count, file] if count.startswith("-"):
            return Effect("read", _file(file), 1)
        case ["sed", "-n", lines, file] if found := _RANGE.fullmatch(lines):
            return Effect("read", _file(file), int(found[1][:9]))
    return Effect("read")


def _file(word: str) -> str:
    return word if _PLAIN_FILE.fullmatch(word) else ""
