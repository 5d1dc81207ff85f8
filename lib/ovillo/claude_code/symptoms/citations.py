"""Citations that do not hold in the repo as it is now. `codebase.verify` is the judge."""

from collections.abc import Iterator

from ovillo.claude_code.mentions import cited_in
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Transcript, WindowEntry, is_edit
from ovillo.codebase.paths import Paths
from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import check
from ovillo.techniques.citations import Status


def bad_citations(transcript: Transcript, repo: Repo) -> Iterator[Symptom]:
    """Only the last word on each name counts, and only if the agent left that file alone since."""
    paths, touched = Paths(repo), transcript.paths()
    last_edit = {entry.path: entry.step for entry in transcript.main.entries() if is_edit(entry)}
    last_word: dict[tuple[str, str | int], WindowEntry] = {}
    for entry, text in reversed(transcript.conclusions()):
        wrong = []
        for claim, cited in cited_in(text, touched, transcript.folder):
            path = cited.path
            is_last = last_word.setdefault((path, cited.symbol or cited.start), entry) is entry
            if is_last and last_edit.get(path, 0) < entry.step:
                checked = check(repo, cited, claim, paths)
                is_ambiguous = checked.status is Status.MISSING_FILE and paths.fitting(path)[1:]
                is_elsewhere = is_ambiguous or checked.status is Status.OUTSIDE_REPO
                if checked.is_wrong and not is_elsewhere:
                    wrong.append(f"{checked.citation}: {checked.why}")
        if wrong:
            yield Symptom("bad_citation", entry.step, entry.line, {"count": len(wrong)}, wrong)
