"""A run as a wall of tiles, one a task."""

import posixpath
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ovillo.comparison.mapping import RepoMap
from ovillo.errors import OvilloError
from ovillo.repo_map.parts import title
from ovillo.techniques.recovery import MANIFEST, read_whole
from ovillo.translation import t
from ovillo.ui.html import made_by, number, small
from ovillo.ui.markup import Html, div
from ovillo.ui.showing import view_of
from ovillo.ui.style import AMBER, BLUE, GREEN, GREY, RED, tint

LOOKS = {
    "done": (GREEN, "✓"),
    "reused": (GREEN, "✓"),
    "ran": (BLUE, "+"),
    "running": (AMBER, "…"),
    "pending": (GREY, "·"),
    "failed": (RED, "✗"),
}
MOST_TILES = 200


@view_of.register
def folder_view(folder: Path) -> Html:
    """What the manifest in a run folder says, whether or not its process is alive."""
    if not (manifest := read_whole(folder / MANIFEST)):
        raise OvilloError(t("runs.no_manifest", name=folder.name))
    return _wall([(title(task), entry["status"]) for task, entry in manifest["tasks"].items()])


@view_of.register
def map_view(found: RepoMap) -> Html:
    looks = []
    for task in found.tasks:
        look = ("ran" if task.ran else "reused") if task.status == "done" else task.status
        looks.append((title(task.id, found.overview.packages[task.id]), look))
    spent = small(t("runs.spent", tokens=number(found.trace.total_tokens())))
    return Html(_wall(looks), spent, made_by(found.trace.model, found.trace.estimated), name="run")


def _wall(looks: Sequence[tuple[str, str]]) -> Html:
    """A tile has its package's name, without the folder that they all share."""
    shared = posixpath.commonpath([posixpath.dirname(name) for name, _ in looks] or [""]) + "/"
    tiles = (
        _tile(look, name.removeprefix(shared), name, "min-width:116px")
        for name, look in looks[:MOST_TILES]
    )
    key = (
        _tile(look, f"{t(f'runs.{look}')}: {count}", "", "font-weight:600")
        for look, count in Counter(look for _, look in looks).items()
    )
    row = "display:flex;flex-wrap:wrap;font-size:12px"
    return Html(div(f"{row};margin:0 0 8px 0", key), div(row, tiles), name="run")


def _tile(look: str, words: str, hint: str, style: str) -> Html:
    colour, sign = LOOKS[look]
    box = "box-sizing:border-box;margin:0 4px 4px 0;padding:3px 8px;white-space:nowrap"
    paint = f"overflow:hidden;border-left:3px solid {colour};background-color:{tint(colour, 0.16)}"
    return div(f"{style};{box};{paint}", f"{sign} {words}", title=hint)
