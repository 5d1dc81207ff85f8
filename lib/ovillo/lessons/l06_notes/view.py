"""Which lines of a notes file reach the agent, and why the others do not."""

from ovillo.agent.findings import in_full, lines_in
from ovillo.agent.notes import Notes, why_left_out
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.techniques.citations import lines_at
from ovillo.translation import t
from ovillo.ui.html import inline, note, pre, small, stack
from ovillo.ui.markup import Html
from ovillo.ui.showing import view_of


@view_of.register
def notes_view(notes: Notes, repo: Repo | None = None) -> Html:
    """Each note against `repo`, or the sample repo. The kit's sound notes are only counted."""
    repo = repo or sample_repo()
    reviewed = [(each, why_left_out(repo, each)) for each in notes.file.notes()]
    boxes = []
    for each, why in reviewed:
        if why:
            outcome = t("lesson_06.left_out", line=each.line, why=why)
            boxes.append(note(Html(inline(each.text), small(outcome)), "bad"))
        elif each.is_by_hand:
            cited = (in_full(repo, finding).citation for finding in each.findings)
            lines = "\n".join(str(x) for place in cited for x in lines_at(place, lines_in(repo)))
            given = small(t("lesson_06.usable", line=each.line))
            boxes.append(note(Html(inline(each.text), pre(lines), given)))
    left_out = sum(bool(why) for _, why in reviewed)
    count = t("lesson_06.count", file=notes.file.path.name, total=len(reviewed), left_out=left_out)
    return stack(*boxes, small(count), name="notes")
