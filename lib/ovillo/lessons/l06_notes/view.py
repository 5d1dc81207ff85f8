"""Which lines of a notes file reach the agent, and why the others do not."""

from ovillo.agent.notes import Notes, why_left_out
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.translation import t
from ovillo.ui.html import inline, note, small, stack
from ovillo.ui.markup import Html
from ovillo.ui.showing import view_of


@view_of.register
def notes_view(notes: Notes, repo: Repo | None = None) -> Html:
    """Each note against `repo`, or the sample repo. The kit's sound notes are only counted."""
    reviewed = [(each, why_left_out(repo or sample_repo(), each)) for each in notes.file.notes()]
    boxes = []
    for each, why in reviewed:
        if why or each.is_by_hand:
            outcome = t(
                "lesson_06.left_out" if why else "lesson_06.usable", line=each.line, why=why
            )
            boxes.append(note(Html(inline(each.text), small(outcome)), "bad" if why else "good"))
    left_out = sum(bool(why) for _, why in reviewed)
    count = t("lesson_06.count", file=notes.file.path.name, total=len(reviewed), left_out=left_out)
    return stack(*boxes, small(count), name="notes")
