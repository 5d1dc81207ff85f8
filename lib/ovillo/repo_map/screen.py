"""The first screen of the map, in Markdown."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath

from ovillo.agent.findings import stamped
from ovillo.codebase.parsing import has_parser
from ovillo.masking import masked
from ovillo.repo_map.landmarks import KINDS, EntryPoint
from ovillo.repo_map.overview import Overview, distinct
from ovillo.repo_map.uses import KnownName
from ovillo.techniques.findings import Citation, Finding
from ovillo.translation import t

LINES = 48  # with the blank ones. The map's title adds two
GOAL_NAMES, PACKAGES, METHODS, LISTED = 7, 6, 5, 4
RUNNERS_UP = 12  # names that share the last line of the central ones
LEADING = 3  # names that get twice as many methods: one class may be most of a project
LONGEST_VALUE, LONGEST_PATH = 60, 32


def first_screen(found: Overview) -> list[str]:
    """The central names take the lines that the other parts leave."""
    goal = distinct(found.near_goal, GOAL_NAMES + RUNNERS_UP)
    opening = [_about(found), *_under("goal", _goal(found, goal))]
    closing = [
        *_under("dependencies", _dependencies(found)),
        *_under("entry_points", _entry_points(found)),
        *_under("tests", _tests(found)),
    ]
    rest = [name for name in found.central(LINES + RUNNERS_UP) if name not in goal[:GOAL_NAMES]]
    room = LINES - len(opening) - len(closing) - 2
    return [*opening, *_under("central", _ranked(found, rest, room)), *closing]


def finding_for(name: KnownName) -> Finding:
    """Only what the cited line shows, so that the claim lasts as long as its fingerprint."""
    own = name.definition
    value = own.value if own.kind == "constant" and own.line == own.end else None
    claim = f"`{own.name} = {value}`"
    if not value or len(value) > LONGEST_VALUE or "`" in value or masked(claim) != claim:
        key = "overview.is_in" if own.owner else "overview.is"
        claim = t(key, name=own.name, kind=t(f"overview.{own.kind}"), owner=own.owner)
    return Finding(claim, Citation(name.path, own.line, own.line, own.name))


def line_for(found: Overview, name: KnownName, most_methods: int = METHODS) -> str:
    line = f"- {stamped(found.repo, finding_for(name))}"
    if count := len(name.users):
        is_sure = found.code.files[name.path].grammar.family != "c"  # namespaces are not followed
        line += t("overview.named_in" if is_sure else "overview.spelled_in", count=count)
    if methods := found.methods(name)[:most_methods]:
        line += t("overview.methods", names=", ".join(methods))
    return line


def listed(items: Sequence[str], most: int = LISTED) -> str:
    shown = ", ".join(items[:most])
    return t("overview.and_more", items=shown, count=len(items) - most) if items[most:] else shown


def quoted(paths: Iterable[str], most: int = LISTED) -> str:
    return listed([f"`{path}`" for path in dict.fromkeys(paths)], most)


def short(path: str) -> str:
    """Java's folders are long, and differ only at the end."""
    steps = path.split("/")
    return "/".join(["…", *steps[-2:]]) if len(path) > LONGEST_PATH and steps[4:] else path


def how_to_test(found: Overview) -> str:
    runners = found.code.runners.items()
    return listed(
        [t("overview.runner", command=command, path=path) for command, path in runners], 3
    )


def _under(heading: str, lines: Iterable[str]) -> list[str]:
    body = list(lines)
    return ["", t(f"overview.{heading}"), *body] if body else []


def _about(found: Overview) -> str:
    def counted(counts: Counter[str]) -> str:
        return listed([f"{kind} {count}" for kind, count in counts.most_common()])

    files = found.code.files.values()
    languages, damaged = Counter(x.grammar.title for x in files), sum(x.damaged for x in files)
    others = Counter(PurePosixPath(path).suffix.lower() for path in sorted(found.code.unparsed))
    remarks = [
        t("overview.parsed", counts=counted(languages))
        if languages
        else t("overview.nothing_parsed" if has_parser() else "overview.no_parser"),
        t("overview.files_only", counts=counted(others)) if others else "",
        t("overview.damaged", count=damaged) if damaged else "",
    ]
    return " ".join(filter(None, remarks))


def _goal(found: Overview, names: Sequence[KnownName]) -> Iterator[str]:
    if found.goal:
        goal = found.goal.replace("`", "")
        yield t("overview.goal_is" if names else "overview.goal_unmatched", goal=goal)
        yield from _ranked(found, names, GOAL_NAMES + (len(names) > GOAL_NAMES))


def _ranked(found: Overview, names: Sequence[KnownName], room: int) -> Iterator[str]:
    """A line each, and on the last line of the `room` those that come next."""
    room -= len(names) > room
    for at, name in enumerate(names[:room]):
        yield line_for(found, name, METHODS * (2 if at < LEADING else 1))
    if after := [name.definition.name for name in names[room : room + RUNNERS_UP]]:
        yield t("overview.runners_up", names=quoted(after, RUNNERS_UP))


def _dependencies(found: Overview) -> Iterator[str]:
    users = [
        f"- `{short(node)}` → {quoted(map(short, used))}"
        for node, used in found.graph().items()
        if used
    ]
    yield from users[:PACKAGES] or [t("overview.no_dependencies")] * bool(found.code.files)


def _entry_points(found: Overview) -> Iterator[str]:
    """A line for each kind."""
    for kind in KINDS:
        if points := [point for point in found.code.entry_points if point.kind == kind]:
            yield t(f"overview.entry_{kind}", places=listed([*map(_place, points)], 3))
    if not found.code.entry_points and found.code.files:
        yield t("overview.no_entry_points")


def _place(point: EntryPoint) -> str:
    where = Citation(point.path, point.line, point.line)
    return f"`{point.sign}` ({where})" if point.sign else f"`{point.path}`"


def _tests(found: Overview) -> Iterator[str]:
    places = found.code.tests
    yield t("overview.test_files", places=quoted(places)) if places else t("overview.no_tests")
    if found.code.runners:
        yield t("overview.run_with", commands=how_to_test(found))
    elif places:
        yield t("overview.no_runner")
